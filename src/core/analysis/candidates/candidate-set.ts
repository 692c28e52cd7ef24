import { type Case, EXOPHORS } from "../../document/relation.ts";
import type { EncoderScores } from "../../encoder/scores.ts";
import type { Parse, ParsedPhrase } from "../../syntax/parse.ts";
import type { Answer, SalienceEntry } from "../cascade/trace.ts";
import type { Knowledge } from "../counts/knowledge.ts";
import type { Noun } from "../features/attributes/candidate.ts";
import type { Pair } from "../features/attributes/pair.ts";
import { type OpenSlot, openSlots } from "../features/attributes/slot.ts";
import { readRegisters } from "../features/attributes/style.ts";
import { SCOPES } from "../features/columns.ts";
import type { History } from "../features/history.ts";
import type { SlotScorer } from "../judges/slot-scorer.ts";
import { anchorOf } from "./anchor.ts";
import { canBeArgument, candidatesFor, isPredicate, type PredicateWords, poolOf } from "./candidates.ts";
import { encoderCandidates, hasLikelyArgument } from "./encoder-candidates.ts";
import { readSalience, type SalienceList } from "./salience.ts";

/** A possible answer. Every predicate of a document shares one per phrase. */
export interface Candidate {
  readonly answer: Answer;
  readonly noun?: Noun;
  readonly codes: readonly number[];
}

const OUTSIDE = [...EXOPHORS, "none" as const].map(
  (answer): Candidate => ({ answer, codes: new Array(SCOPES.candidate.width).fill(0) }),
);

/** A predicate and its candidates, with their attributes as codes. Any judge, with any templates, can score it. */
export interface CandidateSet {
  readonly predicate: ParsedPhrase;
  readonly parse: Parse;
  readonly salience: SalienceList;
  /** Phrases in text order, then the exophors, then "none". */
  readonly candidates: readonly Candidate[];
  readonly slots: readonly OpenSlot[];
  readonly register: number;
  readonly predicateCodes: readonly number[];
  /** By slot. */
  readonly slotCodes: Int8Array;
  /** By candidate. */
  readonly pairCodes: Int32Array;
  /** By slot, then by candidate. */
  readonly fillingCodes: Int8Array;
  /** Absent until `withHistory`. */
  readonly encodedHistory?: EncodedHistory;
  /** By slot. Absent until `withEncoderScores`. */
  readonly offsets?: readonly (readonly Offset[])[];
}

/** A part of each candidate's score that is fixed before the linear model adds its own. */
export interface Offset {
  readonly group: "encoder" | "repeat";
  /** By candidate. */
  readonly scores: readonly number[];
}

/** What a second pass knows that the first did not. */
export interface EncodedHistory {
  readonly history: History;
  /** By slot. */
  readonly firstPass?: readonly SlotScorer[];
  /** By slot, then by candidate: its row of `codes`. Row 0 is blank, for a candidate out of contention. */
  readonly rows: Uint16Array;
  readonly codes: Int8Array;
}

export interface CandidateOptions {
  readonly knowledge: Knowledge;
  readonly cases: readonly Case[];
  readonly predicateWords: PredicateWords;
  /** The encoder finds predicates and candidates that the rules miss. */
  readonly encoderScores?: EncoderScores;
}

export function buildCandidateSets(
  parse: Parse,
  { knowledge, cases, predicateWords, encoderScores }: CandidateOptions,
): { candidateSets: CandidateSet[]; salience: SalienceEntry[] } {
  const { lists, entries } = readSalience(parse);
  const registers = readRegisters(parse);
  const seen = new Map<string, number>();
  const everyone: Candidate[] = [];
  for (const phrase of parse.phrases) {
    const repeats = seen.get(phrase.lemma) ?? 0;
    seen.set(phrase.lemma, repeats + 1);
    if (!encoderScores && !canBeArgument(phrase)) continue;
    const noun = { phrase, repeats, counted: knowledge.noun(phrase.noun) };
    everyone[phrase.id] = { answer: phrase.id, noun, codes: SCOPES.candidate.encode(noun) };
  }

  const candidateSets = parse.phrases
    .filter(
      (phrase) => isPredicate(phrase, predicateWords) || (encoderScores && hasLikelyArgument(phrase, encoderScores)),
    )
    .map((predicate): CandidateSet => {
      const salience = lists[predicate.id];
      const usual = candidatesFor(predicate, parse, salience);
      const candidates = (encoderScores ? encoderCandidates(predicate, usual, parse, encoderScores) : usual)
        .map(({ id }) => everyone[id])
        .concat(OUTSIDE);
      const slots = openSlots(predicate, cases, knowledge);
      const register = registers[predicate.sentence.index];
      const { slot: SLOT, pair: PAIR, filling: FILLING } = SCOPES;
      const candidateSet = {
        predicate,
        parse,
        salience,
        candidates,
        slots,
        register,
        predicateCodes: SCOPES.predicate.encode({ phrase: predicate, parse, register }),
        slotCodes: new Int8Array(slots.length * SLOT.width),
        pairCodes: new Int32Array(candidates.length * PAIR.width),
        fillingCodes: new Int8Array(slots.length * candidates.length * FILLING.width),
      };
      pairsOf(candidateSet).forEach((pair, i) => {
        PAIR.write(pair, candidateSet.pairCodes, i * PAIR.width);
      });
      slots.forEach((slot, s) => {
        SLOT.write(slot, candidateSet.slotCodes, s * SLOT.width);
        candidates.forEach(({ noun }, i) => {
          if (noun)
            FILLING.write({ slot, noun }, candidateSet.fillingCodes, (s * candidates.length + i) * FILLING.width);
        });
      });
      return candidateSet;
    });
  return { candidateSets, salience: entries };
}

export function pairsOf({ predicate, parse, salience, candidates }: CandidateSet): Pair[] {
  const anchor = anchorOf(parse, predicate.sentence);
  return candidates.map(({ answer, noun }) => {
    const pool = noun ? poolOf(predicate, noun.phrase) : "OUTSIDE";
    return { predicate, answer, phrase: noun?.phrase, pool, salience, anchor };
  });
}
