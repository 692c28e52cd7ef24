import { ascending } from "d3-array";
import { SALIENCE_SLOTS } from "../analysis/cascade/trace.ts";
import { ARGUMENT_TYPES, SCORED_RELATIONS } from "../document/relation.ts";
import { VOICES } from "../document/voice.ts";
import { CAUSES } from "./causes.ts";
import { isError } from "./compare.ts";
import type { Argument, Finding } from "./findings.ts";
import { PHENOMENA } from "./phenomena.ts";
import { sampleOf } from "./sample.ts";
import { chargesOf } from "./scores.ts";

export const TYPES_OR_NONE = [...ARGUMENT_TYPES, "none"] as const;
const DISTANCES = ["0", "1", "2", "3+"] as const;
const CONFIDENCES = ["0-50", "50-70", "70-90", "90-100"] as const;

/** The values of each facet that has a fixed set of them. */
export const CHOICES = {
  kind: ["verbal", "nominal"],
  case: SCORED_RELATIONS,
  type: [...ARGUMENT_TYPES, "zero"],
  gold: [...ARGUMENT_TYPES, "zero", "none"],
  answer: [...ARGUMENT_TYPES, "zero", "none"],
  outcome: ["error", "wrong", "missed", "spurious", "correct"],
  cause: CAUSES,
  phenomenon: PHENOMENA,
  voice: VOICES,
  distance: DISTANCES,
  salience: [...SALIENCE_SLOTS, "unlisted"],
  confidence: CONFIDENCES,
  change: ["fixed", "broken", "both-wrong", "both-right"],
  tagged: ["yes", "no"],
} as const;

const TYPES = Object.fromEntries(
  TYPES_OR_NONE.map((type) => [type, type === "INTRA_D" || type === "none" ? [type] : [type, "zero"]]),
);
const typesOf = (argument?: Argument) => TYPES[argument?.type ?? "none"];

/** The columns of the score table that a slot counts in. A wrong answer counts in its own type's as well as gold's. */
function columnsOf(finding: Finding): string[] {
  const charges = [...chargesOf(finding), ...(finding.other ? chargesOf(finding.other) : [])];
  return [...new Set(charges.flatMap(([type]) => TYPES[type]))];
}

function changeOf({ outcome, other }: Finding) {
  if (!other) return [];
  if (isError(outcome)) return [isError(other.outcome) ? "both-wrong" : "broken"];
  return [isError(other.outcome) ? "fixed" : "both-right"];
}

/** For each facet, a finding's values: none, one or several. */
export const FACETS = {
  kind: ({ kind }) => [kind],
  case: (finding) => [finding.case],
  type: columnsOf,
  gold: ({ gold }) => typesOf(gold),
  answer: ({ answer }) => typesOf(answer),
  outcome: ({ outcome }) => (isError(outcome) ? [outcome, "error"] : [outcome]),
  cause: ({ cause }) => (cause ? [cause] : []),
  phenomenon: ({ phenomena }) => phenomena,
  predicate: ({ predicate }) => [predicate],
  voice: ({ slot }) => (slot ? [slot.voice] : []),
  speaker: ({ slot }) => (slot?.speaker === undefined ? [] : [slot.speaker]),
  particle: ({ particle }) => (particle === undefined ? [] : [particle || "none"]),
  distance: ({ distance }) => (distance === undefined ? [] : [DISTANCES[Math.min(distance, 3)]]),
  salience: ({ salience }) => (salience ? [salience] : []),
  confidence: ({ confidence: p }) =>
    p === undefined ? [] : [CONFIDENCES[p < 0.5 ? 0 : p < 0.7 ? 1 : p < 0.9 ? 2 : 3]],
  change: changeOf,
  tag: ({ tags }) => tags ?? [],
  tagged: ({ tags }) => [tags ? "yes" : "no"],
} satisfies Record<string, (finding: Finding) => readonly string[]>;

export type Facet = keyof typeof FACETS;
export const FACET_NAMES = Object.keys(FACETS) as Facet[];

export const FILTER_FIELDS = [...FACET_NAMES, "search", "sample", "seed"] as const;
type FilterField = (typeof FILTER_FIELDS)[number];

/**
 * A finding passes if it has every value named, and `search` is in its sentence, its words, its note or its ids.
 * `sample` keeps so many of those, drawn by `seed`.
 */
export type Filter = Readonly<Partial<Record<FilterField, string>>>;

/** These apply within a sample, so that tagging a slot draws no other in its place. */
const WITHIN_SAMPLE: readonly Facet[] = ["tag", "tagged"];
const BEFORE_SAMPLE = FACET_NAMES.filter((facet) => !WITHIN_SAMPLE.includes(facet));

export function select(findings: readonly Finding[], filter: Filter): readonly Finding[] {
  const { search = "", sample, seed = 1 } = filter;
  const passing = holding(having(findings, filter, BEFORE_SAMPLE), search);
  const drawn = sample === undefined ? passing : sampleOf(passing, { size: Number(sample), seed: Number(seed) });
  return having(drawn, filter, WITHIN_SAMPLE);
}

function having(findings: readonly Finding[], filter: Filter, facets: readonly Facet[]): readonly Finding[] {
  let passing = findings;
  for (const facet of facets) {
    const value = filter[facet];
    const valuesOf: (finding: Finding) => readonly string[] = FACETS[facet];
    if (value !== undefined) passing = passing.filter((finding) => valuesOf(finding).includes(value));
  }
  return passing;
}

const folded = (text: string) => text.normalize("NFKC").toLowerCase();

function holding(findings: readonly Finding[], search: string): readonly Finding[] {
  const sought = folded(search.trim());
  if (!sought) return findings;
  return findings.filter(({ document, sentence, predicate, gold, answer, note }) =>
    folded([sentence.text, predicate, gold?.name, answer?.name, note, sentence.id, document.id].join("\n")).includes(
      sought,
    ),
  );
}

export const without = (filter: Filter, ...fields: FilterField[]): Filter => ({
  ...filter,
  ...Object.fromEntries(fields.map((field) => [field, undefined])),
});

/** As in an address: `case=ガ type=INTER`. */
export const describeFilter = (filter: Filter) =>
  FILTER_FIELDS.flatMap((field) => (filter[field] === undefined ? [] : `${field}=${filter[field]}`)).join(" ");

const SORT_KEYS = {
  predicate: ({ predicate }) => predicate,
  gold: ({ gold }) => gold?.name,
  answer: ({ answer }) => answer?.name,
  cause: ({ cause }) => cause && CAUSES.indexOf(cause),
  distance: ({ distance }) => distance,
  speaker: ({ slot }) => slot?.speaker,
  margin: ({ margin }) => margin,
  confidence: ({ confidence }) => confidence,
} satisfies Record<string, (finding: Finding) => string | number | undefined>;

export type SortKey = keyof typeof SORT_KEYS;
export const SORT_NAMES = Object.keys(SORT_KEYS) as SortKey[];

/** Ties stay in reading order, and findings without the key come last either way. */
export function sorted(findings: readonly Finding[], by: SortKey | undefined, descending: boolean): readonly Finding[] {
  if (!by) return findings;
  const keyed = findings.map((finding) => ({ finding, key: SORT_KEYS[by](finding) }));
  const present = keyed.filter(({ key }) => key !== undefined);
  present.sort((a, b) => (descending ? -1 : 1) * ascending(a.key, b.key));
  return [...present, ...keyed.filter(({ key }) => key === undefined)].map(({ finding }) => finding);
}
