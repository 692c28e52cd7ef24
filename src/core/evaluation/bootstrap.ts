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

export interface TestedDifference extends Difference {
  /** Two-sided: twice the share of resamples on the rarer side of zero. It is never under 2 in 1,001. */
  readonly p: number;
}

const RESAMPLES = 1000;

/** Resamples whole documents, since slots within one are not independent. `system` has each document's counts. */
export function bootstrap(system: readonly Counts[], random: Random, measure = f1): Interval {
  return intervalOf(resample(system.length, random, (drawn) => measure(sumOver(system, drawn)) ?? 0));
}

/** The paired bootstrap over documents (Koehn 2004). Both lists have each document's counts, in the same order. */
export function pairedBootstrap(
  system: readonly Counts[],
  baseline: readonly Counts[],
  random: Random,
  measure = f1,
): TestedDifference {
  const gainOn = (drawn: Uint32Array) =>
    (measure(sumOver(system, drawn)) ?? 0) - (measure(sumOver(baseline, drawn)) ?? 0);
  const gains = resample(system.length, random, gainOn);
  const rarer = Math.min(gains.filter((gain) => gain <= 0).length, gains.filter((gain) => gain >= 0).length);
  const p = Math.min(1, (2 * (rarer + 1)) / (RESAMPLES + 1));
  return { gain: gainOn(Uint32Array.from(system.keys())), ...intervalOf(gains), p };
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

function resample(documents: number, random: Random, figureOn: (drawn: Uint32Array) => number): Float64Array {
  const drawn = new Uint32Array(documents);
  const figures = new Float64Array(RESAMPLES);
  for (let round = 0; round < RESAMPLES; round++) {
    for (let i = 0; i < documents; i++) drawn[i] = random() * documents;
    figures[round] = figureOn(drawn);
  }
  return figures.sort();
}

const intervalOf = (sorted: Float64Array) => ({ low: sorted[0.025 * RESAMPLES], high: sorted[0.975 * RESAMPLES - 1] });

export const excludesZero = ({ low, high }: Interval) => low > 0 || high < 0;
