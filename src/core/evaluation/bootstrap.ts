import type { Random } from "../learning/random.ts";
import { type Counts, f1 } from "./scores.ts";

/** The 95% interval of a figure. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

export interface Difference extends Interval {
  readonly gain: number;
}

const RESAMPLES = 1000;

/** Resamples whole documents, since slots within one are not independent. `system` has each document's counts. */
export function bootstrap(system: readonly Counts[], random: Random, measure = f1): Interval {
  return resample(system.length, random, (drawn) => measure(sumOver(system, drawn)) ?? 0);
}

/** The paired bootstrap over documents (Koehn 2004). Both lists have each document's counts, in the same order. */
export function pairedBootstrap(
  system: readonly Counts[],
  baseline: readonly Counts[],
  random: Random,
  measure = f1,
): Difference {
  const gainOn = (drawn: Uint32Array) =>
    (measure(sumOver(system, drawn)) ?? 0) - (measure(sumOver(baseline, drawn)) ?? 0);
  return { gain: gainOn(Uint32Array.from(system.keys())), ...resample(system.length, random, gainOn) };
}

function sumOver(documents: readonly Counts[], drawn: Uint32Array): Counts {
  let [correct, predicted, gold] = [0, 0, 0];
  for (let i = 0; i < drawn.length; i++) {
    const counts = documents[drawn[i]];
    correct += counts.correct;
    predicted += counts.predicted;
    gold += counts.gold;
  }
  return { correct, predicted, gold };
}

function resample(documents: number, random: Random, figureOn: (drawn: Uint32Array) => number): Interval {
  const drawn = new Uint32Array(documents);
  const figures = new Float64Array(RESAMPLES);
  for (let round = 0; round < RESAMPLES; round++) {
    for (let i = 0; i < documents; i++) drawn[i] = random() * documents;
    figures[round] = figureOn(drawn);
  }
  figures.sort();
  return { low: figures[0.025 * RESAMPLES], high: figures[0.975 * RESAMPLES - 1] };
}
