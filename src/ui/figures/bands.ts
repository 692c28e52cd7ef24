import type { SalienceSlot } from "../../core/analysis/cascade/trace.ts";

/** A noun that takes a slot, at a character of the text. */
interface Taking {
  readonly slot: SalienceSlot;
  readonly start: number;
}

/** Each noun holds its slot until the next takes it, or the text ends. */
export function placeBands<T extends Taking>(takings: readonly T[], length: number): (T & { end: number })[] {
  const taken = new Map<SalienceSlot, number>();
  const bands = takings.toReversed().map((taking) => {
    const end = taken.get(taking.slot) ?? length;
    taken.set(taking.slot, taking.start);
    return { ...taking, end };
  });
  return bands.reverse();
}
