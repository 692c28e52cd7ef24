/** A sparse matrix of zeros and ones that grows row by row. A row lists the hashes of the features that it has. */
export class Rows {
  hashes = new Int32Array(1024);
  /** Row `i` runs from `starts[i]` up to `starts[i + 1]`. Entries past `count` are stale. */
  readonly starts = [0];
  /** How many hashes there are, those of the unfinished row included. */
  size = 0;
  count = 0;

  clear(): this {
    this.count = 0;
    this.size = 0;
    return this;
  }

  /** Makes room for `more` hashes. */
  reserve(more: number): Int32Array {
    if (this.size + more > this.hashes.length) {
      const larger = new Int32Array(Math.ceil(1.5 * (this.size + more)));
      larger.set(this.hashes);
      this.hashes = larger;
    }
    return this.hashes;
  }

  /** Adds another matrix's row to the unfinished one, as features of the given lane. */
  append(from: Rows, row: number, lane = 0): void {
    const end = from.starts[row + 1];
    const source = from.hashes;
    const target = this.reserve(end - from.starts[row]);
    let size = this.size;
    for (let i = from.starts[row]; i < end; i++) target[size++] = source[i] ^ lane;
    this.size = size;
  }

  /** Removes about this share of the features, each from every row or from none. An odd `salt` chooses which. */
  dropOut(share: number, salt: number): void {
    const { hashes, starts } = this;
    let size = 0;
    for (let row = 0, i = 0; row < this.count; starts[++row] = size) {
      for (const end = starts[row + 1]; i < end; i++) {
        hashes[size] = hashes[i];
        size += Number(Math.imul(hashes[i], salt) >>> 0 >= share * 2 ** 32);
      }
    }
    this.size = size;
  }

  endRow(): void {
    this.starts[++this.count] = this.size;
  }

  /** Ends the row and repeats it in further lanes, which turns a choice of label into a choice of row. */
  endInLanes(lanes: number): this {
    const row = this.count;
    this.endRow();
    for (let lane = 1; lane < lanes; lane++) {
      this.append(this, row, lane);
      this.endRow();
    }
    return this;
  }
}

/**
 * One weight per hash bucket; the length is a power of two. A feature has a separate weight in each lane, such as
 * each case. Lanes are small numbers, so a feature's weights share a cache line.
 */
export interface Weights {
  /** Floats in training, and bytes from a file, which keeps more of them in the processor's cache. */
  readonly values: Float32Array | Int8Array;
  /** What a value of 1 weighs. */
  readonly step: number;
}

export const weightOf = ({ values, step }: Weights, hash: number) => step * values[hash & (values.length - 1)];

export function dot({ values, step }: Weights, { hashes, starts }: Rows, row: number, lane = 0): number {
  const mask = values.length - 1;
  let sum = 0;
  for (let i = starts[row], end = starts[row + 1]; i < end; i++) sum += values[(hashes[i] ^ lane) & mask];
  return step * sum;
}

/** The place of the first greatest number. */
export function argmax(scores: readonly number[]): number {
  let best = 0;
  for (let i = 1; i < scores.length; i++) if (scores[i] > scores[best]) best = i;
  return best;
}
