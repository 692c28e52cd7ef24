import { isSensePosition } from "./position.ts";
import type { CountMatrix, PositionCounts } from "./table.ts";
import type { Tally } from "./tally.ts";

export interface Pruning {
  /** A position or a noun seen fewer times is dropped. A sense needs twice as many, and else backs off. */
  readonly minCount: number;
  /** Each position keeps this many of its commonest nouns. */
  readonly topNouns: number;
}

type Counted = readonly [string, number];

const total = (counts: ReadonlyMap<string, number>) => [...counts.values()].reduce((sum, count) => sum + count, 0);

/** Ties go by spelling, so the table does not depend on the order in which counts arrived. */
const commonestFirst = ([a, countA]: Counted, [b, countB]: Counted) => countB - countA || (a < b ? -1 : 1);

export function prune({ counts }: Tally, { minCount, topNouns }: Pruning): PositionCounts {
  const nounTotals = new Map<string, number>();
  for (const [position, nouns] of counts.noun) {
    if (isSensePosition(position)) continue;
    for (const [noun, count] of nouns) nounTotals.set(noun, (nounTotals.get(noun) ?? 0) + count);
  }
  const nouns = [...nounTotals].filter(([, count]) => count >= minCount).sort(commonestFirst);
  const nounIds = new Map(nouns.map(([noun], id) => [noun, id]));

  const rows = [...counts.noun]
    .map(([position, fillers]) => ({ position, fillers, fillings: total(fillers) }))
    .filter(({ position, fillings }) => fillings >= (isSensePosition(position) ? 2 : 1) * minCount)
    .map((row) => ({ ...row, cells: cellsOf(row.fillers, nounIds).sort((a, b) => b[1] - a[1] || a[0] - b[0]) }))
    .filter(({ cells }) => cells.length > 0)
    .sort((a, b) => (a.position < b.position ? -1 : 1));
  const positionIds = new Map(rows.map(({ position }, id) => [position, id]));

  // A pair of positions seen once is mostly chance, and there are very many.
  const chainsOf = (position: string) =>
    cellsOf(counts.chain.get(position), positionIds).filter(([, count]) => count > 1);
  return {
    positions: [...positionIds.keys()],
    nouns: [...nounIds.keys()],
    fillings: Uint32Array.from(rows, ({ fillings }) => fillings),
    occurrences: Uint32Array.from(
      rows,
      ({ position }) => counts.predicate.get(position.replace(/:[^:]*$/, ""))?.get("*") ?? 0,
    ),
    nounTotals: Uint32Array.from(nouns, ([, count]) => count),
    fillers: matrixOf(rows.map(({ cells }) => cells.slice(0, topNouns))),
    chains: matrixOf(rows.map(({ position }) => chainsOf(position))),
  };
}

type Cell = readonly [column: number, count: number];

function cellsOf(counts: ReadonlyMap<string, number> | undefined, ids: ReadonlyMap<string, number>): Cell[] {
  return [...(counts ?? [])].flatMap(([key, count]): Cell[] => {
    const id = ids.get(key);
    return id === undefined ? [] : [[id, count]];
  });
}

function matrixOf(rows: readonly Cell[][]): CountMatrix {
  const starts = new Uint32Array(rows.length + 1);
  rows.forEach((row, i) => {
    starts[i + 1] = starts[i] + row.length;
  });
  const cells = rows.flatMap((row) => row.sort((a, b) => a[0] - b[0]));
  return {
    starts,
    columns: Uint32Array.from(cells, ([column]) => column),
    counts: Uint32Array.from(cells, ([, count]) => count),
  };
}
