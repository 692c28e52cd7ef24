import "../app/testing/browser.ts";
import { expect, it, onTestFinished, vi } from "vitest";
import { useRoute, visit } from "./navigation.ts";

it("goes on when WebKit refuses to write the address, which then catches up", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let [isRefusing, address] = [true, ""];
  function write(_state: unknown, _title: string, url: string) {
    if (isRefusing) throw new DOMException("Too many calls", "SecurityError");
    address = url;
  }
  vi.stubGlobal("history", { pushState: write, replaceState: write });

  for (const doc of ["a", "b"]) visit({ screen: "corpus", doc });
  vi.advanceTimersByTime(5000);
  expect([useRoute.getState().doc, address]).toEqual(["b", ""]);
  isRefusing = false;
  vi.advanceTimersByTime(1000);
  expect(address).toContain("doc=b");
});
