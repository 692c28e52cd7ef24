import { group } from "d3-array";
import { CAUSES, type Cause } from "./causes.ts";
import { isError } from "./compare.ts";
import { FACETS, type Facet, TYPES_OR_NONE } from "./filter.ts";
import type { Argument, Finding } from "./findings.ts";
import { type Column, type Counts, countsOf, f1, type Judged } from "./scores.ts";

export interface Tally {
  slots: number;
  errors: number;
}

export const errorRate = ({ slots, errors }: Tally) => (slots === 0 ? null : (100 * errors) / slots);

/** The findings that have one value of a facet, and the rest. */
export interface Slice extends Tally {
  readonly facet: Facet;
  readonly value: string;
  readonly rest: Tally;
}

/** A slice for each value that occurs, the largest first. */
export function slicesBy(facet: Facet, findings: readonly Finding[]): Slice[] {
  const valuesOf: (finding: Finding) => readonly string[] = FACETS[facet];
  const tallies = new Map<string, Tally>();
  let errors = 0;
  for (const finding of findings) {
    const error = Number(isError(finding.outcome));
    errors += error;
    for (const value of valuesOf(finding)) {
      const tally = tallies.get(value);
      if (tally) {
        tally.slots++;
        tally.errors += error;
      } else tallies.set(value, { slots: 1, errors: error });
    }
  }
  return Array.from(tallies, ([value, tally]) => {
    const rest = { slots: findings.length - tally.slots, errors: errors - tally.errors };
    return { facet, value, ...tally, rest };
  }).sort((a, b) => b.slots - a.slots);
}

/** Facets that describe the slot itself. The others describe its answer, so slicing by them would be circular. */
export const SLICED: readonly Facet[] = [
  "kind",
  "case",
  "gold",
  "phenomenon",
  "predicate",
  "particle",
  "distance",
  "salience",
];
const isCircular = ({ facet, value }: Slice) => value === "wrong-case" || (facet === "gold" && value === "none");

const SMALLEST_SLICE = 10;
const LEAST_SURPRISE = 2;

/** The z statistic of a slice's error rate against the rest's. */
function surprise({ slots, errors, rest }: Slice): number {
  const pooled = (errors + rest.errors) / (slots + rest.slots);
  return (errors / slots - rest.errors / rest.slots) / Math.sqrt(pooled * (1 - pooled) * (1 / slots + 1 / rest.slots));
}

/** The slices whose errors are least likely to be chance, the worst first. */
export const worstOf = (slices: readonly Slice[], most: number): Slice[] =>
  slices
    .filter((slice) => slice.slots >= SMALLEST_SLICE && !isCircular(slice) && surprise(slice) >= LEAST_SURPRISE)
    .sort((a, b) => surprise(b) - surprise(a))
    .slice(0, most);

export const worstSlices = (findings: readonly Finding[], most: number): Slice[] =>
  worstOf(
    SLICED.flatMap((facet) => slicesBy(facet, findings)),
    most,
  );

/** The fields of a finding that `lossesOf` needs. */
export interface Blamed extends Judged, Pick<Finding, "cause"> {
  readonly other?: Pick<Judged, "outcome">;
}

export interface Loss {
  readonly cause: Cause;
  readonly errors: number;
  /** F1 if these errors were fixed. It is an upper bound: an answer saved at one stage may still lose at the next. */
  readonly ceiling: number | null;
  /** How many of them the other run gets right. */
  readonly rightInOther: number;
}

const putRight = ({ gold }: Judged): Judged => (gold ? { gold, outcome: "correct" } : { outcome: "excused" });

/** The errors among `findings` by cause. `whole` is the cell of the score table that they are in, under `column`. */
export function lossesOf(findings: readonly Blamed[], whole: Counts, column: Column = "all"): Loss[] {
  const blamed = findings.filter(({ cause }) => cause);
  const byCause = group(blamed, ({ cause }) => cause);
  return CAUSES.map((cause) => {
    const errors = byCause.get(cause) ?? [];
    const [before, after] = [errors, errors.map(putRight)].map((slots) => countsOf(slots, column));
    const moved = (field: keyof Counts) => whole[field] - before[field] + after[field];
    return {
      cause,
      errors: errors.length,
      ceiling: f1({ correct: moved("correct"), predicted: moved("predicted"), gold: moved("gold") }),
      rightInOther: errors.filter(({ other }) => other && !isError(other.outcome)).length,
    };
  });
}

/** Slots by gold's type and then the answer's, both in the order of `TYPES_OR_NONE`. */
export function confusionOf(findings: readonly Finding[]): number[][] {
  const placeOf = (argument?: Argument) => TYPES_OR_NONE.indexOf(argument?.type ?? "none");
  const counts = TYPES_OR_NONE.map(() => TYPES_OR_NONE.map(() => 0));
  for (const { gold, answer } of findings) counts[placeOf(gold)][placeOf(answer)]++;
  return counts;
}
