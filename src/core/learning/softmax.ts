import { dot, type Rows, type Weights, weightOf } from "./rows.ts";

export function softmax(scores: readonly number[]): number[] {
  let top = -Infinity;
  for (const score of scores) if (score > top) top = score;
  const masses: number[] = [];
  let total = 0;
  for (const score of scores) {
    const mass = score - top < -20 ? 0 : Math.exp(score - top);
    masses.push(mass);
    total += mass;
  }
  for (let i = 0; i < masses.length; i++) masses[i] /= total;
  return masses;
}

export function scoreRows(weights: Weights, rows: Rows): number[] {
  const scores: number[] = [];
  for (let row = 0; row < rows.count; row++) scores.push(dot(weights, rows, row));
  return scores;
}

/** The gradient, by each score, of  −log Σ_{i accepted} softmax(scores)_i.  Any accepted option may take the credit. */
export function gradientsOf(scores: readonly number[], accepts: (option: number) => boolean): number[] {
  const gradients = softmax(scores);
  const wanted = softmax(scores.map((score, option) => (accepts(option) ? score : -Infinity)));
  for (let i = 0; i < gradients.length; i++) gradients[i] -= wanted[i];
  return gradients;
}

/** Gradients below this are skipped. Most are this small, and they have no measurable effect. */
const NEGLIGIBLE = 0.01;

/**
 * Learns to choose one option of several, by AdaGrad (Duchi, Hazan and Singer 2011). Squared gradients start from 1,
 * which keeps rare features small.
 */
export class SoftmaxLearner {
  readonly weights: Weights;
  private readonly squares: Float32Array;
  private readonly rate: number;

  constructor(bits: number, rate: number, start?: Weights) {
    const values = new Float32Array(2 ** bits);
    if (start) for (let i = 0; i < values.length; i++) values[i] = weightOf(start, i);
    this.weights = { values, step: 1 };
    this.squares = new Float32Array(2 ** bits).fill(1);
    this.rate = rate;
  }

  /** Each row is an option, and at least one must be accepted. */
  learn(rows: Rows, accepts: (row: number) => boolean): void {
    gradientsOf(scoreRows(this.weights, rows), accepts).forEach((gradient, row) => {
      this.descend(rows, row, gradient);
    });
  }

  descend({ hashes, starts }: Rows, row: number, gradient: number, lane = 0): void {
    if (Math.abs(gradient) < NEGLIGIBLE) return;
    const { squares, rate } = this;
    const { values } = this.weights;
    const mask = values.length - 1;
    for (let i = starts[row], end = starts[row + 1]; i < end; i++) {
      const bucket = (hashes[i] ^ lane) & mask;
      const square = squares[bucket] + gradient * gradient;
      squares[bucket] = square;
      values[bucket] -= (rate * gradient) / Math.sqrt(square);
    }
  }
}
