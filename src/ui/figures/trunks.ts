import { group, range } from "d3-array";
import { lanesOf, type Span } from "./lanes.ts";

/** One vertical line, which gathers its `sources` and points at its `target`. All are row numbers. */
export interface Trunk {
  readonly target: number;
  readonly sources: readonly number[];
}

/** What one row draws of a trunk. Rows differ in height, so each draws its own piece. */
export interface Piece<T extends Trunk = Trunk> {
  readonly trunk: T;
  readonly lane: number;
  readonly above: boolean;
  readonly below: boolean;
  readonly joins?: "source" | "target";
}

/** A trunk for each head, which its dependents join. */
export function trunksOf(heads: readonly (number | null)[]): Trunk[] {
  return [...group(heads.keys(), (row) => heads[row])].flatMap(([target, sources]) =>
    target === null ? [] : [{ target, sources }],
  );
}

export function placeTrunks<T extends Trunk>(trunks: readonly T[], rowCount: number) {
  const spans = trunks.map(({ target, sources }): Span => [Math.min(target, ...sources), Math.max(target, ...sources)]);
  const lanes = lanesOf(spans);
  const rows = range(rowCount).map((): Piece<T>[] => []);
  trunks.forEach((trunk, index) => {
    const [first, last] = spans[index];
    for (let row = first; row <= last; row++) {
      const joins = row === trunk.target ? "target" : trunk.sources.includes(row) ? "source" : undefined;
      rows[row].push({ trunk, lane: lanes[index], above: row > first, below: row < last, joins });
    }
  });
  return { rows, lanes: Math.max(0, ...lanes) + 1 };
}
