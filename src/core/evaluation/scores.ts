import { ARGUMENT_TYPES, type ArgumentType, CASES, NOUN_RELATIONS } from "../document/relation.ts";
import type { Outcome } from "./compare.ts";

/** A score is three counts, which add up over documents. */
export interface Counts {
  correct: number;
  predicted: number;
  gold: number;
}

export const noCounts = (): Counts => ({ correct: 0, predicted: 0, gold: 0 });

const percent = (part: number, whole: number) => (whole === 0 ? null : (100 * part) / whole);
export const precision = ({ correct, predicted }: Counts) => percent(correct, predicted);
export const recall = ({ correct, gold }: Counts) => percent(correct, gold);
export const f1 = ({ correct, predicted, gold }: Counts) => percent(2 * correct, predicted + gold);

export const MEASURES = { f1, precision, recall };
export type Measure = keyof typeof MEASURES;

export function addCounts(total: Counts, more: Counts): Counts {
  total.correct += more.correct;
  total.predicted += more.predicted;
  total.gold += more.gold;
  return total;
}

/** The fields of a slot that its score depends on. */
export interface Judged {
  readonly gold?: { readonly type?: ArgumentType };
  readonly answer?: { readonly type: ArgumentType };
  readonly outcome: Outcome;
}

/** What a slot adds to the counts, and under which type. A wrong answer is charged to its own type. */
export function chargesOf({ gold, answer, outcome }: Judged): [ArgumentType, keyof Counts][] {
  const charges: [ArgumentType, keyof Counts][] = [];
  if (outcome === "excused") return charges;
  if (gold?.type && outcome === "correct") charges.push([gold.type, "correct"], [gold.type, "predicted"]);
  else if (answer) charges.push([answer.type, "predicted"]);
  if (gold?.type && outcome !== "spurious") charges.push([gold.type, "gold"]);
  return charges;
}

/** `all` is the sum of the cases. */
export const ROWS = [...CASES, "all", ...NOUN_RELATIONS] as const;
/** `zero` is every type but INTRA_D. */
export const COLUMNS = [...ARGUMENT_TYPES, "zero", "all"] as const;
export type Column = (typeof COLUMNS)[number];

/** A cell of the score table. */
export interface Cell {
  readonly row: (typeof ROWS)[number];
  readonly column: Column;
}

export const inColumn = (type: ArgumentType, column: Column) =>
  column === type || column === "all" || (column === "zero" && type !== "INTRA_D");

export function countsOf(slots: readonly Judged[], column: Column = "all"): Counts {
  const counts = noCounts();
  for (const slot of slots) for (const [type, field] of chargesOf(slot)) if (inColumn(type, column)) counts[field]++;
  return counts;
}
