import type { Random } from "../learning/random.ts";
import { addCounts, type Counts, f1, noCounts } from "./scores.ts";

/** A difference in F1, and its 95% interval. */
export interface Difference {
  readonly gain: number;
  readonly low: number;
  readonly high: number;
}

const RESAMPLES = 1000;

/** The paired bootstrap over documents (Koehn 2004). Both lists have each document's counts, in the same order. */
export function pairedBootstrap(system: readonly Counts[], baseline: readonly Counts[], random: Random): Difference {
  const gainOn = (pick: (i: number) => number) => {
    const [ours, theirs] = [noCounts(), noCounts()];
    for (let i = 0; i < system.length; i++) {
      const document = pick(i);
      addCounts(ours, system[document]);
      addCounts(theirs, baseline[document]);
    }
    return (f1(ours) ?? 0) - (f1(theirs) ?? 0);
  };
  const gains = Array.from({ length: RESAMPLES }, () => gainOn(() => Math.floor(random() * system.length))).sort(
    (a, b) => a - b,
  );
  return { gain: gainOn((i) => i), low: gains[0.025 * RESAMPLES], high: gains[0.975 * RESAMPLES - 1] };
}
