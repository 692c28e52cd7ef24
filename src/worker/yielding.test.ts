import { expect, it } from "vitest";
import { yielder } from "./yielding.ts";

it("stops a job that the page calls off, and has told it how far the job came", async () => {
  const heard: number[] = [];
  const pause = yielder(async (documents) => heard.push(documents) < 2);
  async function endless() {
    for (;;) await pause();
  }
  await expect(endless()).rejects.toMatchObject({ name: "AbortError" });
  expect(heard).toHaveLength(2);
  expect(heard[1]).toBeGreaterThan(heard[0]);
});
