import { type Chains, chainsOf } from "../../document/chains.ts";
import type { Doc } from "../../document/document.ts";
import { outlineOf } from "../../document/outline.ts";
import { CASES } from "../../document/relation.ts";
import { renumbered } from "../../document/renumber.ts";
import { type Gold, goldOf } from "../../evaluation/gold.ts";
import type { Progress } from "../../progress.ts";
import type { Parse, ParsedPhrase } from "../../syntax/parse.ts";
import type { Parser } from "../../syntax/parser.ts";
import { type Lineup, type LineupOptions, lineUp } from "../candidates/candidate-set.ts";
import { looksPredicative, type PredicateWords, predicateWordOf } from "../candidates/candidates.ts";

/** An annotated document as the analyzer reads it. Both sides number their phrases alike, from 0. */
export interface Reading {
  readonly document: Doc;
  readonly parse: Parse;
  readonly gold: Gold;
  readonly chains: Chains;
}

/** A document's lineups, and for each slot of each the places of the candidates that gold accepts. */
export interface Lesson extends Reading {
  readonly lineups: readonly Lineup[];
  readonly answers: readonly (readonly Answers[])[];
}

/** It holds "none" when the slot may stay empty, and nothing when its filler is out of reach. */
export type Answers = readonly number[];

export function readCorpus(documents: readonly Doc[], parser: Parser, progress: Progress): Reading[] {
  return documents.map(renumbered).map((document, done) => {
    progress("Reading words", done + 1, documents.length);
    return {
      document,
      parse: parser(outlineOf(document, "trees")),
      gold: goldOf(document),
      chains: chainsOf(document),
    };
  });
}

export function prepareLessons(readings: readonly Reading[], options: LineupOptions, progress: Progress): Lesson[] {
  return readings.map((reading, done) => {
    progress("Extracting features", done + 1, readings.length);
    const { lineups } = lineUp(reading.parse, options);
    const answers = lineups.map(({ predicate, candidates, slots }) =>
      slots.map((slot) => {
        const { accepted, required } = reading.gold.slot(reading.gold.phrases.all[predicate.id], slot.case);
        return candidates.flatMap(({ answer }, i) =>
          (answer === "none" ? !required : accepted.includes(answer)) ? [i] : [],
        );
      }),
    );
    return { ...reading, lineups, answers };
  });
}

const isFilled = (gold: Gold, { id }: ParsedPhrase) =>
  CASES.some((name) => gold.slot(gold.phrases.all[id], name).required);

export const findPredicates = (readings: readonly Reading[]) =>
  new Set(
    readings.flatMap(({ parse, gold }) => parse.phrases.flatMap((each) => (isFilled(gold, each) ? each.lemma : []))),
  );

/** The words that do not look like predicates, but have an argument a fifth of the time or more. */
export function findPredicateWords(readings: readonly Reading[]): PredicateWords {
  const tally = new Map<string, { seen: number; filled: number }>();
  for (const { parse, gold } of readings) {
    for (const phrase of parse.phrases.filter((each) => !looksPredicative(each))) {
      const counts = tally.get(predicateWordOf(phrase)) ?? { seen: 0, filled: 0 };
      counts.seen++;
      if (isFilled(gold, phrase)) counts.filled++;
      tally.set(predicateWordOf(phrase), counts);
    }
  }
  return new Set([...tally].filter(([, { seen, filled }]) => 5 * filled >= seen).map(([word]) => word));
}
