import fc from "fast-check";
import { expect, test } from "vitest";
import { decide, loserOf } from "./cascade.ts";
import { POOLS } from "./trace.ts";

const byScore = (scores) => ({ margin: (_stage, left, right) => scores[left] - scores[right] });

test("the rightmost candidate starts as champion, and the finalists meet at (a), (b) and (c)", () => {
  const pools = { INTRA_D: [4], INTRA_Z: [3], INTER: [0, 1, 2], OUTSIDE: [5] };
  const { winner, matches } = decide(pools, byScore([1, 9, 2, 5, 3, 0]));
  expect(winner).toBe(1);
  expect(matches.map(({ stage, left, right }) => `${stage} ${left}-${right}`)).toEqual([
    "INTER 1-2",
    "INTER 0-1",
    "a 4-3",
    "b 3-1",
    "c 1-5",
  ]);
});

test("with scores, the best candidate wins and every other loses once, whichever pools are empty", () => {
  const entrants = fc.uniqueArray(fc.tuple(fc.integer(), fc.constantFrom(...POOLS)), { selector: ([score]) => score });
  fc.assert(
    fc.property(entrants, (some) => {
      const all = [...some, [0.5, "OUTSIDE"]];
      const scores = all.map(([score]) => score);
      const pools = Object.fromEntries(POOLS.map((pool) => [pool, [...all.keys()].filter((i) => all[i][1] === pool)]));
      const { winner, matches } = decide(pools, byScore(scores));
      expect(scores[winner]).toBe(Math.max(...scores));
      expect([winner, ...matches.map(loserOf)].sort((a, b) => a - b)).toEqual([...all.keys()]);
    }),
    { seed: 1 },
  );
});
