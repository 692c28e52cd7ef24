import { isSensePosition } from "./position.ts";
import type { PositionTable } from "./table.ts";

/** A rarer position would look similar to anything that shares its one or two nouns. */
const LEAST_FILLINGS = 20;

/** Normalises a typed position: 自首する：が becomes 自首する:ガ. */
export const respell = (position: string) =>
  position
    .trim()
    .replace("：", ":")
    .replace("＋", "+")
    .replace(/:[がをに]$/, (end) => `:${"ガヲニ"["がをに".indexOf(end[1])]}`);

/** A position's commonest nouns and nearest positions, as in the paper's Table 1. Undefined if it was not counted. */
export function portraitOf(counts: PositionTable, position: string, top: number) {
  const frequency = counts.frequency(position);
  if (!frequency) return undefined;
  const nearest = counts.nearest(position, (other, fillings) => fillings >= LEAST_FILLINGS && !isSensePosition(other));
  return {
    fillings: frequency.fillings,
    nouns: counts.nounsOf(position).slice(0, top),
    nearest: nearest.slice(0, top),
  };
}

/** The positions that begin with `start`, commonest first. Those of that very predicate come before the rest. */
export function completionsOf(tables: readonly PositionTable[], start: string, top: number): string[] {
  const totals = new Map<string, number>();
  for (const counts of tables) {
    for (const position of counts.positions) {
      if (!position.startsWith(start) || isSensePosition(position)) continue;
      totals.set(position, (totals.get(position) ?? 0) + (counts.frequency(position)?.fillings ?? 0));
    }
  }
  const isExact = (position: string) => Number(position === start || position.startsWith(`${start}:`));
  return [...totals]
    .sort(([one, few], [other, many]) => isExact(other) - isExact(one) || many - few)
    .slice(0, top)
    .map(([position]) => position);
}
