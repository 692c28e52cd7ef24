import { type Chains, chainsOf } from "../../document/chains.ts";
import type { Doc } from "../../document/document.ts";
import { type Gold, goldOf } from "../../document/gold.ts";
import { outlineOf } from "../../document/outline.ts";
import { CASES } from "../../document/relation.ts";
import { renumbered } from "../../document/renumber.ts";
import type { Progress } from "../../progress.ts";
import type { Parse, ParsedPhrase } from "../../syntax/parse.ts";
import type { Parser } from "../../syntax/parser.ts";
import { buildCandidateSets, type CandidateOptions, type CandidateSet } from "../candidates/candidate-set.ts";
import { looksPredicative, type PredicateWords, predicateWordOf } from "../candidates/candidates.ts";

/** An annotated document as the analyzer reads it. Both sides number their phrases alike, from 0. */
export interface ParsedGold {
  readonly document: Doc;
  readonly parse: Parse;
  readonly gold: Gold;
  readonly chains: Chains;
}

/** A document's candidate sets, and for each slot of each the places of the candidates that gold accepts. */
export interface TrainingExample extends ParsedGold {
  readonly candidateSets: readonly CandidateSet[];
  readonly answers: readonly (readonly Answers[])[];
}

/** It holds "none" when the slot may stay empty, and nothing when its filler is out of reach. */
export type Answers = readonly number[];

export function parseGold(documents: readonly Doc[], parser: Parser, progress: Progress): ParsedGold[] {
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

export function prepareExamples(
  parsedGold: readonly ParsedGold[],
  options: CandidateOptions,
  progress: Progress,
): TrainingExample[] {
  return parsedGold.map((parsed, done) => {
    progress("Extracting features", done + 1, parsedGold.length);
    const { candidateSets } = buildCandidateSets(parsed.parse, options);
    const answers = candidateSets.map(({ predicate, candidates, slots }) =>
      slots.map((slot) => {
        const { accepted, required } = parsed.gold.slot(parsed.gold.phrases.all[predicate.id], slot.case);
        return candidates.flatMap(({ answer }, i) =>
          (answer === "none" ? !required : accepted.includes(answer)) ? [i] : [],
        );
      }),
    );
    return { ...parsed, candidateSets, answers };
  });
}

const isFilled = (gold: Gold, { id }: ParsedPhrase) =>
  CASES.some((name) => gold.slot(gold.phrases.all[id], name).required);

export const findPredicates = (parsedGold: readonly ParsedGold[]) =>
  new Set(
    parsedGold.flatMap(({ parse, gold }) => parse.phrases.flatMap((each) => (isFilled(gold, each) ? each.lemma : []))),
  );

/** The words that do not look like predicates, but have an argument a fifth of the time or more. */
export function findPredicateWords(parsedGold: readonly ParsedGold[]): PredicateWords {
  const tally = new Map<string, { seen: number; filled: number }>();
  for (const { parse, gold } of parsedGold) {
    for (const phrase of parse.phrases.filter((each) => !looksPredicative(each))) {
      const counts = tally.get(predicateWordOf(phrase)) ?? { seen: 0, filled: 0 };
      counts.seen++;
      if (isFilled(gold, phrase)) counts.filled++;
      tally.set(predicateWordOf(phrase), counts);
    }
  }
  return new Set([...tally].filter(([, { seen, filled }]) => 5 * filled >= seen).map(([word]) => word));
}
