import { expect, it } from "vitest";
import { coalesce } from "./coalesce.ts";

it("answers a burst of calls with one more run, which sees the latest question", async () => {
  let question = 0;
  const answered: number[] = [];
  const ask = coalesce(async () => {
    const asked = question;
    await Promise.resolve();
    answered.push(asked);
  });
  const first = ask();
  for (question of [1, 2, 3]) ask();
  await first;
  expect(answered).toEqual([0, 3]);
});

it("goes on working after a run fails", async () => {
  let runs = 0;
  const ask = coalesce(async () => {
    if (++runs === 1) throw new Error("once");
  });
  await expect(ask()).rejects.toThrow("once");
  await ask();
  expect(runs).toBe(2);
});
