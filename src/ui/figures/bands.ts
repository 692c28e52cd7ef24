import type { SalienceSlot } from "../../core/analysis/cascade/trace.ts";

/** A noun that takes a slot, at a character of the text. */
interface Entry {
  readonly slot: SalienceSlot;
  readonly start: number;
}

/** Each noun holds its slot until the next takes it, or the text ends. */
export function placeBands<T extends Entry>(entries: readonly T[], length: number): (T & { end: number })[] {
  const taken = new Map<SalienceSlot, number>();
  const bands = entries.toReversed().map((entry) => {
    const end = taken.get(entry.slot) ?? length;
    taken.set(entry.slot, entry.start);
    return { ...entry, end };
  });
  return bands.reverse();
}
