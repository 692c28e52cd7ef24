/** A sparse matrix of counts. Within a row, columns ascend. */
export interface CountMatrix {
  /** Row `i` runs from `starts[i]` up to `starts[i + 1]`. */
  readonly starts: Uint32Array;
  readonly columns: Uint32Array;
  readonly counts: Uint32Array;
}

export interface PositionCounts {
  readonly positions: readonly string[];
  /** Commonest first. */
  readonly nouns: readonly string[];
  /** For each position, how often it was filled, before pruning. */
  readonly fillings: Uint32Array;
  /** For each position, how often its predicate occurred. 0 for a position narrowed to a sense. */
  readonly occurrences: Uint32Array;
  /** For each noun, how often it filled any position, before pruning. */
  readonly nounTotals: Uint32Array;
  /** Positions by nouns. */
  readonly fillers: CountMatrix;
  /** Positions by positions that share a coreference chain. Only the upper triangle is kept. */
  readonly chains: CountMatrix;
}

export interface NounShare {
  readonly noun: string;
  readonly count: number;
  readonly share: number;
}

const sum = (numbers: Uint32Array) => numbers.reduce((total, each) => total + each, 0);
const CACHE_BITS = 16;

/** The counts of argument positions in one body of text. Queries give undefined for a position that it lacks. */
export class PositionTable {
  private readonly data: PositionCounts;
  private readonly positionIds: ReadonlyMap<string, number>;
  private readonly nounIds: ReadonlyMap<string, number>;
  private readonly kept: Float64Array;
  private readonly chainTotals: Float64Array;
  private readonly allFillings: number;
  private readonly allChains: number;
  /** Pairs of a key and its similarity. On a hash collision, the new pair replaces the old. */
  private readonly cache = new Float64Array(2 * 2 ** CACHE_BITS);

  constructor(data: PositionCounts) {
    const { positions, nouns, fillers, chains } = data;
    this.data = data;
    this.positionIds = idsOf(positions);
    this.nounIds = idsOf(nouns);
    this.kept = rowTotals(fillers);
    this.chainTotals = rowTotals(chains);
    for (let i = 0; i < chains.columns.length; i++) this.chainTotals[chains.columns[i]] += chains.counts[i];
    this.allFillings = sum(data.nounTotals);
    this.allChains = 2 * sum(chains.counts);
  }

  get positions(): readonly string[] {
    return this.data.positions;
  }

  /** How often the position was filled, and how often its predicate occurred. */
  frequency(position: string): { fillings: number; occurrences: number } | undefined {
    const id = this.positionIds.get(position);
    return id === undefined ? undefined : { fillings: this.data.fillings[id], occurrences: this.data.occurrences[id] };
  }

  rowOf(position: string): number | undefined {
    return this.positionIds.get(position);
  }

  columnOf(noun: string): number | undefined {
    return this.nounIds.get(noun);
  }

  /** How often a noun filled a position. */
  seen(row: number, column: number): number {
    return cell(this.data.fillers, row, column);
  }

  /** How often the noun would fill the position by chance. */
  expected(row: number, column: number): number {
    return (this.data.fillings[row] * this.data.nounTotals[column]) / this.allFillings;
  }

  /** SIM_CS: 1 − the Jensen-Shannon divergence, in bits, of two positions' nouns (the paper's 3.1). */
  similarity(one: string, other: string): number | undefined {
    const a = this.positionIds.get(one);
    const b = this.positionIds.get(other);
    if (a === undefined || b === undefined) return undefined;
    const key = Math.min(a, b) * this.kept.length + Math.max(a, b) + 1;
    const at = 2 * (Math.imul(key, 0x9e3779b1) >>> (32 - CACHE_BITS));
    if (this.cache[at] !== key) {
      this.cache[at] = key;
      this.cache[at + 1] = this.overlap(Math.min(a, b), Math.max(a, b));
    }
    return this.cache[at + 1];
  }

  /** SIM_COREF: the PMI, in bits, of one chain filling both positions (2.3). Half a count smooths either side. */
  chainPmi(one: string, other: string): number | undefined {
    const a = this.positionIds.get(one);
    const b = this.positionIds.get(other);
    if (a === undefined || b === undefined || this.chainTotals[a] * this.chainTotals[b] === 0) return undefined;
    const seen = cell(this.data.chains, Math.min(a, b), Math.max(a, b));
    return smoothedPmi(seen, (this.chainTotals[a] * this.chainTotals[b]) / this.allChains);
  }

  get nounCount(): number {
    return this.data.nouns.length;
  }

  /** Visits a row's nouns, if there is a row. */
  eachNoun(row: number | undefined, visit: (noun: string, column: number, count: number) => void): void {
    if (row === undefined) return;
    const { starts, columns, counts } = this.data.fillers;
    for (let i = starts[row]; i < starts[row + 1]; i++) visit(this.data.nouns[columns[i]], columns[i], counts[i]);
  }

  /** Commonest first. */
  nounsOf(position: string): NounShare[] {
    const id = this.positionIds.get(position);
    if (id === undefined) return [];
    const { starts, columns, counts } = this.data.fillers;
    return Array.from(counts.subarray(starts[id], starts[id + 1]), (count, i) => ({
      noun: this.data.nouns[columns[starts[id] + i]],
      count,
      share: count / this.kept[id],
    })).sort((a, b) => b.count - a.count);
  }

  /** Every noun of either position, those that add most to the similarity first. */
  compare(
    a: string,
    b: string,
  ): { similarity: number | null; nouns: { noun: string; shares: readonly [number, number] }[] } {
    const [left, right] = [a, b].map(
      (position) => new Map(this.nounsOf(position).map(({ noun, share }) => [noun, share])),
    );
    const nouns = [...new Set([...left.keys(), ...right.keys()])]
      .map((noun) => ({ noun, shares: [left.get(noun) ?? 0, right.get(noun) ?? 0] as const }))
      .sort((x, y) => agreement(...y.shares) - agreement(...x.shares) || Math.max(...y.shares) - Math.max(...x.shares));
    return { similarity: this.similarity(a, b) ?? null, nouns };
  }

  /** The other positions that `keeps` allows, most similar first. */
  nearest(position: string, keeps: (position: string, fillings: number) => boolean) {
    const id = this.positionIds.get(position);
    if (id === undefined) return [];
    return this.data.positions
      .flatMap((other, i) =>
        i !== id && keeps(other, this.data.fillings[i]) ? [{ position: other, similarity: this.overlap(id, i) }] : [],
      )
      .sort((a, b) => b.similarity - a.similarity);
  }

  private overlap(a: number, b: number): number {
    const { starts, columns, counts } = this.data.fillers;
    let total = 0;
    for (let i = starts[a], j = starts[b], endA = starts[a + 1], endB = starts[b + 1]; i < endA && j < endB; ) {
      const order = columns[i] - columns[j];
      if (order < 0) i++;
      else if (order > 0) j++;
      else total += agreement(counts[i++] / this.kept[a], counts[j++] / this.kept[b]);
    }
    return Math.min(total, 1);
  }
}

function idsOf(names: readonly string[]): Map<string, number> {
  const ids = new Map<string, number>();
  for (let id = 0; id < names.length; id++) ids.set(names[id], id);
  return ids;
}

function rowTotals({ starts, counts }: CountMatrix): Float64Array {
  const totals = new Float64Array(starts.length - 1);
  for (let row = 0; row < totals.length; row++) {
    for (let i = starts[row]; i < starts[row + 1]; i++) totals[row] += counts[i];
  }
  return totals;
}

/** One noun's part of 1 − JS. It is 0 unless both positions have the noun. */
const agreement = (p: number, q: number) =>
  p * q === 0 ? 0 : (p * Math.log2(1 + q / p) + q * Math.log2(1 + p / q)) / 2;

export const smoothedPmi = (seen: number, expected: number) => Math.log2((seen + 0.5) / (expected + 0.5));

function cell({ starts, columns, counts }: CountMatrix, row: number, column: number): number {
  for (let low = starts[row], high = starts[row + 1]; low < high; ) {
    const middle = (low + high) >>> 1;
    if (columns[middle] === column) return counts[middle];
    if (columns[middle] < column) low = middle + 1;
    else high = middle;
  }
  return 0;
}
