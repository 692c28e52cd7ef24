import { type Random, shuffle } from "./random.ts";
import type { Rows, Weights } from "./rows.ts";

export interface SvmProblem {
  readonly rows: Rows;
  /** +1 or −1 for each row. */
  readonly labels: readonly number[];
}

export interface SvmParameters {
  /** There are 2^bits weights. */
  readonly bits: number;
  readonly C: number;
  /** Stops when the projected gradients lie this close together. LIBLINEAR's default is 0.1. */
  readonly tolerance?: number;
}

const MOST_PASSES = 1000;

/**
 * Minimises  ½ w·w + C Σ max(0, 1 − y_i w·x_i)²  by coordinate descent on its dual,
 *
 *     ½ αᵀ(Q + D)α − Σ α_i,   α ≥ 0,   Q_ij = y_i y_j x_i·x_j,   D = 1/(2C),   w = Σ α_i y_i x_i
 *
 * with shrinking: Hsieh, Chang, Lin, Keerthi and Sundararajan (ICML 2008), algorithm 3. There is no bias term.
 */
export function trainSvm(
  { rows, labels }: SvmProblem,
  { bits, C, tolerance = 0.1 }: SvmParameters,
  random: Random,
): Weights {
  const { hashes, starts } = rows;
  const w = new Float32Array(2 ** bits);
  const mask = w.length - 1;
  const alpha = new Float64Array(rows.count);
  const order = Int32Array.from(labels.keys());
  const D = 1 / (2 * C);

  let active = order.length;
  let shrinkAbove = Infinity;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    let highest = -Infinity;
    let lowest = Infinity;
    shuffle(order, random, active);
    for (let k = 0; k < active; k++) {
      const i = order[k];
      const start = starts[i];
      const end = starts[i + 1];
      let wx = 0;
      for (let j = start; j < end; j++) wx += w[hashes[j] & mask];
      const G = labels[i] * wx - 1 + D * alpha[i];
      if (alpha[i] === 0 && G > shrinkAbove) {
        order[k--] = order[--active];
        order[active] = i;
        continue;
      }
      const projected = alpha[i] === 0 ? Math.min(G, 0) : G;
      highest = Math.max(highest, projected);
      lowest = Math.min(lowest, projected);
      if (projected === 0) continue;

      // x_i·x_i is the row's length, bar a rare collision within the row, which only lengthens the step a little.
      const next = Math.max(alpha[i] - G / (end - start + D), 0);
      const step = (next - alpha[i]) * labels[i];
      alpha[i] = next;
      for (let j = start; j < end; j++) w[hashes[j] & mask] += step;
    }
    const settled = Math.max(highest, 0) - Math.min(lowest, 0) <= tolerance;
    if (settled && active === order.length) return { values: w, step: 1 };
    if (settled) active = order.length;
    shrinkAbove = settled || highest <= 0 ? Infinity : highest;
  }
  throw new Error(`The SVM did not converge in ${MOST_PASSES} passes. Try a smaller C.`);
}
