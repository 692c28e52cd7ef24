import { expect, it } from "vitest";
import { poolSize } from "./pool-size.ts";

it.each([
  [{ cores: 1, gigabytes: 8 }, 1, 1],
  [{ cores: 2, gigabytes: 8 }, 2, 2],
  [{ cores: 4, gigabytes: 8 }, 3, 2],
  [{ cores: 16, gigabytes: 32 }, 4, 4],
  [{ cores: 8, gigabytes: 1 }, 1, 1],
  [{ cores: 8 }, 2, 1],
])("sizes the pools of %o", (machine, fast, slow) => {
  expect([poolSize(machine, "fast").workers, poolSize(machine, "slow").workers]).toEqual([fast, slow]);
});

it("gives the encoder threads in place of workers, where the host allows shared memory", () => {
  const machine = { cores: 4, gigabytes: 8 };
  expect(poolSize(machine, "slow").threads).toBe(1);
  expect(poolSize({ ...machine, isIsolated: true }, "slow")).toMatchObject({ threads: 3, workers: 1 });
  expect(poolSize({ ...machine, isIsolated: true }, "fast")).toMatchObject({ threads: 1, workers: 3 });
});
