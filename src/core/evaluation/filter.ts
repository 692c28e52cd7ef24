import { ascending } from "d3-array";
import { SALIENCE_SLOTS } from "../analysis/cascade/trace.ts";
import { ARGUMENT_TYPES, CASES } from "../document/relation.ts";
import { CAUSES } from "./causes.ts";
import { isError } from "./compare.ts";
import type { Argument, Finding } from "./findings.ts";
import { PHENOMENA } from "./phenomena.ts";

export const TYPES_OR_NONE = [...ARGUMENT_TYPES, "none"] as const;
const DISTANCES = ["0", "1", "2", "3+"] as const;
const CONFIDENCES = ["0-50", "50-70", "70-90", "90-100"] as const;

/** The values of each facet that has a fixed set of them. */
export const CHOICES = {
  kind: ["verbal", "nominal"],
  case: CASES,
  gold: [...ARGUMENT_TYPES, "zero", "none"],
  answer: [...ARGUMENT_TYPES, "zero", "none"],
  outcome: ["error", "wrong", "missed", "spurious", "correct"],
  cause: CAUSES,
  phenomenon: PHENOMENA,
  distance: DISTANCES,
  salience: [...SALIENCE_SLOTS, "unlisted"],
  confidence: CONFIDENCES,
  change: ["fixed", "broken", "both-wrong", "both-right"],
} as const;

const TYPES = Object.fromEntries(
  TYPES_OR_NONE.map((type) => [type, type === "INTRA_D" || type === "none" ? [type] : [type, "zero"]]),
);
const typesOf = (argument?: Argument) => TYPES[argument?.type ?? "none"];

function changeOf({ outcome, other }: Finding) {
  if (!other) return [];
  if (isError(outcome)) return [isError(other.outcome) ? "both-wrong" : "broken"];
  return [isError(other.outcome) ? "fixed" : "both-right"];
}

/** For each facet, a finding's values: none, one or several. */
export const FACETS = {
  kind: ({ kind }) => [kind],
  case: (finding) => [finding.case],
  gold: ({ gold }) => typesOf(gold),
  answer: ({ answer }) => typesOf(answer),
  outcome: ({ outcome }) => (isError(outcome) ? [outcome, "error"] : [outcome]),
  cause: ({ cause }) => (cause ? [cause] : []),
  phenomenon: ({ phenomena }) => phenomena,
  predicate: ({ predicate }) => [predicate],
  particle: ({ particle }) => (particle === undefined ? [] : [particle || "none"]),
  distance: ({ distance }) => (distance === undefined ? [] : [DISTANCES[Math.min(distance, 3)]]),
  salience: ({ salience }) => (salience ? [salience] : []),
  confidence: ({ confidence: p }) =>
    p === undefined ? [] : [CONFIDENCES[p < 0.5 ? 0 : p < 0.7 ? 1 : p < 0.9 ? 2 : 3]],
  change: changeOf,
} satisfies Record<string, (finding: Finding) => readonly string[]>;

export type Facet = keyof typeof FACETS;
export const FACET_NAMES = Object.keys(FACETS) as Facet[];

/** A finding passes if it has every value named, and `search` is in its sentence, its words or its ids. */
export type Filter = Readonly<Partial<Record<Facet | "search", string>>>;

export function select(findings: readonly Finding[], filter: Filter): readonly Finding[] {
  let passing = findings;
  for (const facet of FACET_NAMES) {
    const [value, valuesOf]: [string | undefined, (finding: Finding) => readonly string[]] = [
      filter[facet],
      FACETS[facet],
    ];
    if (value !== undefined) passing = passing.filter((finding) => valuesOf(finding).includes(value));
  }
  const sought = filter.search?.trim();
  if (!sought) return passing;
  return passing.filter(({ document, sentence, predicate, gold, answer }) =>
    [sentence.text, predicate, gold?.name, answer?.name, sentence.id, document.id].some((text) =>
      text?.includes(sought),
    ),
  );
}

export const without = (filter: Filter, ...facets: Facet[]): Filter => ({
  ...filter,
  ...Object.fromEntries(facets.map((facet) => [facet, undefined])),
});

const SORT_KEYS = {
  predicate: ({ predicate }) => predicate,
  gold: ({ gold }) => gold?.name,
  answer: ({ answer }) => answer?.name,
  cause: ({ cause }) => cause && CAUSES.indexOf(cause),
  margin: ({ margin }) => margin,
  confidence: ({ confidence }) => confidence,
} satisfies Record<string, (finding: Finding) => string | number | undefined>;

export type SortKey = keyof typeof SORT_KEYS;
export const SORT_NAMES = Object.keys(SORT_KEYS) as SortKey[];

/** Ties stay in reading order, and findings without the key come last either way. */
export function sorted(findings: readonly Finding[], by: SortKey | undefined, descending: boolean): readonly Finding[] {
  if (!by) return findings;
  const keyed = findings.map((finding) => ({ finding, key: SORT_KEYS[by](finding) }));
  const having = keyed.filter(({ key }) => key !== undefined);
  having.sort((a, b) => (descending ? -1 : 1) * ascending(a.key, b.key));
  return [...having, ...keyed.filter(({ key }) => key === undefined)].map(({ finding }) => finding);
}
