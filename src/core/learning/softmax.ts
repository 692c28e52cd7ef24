import { dot, type Rows, type Weights } from "./rows.ts";

export function softmax(scores: readonly number[]): number[] {
  const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  const masses = scores.map((score) => Math.exp(score - top));
  const total = masses.reduce((a, b) => a + b, 0);
  return masses.map((mass) => mass / total);
}

export function scoreRows(weights: Weights, rows: Rows): number[] {
  const scores: number[] = [];
  for (let row = 0; row < rows.count; row++) scores.push(dot(weights, rows, row));
  return scores;
}

/** Gradients below this change nothing that matters, and most are. */
const NEGLIGIBLE = 0.003;

/**
 * Learns to choose one row of several, by AdaGrad (Duchi, Hazan and Singer 2011) on
 *
 *     −log Σ_{i accepted} p_i,    p = softmax(w·x_i)
 *
 * so that any accepted row may take the credit. Squared gradients start from 1, which keeps rare features small.
 */
export class SoftmaxLearner {
  readonly weights: Weights;
  private readonly squares: Float32Array;
  private readonly rate: number;

  constructor(bits: number, rate: number) {
    this.weights = new Float32Array(2 ** bits);
    this.squares = new Float32Array(2 ** bits).fill(1);
    this.rate = rate;
  }

  /** At least one row must be accepted. */
  learn(rows: Rows, accepts: (row: number) => boolean): void {
    const { weights, squares, rate } = this;
    const { hashes, starts } = rows;
    const mask = weights.length - 1;
    const scores = scoreRows(weights, rows);
    const found = softmax(scores);
    const wanted = softmax(scores.map((score, row) => (accepts(row) ? score : -Infinity)));
    for (let row = 0; row < rows.count; row++) {
      const gradient = found[row] - wanted[row];
      if (Math.abs(gradient) < NEGLIGIBLE) continue;
      for (let i = starts[row], end = starts[row + 1]; i < end; i++) {
        const bucket = hashes[i] & mask;
        squares[bucket] += gradient * gradient;
        weights[bucket] -= (rate * gradient) / Math.sqrt(squares[bucket]);
      }
    }
  }
}
