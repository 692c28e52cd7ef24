import { type Chains, chainsOf } from "../../document/chains.ts";
import type { Doc, PhraseId } from "../../document/document.ts";
import { type Gold, goldOf } from "../../document/gold.ts";
import { outlineOf } from "../../document/outline.ts";
import { CASES, type Case } from "../../document/relation.ts";
import { renumbered } from "../../document/renumber.ts";
import { encode } from "../../encoder/encode.ts";
import type { Encoder } from "../../encoder/encoder.ts";
import { coreferenceOf } from "../../encoder/links.ts";
import type { EncoderScores } from "../../encoder/scores.ts";
import type { Progress } from "../../progress.ts";
import type { Parse, ParsedPhrase } from "../../syntax/parse.ts";
import type { Parser } from "../../syntax/parser.ts";
import { buildCandidateSets, type CandidateOptions, type CandidateSet } from "../candidates/candidate-set.ts";
import { looksPredicative, type PredicateWords, predicateWordOf } from "../candidates/candidates.ts";
import type { Answer } from "../cascade/trace.ts";
import { firstMentions } from "../coreference/resolver.ts";
import { withEncoderScores } from "../judges/neural.ts";

/** An annotated document as the analyzer reads it. Both sides number their phrases alike, from 0. */
export interface ParsedGold {
  readonly document: Doc;
  readonly parse: Parse;
  readonly gold: Gold;
  readonly chains: Chains;
  /** Of a passage, which is labelled only in part: the cases that have a label, by predicate. */
  readonly labelled?: ReadonlyMap<PhraseId, readonly Case[]>;
  /** For training onward from a neural model. */
  readonly encoderScores?: EncoderScores;
}

export const isFullyLabelled = ({ labelled }: ParsedGold) => !labelled;

/** With "none" if the slot may stay empty. Empty if it has no label. */
export function acceptedAnswers({ gold, labelled }: ParsedGold, predicate: PhraseId, name: Case): readonly Answer[] {
  if (labelled && !labelled.get(predicate)?.includes(name)) return [];
  const { relations, accepted, required } = gold.slot(gold.phrases.all[predicate], name);
  // A passage may name a filler that only a later sentence mentions.
  return required || (labelled && relations.length > 0) ? accepted : [...accepted, "none"];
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

/** The encoder reads each document once, however many models are then trained over its scores. */
export async function encodeGold(
  parsedGold: readonly ParsedGold[],
  encoder: Encoder,
  progress: Progress,
): Promise<ParsedGold[]> {
  const encoded: ParsedGold[] = [];
  for (const parsed of parsedGold) {
    encoded.push({ ...parsed, ...(await encode(parsed.parse, encoder, { keepsTree: () => true })) });
    progress("Reading with the encoder", encoded.length, parsedGold.length);
  }
  return encoded;
}

export function prepareExamples(
  parsedGold: readonly ParsedGold[],
  options: CandidateOptions,
  progress: Progress,
): TrainingExample[] {
  return parsedGold.map((parsed, done) => {
    progress("Extracting features", done + 1, parsedGold.length);
    const { parse, encoderScores } = parsed;
    const entities = encoderScores ? firstMentions(parse, coreferenceOf({ parse, encoderScores })) : [];
    const built = buildCandidateSets(parse, { ...options, encoderScores });
    const candidateSets = withEncoderScores(built.candidateSets, encoderScores, entities);
    const answers = candidateSets.map(({ predicate, candidates, slots }) =>
      slots.map((slot) => {
        const accepted = acceptedAnswers(parsed, predicate.id, slot.case);
        return candidates.flatMap(({ answer }, i) => (accepted.includes(answer) ? [i] : []));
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
  for (const { parse, gold } of parsedGold.filter(isFullyLabelled)) {
    for (const phrase of parse.phrases.filter((each) => !looksPredicative(each))) {
      const counts = tally.get(predicateWordOf(phrase)) ?? { seen: 0, filled: 0 };
      counts.seen++;
      if (isFilled(gold, phrase)) counts.filled++;
      tally.set(predicateWordOf(phrase), counts);
    }
  }
  return new Set([...tally].filter(([, { seen, filled }]) => 5 * filled >= seen).map(([word]) => word));
}
