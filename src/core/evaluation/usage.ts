import { groups } from "d3-array";
import { type Doc, sentenceStarts, sentenceText } from "../document/document.ts";
import { withPerson } from "../document/speakers.ts";
import type { SlotRow } from "../formats/slots.ts";
import { FACETS, type Filter, without } from "./filter.ts";
import type { Finding } from "./findings.ts";

// How a text uses its arguments, by one annotation of it. Nothing is compared, so nothing is an error.

/** A model's answers, or the corpus's own annotation as it stands. */
export const ANNOTATORS = ["model", "annotation"] as const;
export type Annotator = (typeof ANNOTATORS)[number];

/** The filled slots as rows of the concordance: a model's on the side of answers, and the corpus's on gold's. */
export function usageOf(name: string, doc: Doc, rows: readonly SlotRow[], annotator: Annotator): Finding[] {
  const document = { id: name, text: rows[0]?.document.text ?? "", sentenceStarts: sentenceStarts(doc) };
  const sentences = doc.sentences.map((sentence) => ({ id: sentence.id, text: sentenceText(sentence) }));
  return rows.flatMap((slot): Finding | [] => {
    if (!slot.argument) return [];
    const { place, lemma, kind, confidence } = slot;
    const { type, name, person, place: span, particle, distance } = slot.argument;
    const argument = { type, name: withPerson(name, person), span };
    return {
      ...(annotator === "model" ? { answer: argument, outcome: "spurious" } : { gold: argument, outcome: "missed" }),
      slot,
      document,
      sentence: sentences[place.sentence],
      phrase: place.index,
      span: place,
      at: place.start,
      predicate: lemma,
      case: slot.case,
      kind,
      particle,
      distance,
      confidence,
      phenomena: [],
    };
  });
}

/** The facets that mean something without a comparison. */
export const USAGE_FACETS = [
  "kind",
  "case",
  "type",
  "predicate",
  "voice",
  "speaker",
  "particle",
  "distance",
  "confidence",
] as const;

/** What omissions can be counted by. */
export const GROUPINGS = ["speaker", "predicate", "voice", "kind"] as const;
export type Grouping = (typeof GROUPINGS)[number];

export const COUNTED_CASES = ["ガ", "ヲ", "ニ"] as const;

/** Of so many arguments in a case, so many have no dependency to their predicate. */
export interface Omissions {
  readonly omitted: number;
  readonly of: number;
}

/** The counts leave out what they show themselves, and whatever would make the denominator only omitted arguments. */
export const countedFilter = (filter: Filter, per: Grouping) =>
  without(filter, per, "case", "type", "particle", "distance", "sample", "seed");

/** A count for each of `COUNTED_CASES`: in all, and for each value of a facet, the commonest first. */
export function omissionsBy(per: Grouping, findings: readonly Finding[]) {
  const countsOf = (some: readonly Finding[]) =>
    COUNTED_CASES.map((name): Omissions => {
      const own = some.filter((finding) => finding.case === name);
      return { omitted: own.filter(({ slot }) => slot?.argument?.type !== "INTRA_D").length, of: own.length };
    });
  const valuesOf: (finding: Finding) => readonly string[] = FACETS[per];
  const rows = groups(findings, (finding) => valuesOf(finding).at(0))
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([value, own]) => (value === undefined ? [] : { value, counts: countsOf(own) }));
  return { per, all: countsOf(findings), rows };
}
