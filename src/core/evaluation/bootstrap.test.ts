import { expect, it } from "vitest";
import { seeded } from "../learning/random.ts";
import { bootstrap, pairedBootstrap } from "./bootstrap.ts";

/** Documents of one slot each, right where `isRight` says. */
const run = (length: number, isRight: (i: number) => boolean) =>
  Array.from({ length }, (_, i) => ({ correct: Number(isRight(i)), predicted: 1, gold: 1 }));

it("agrees with the normal interval of a proportion", () => {
  const { low, high } = bootstrap(
    run(400, (i) => i % 2 === 0),
    seeded(1),
  );
  expect(Math.abs(low - 45.1)).toBeLessThan(0.8);
  expect(Math.abs(high - 54.9)).toBeLessThan(0.8);
});

it("finds a small steady gain that two separate intervals would hide", () => {
  const [baseline, system] = [run(400, (i) => i < 200), run(400, (i) => i < 210)];
  const { gain, low } = pairedBootstrap(system, baseline, seeded(1));
  expect(gain).toBeCloseTo(2.5);
  expect(low).toBeGreaterThan(0);
  expect(bootstrap(system, seeded(1)).low).toBeLessThan(bootstrap(baseline, seeded(1)).high);
});

it("finds no difference between a run and itself", () => {
  const same = run(50, (i) => i % 3 === 0);
  expect(pairedBootstrap(same, same, seeded(1))).toEqual({ gain: 0, low: 0, high: 0, p: 1 });
});

it("gives the p of the normal test, whichever run is the better", () => {
  // 60 documents are gained and 40 lost, so z is 2.
  const [one, other] = [run(400, (i) => i < 60), run(400, (i) => i >= 60 && i < 100)];
  expect(pairedBootstrap(one, other, seeded(1)).p).toBeCloseTo(0.046, 1);
  expect(pairedBootstrap(other, one, seeded(1)).p).toBe(pairedBootstrap(one, other, seeded(1)).p);
});
