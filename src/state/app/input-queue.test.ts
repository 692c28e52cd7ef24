import { expect, it, vi } from "vitest";
import { enqueue, enqueueAsync, isQueueBusy } from "./input-queue.ts";

it("keeps keys in the order that they were pressed, slow or quick", async () => {
  const done: string[] = [];
  const slow = (name: string) => () =>
    enqueueAsync(async () => {
      await new Promise((resolve) => setTimeout(resolve));
      done.push(name);
    });
  const quick = (name: string) => () => done.push(name);
  for (const key of [quick("a"), slow("b"), quick("c"), slow("d"), quick("e")]) enqueue(key);
  expect(done).toEqual(["a"]);
  await vi.waitFor(() => expect(isQueueBusy()).toBe(false));
  expect(done.join("")).toBe("abcde");
});
