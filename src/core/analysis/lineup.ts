import { type Case, EXOPHORS } from "../document/relation.ts";
import type { Parse, ParsedPhrase } from "../syntax/parse.ts";
import { anchorOf } from "./anchor.ts";
import type { Noun } from "./attributes/candidate.ts";
import { SCOPES } from "./attributes/columns.ts";
import type { Pair } from "./attributes/pair.ts";
import { type Neighbours, recall } from "./attributes/recall.ts";
import { type OpenSlot, openSlots } from "./attributes/slot.ts";
import { readRegisters } from "./attributes/style.ts";
import { candidatesFor, isPredicate, type PredicateWords, poolOf } from "./candidates.ts";
import type { History } from "./history.ts";
import type { Referee } from "./judges/judge.ts";
import type { Knowledge } from "./positions/knowledge.ts";
import { inflects } from "./positions/position.ts";
import { readSalience, type SalienceList } from "./salience.ts";
import type { Answer, SalienceEntry } from "./trace.ts";

/** A possible answer. Every predicate of a document shares one per phrase. */
export interface Candidate {
  readonly answer: Answer;
  readonly noun?: Noun;
  readonly codes: Int32Array;
}

const OUTSIDE = [...EXOPHORS, "none" as const].map(
  (answer): Candidate => ({ answer, codes: new Int32Array(SCOPES.candidate.width) }),
);

/** A predicate and its candidates, with their attributes as codes. Any judge, with any templates, can score it. */
export interface Lineup {
  readonly predicate: ParsedPhrase;
  readonly parse: Parse;
  readonly salience: SalienceList;
  /** Phrases in text order, then the exophors, then "none". */
  readonly candidates: readonly Candidate[];
  readonly slots: readonly OpenSlot[];
  readonly register: number;
  readonly predicateCodes: Int32Array;
  /** By slot. */
  readonly slotCodes: Int8Array;
  /** By candidate. */
  readonly pairCodes: Int32Array;
  /** By slot, then by candidate. */
  readonly fillingCodes: Int8Array;
  /** Likewise. These three are absent until `withHistory`. */
  readonly recallCodes?: Int8Array;
  readonly history?: History;
  /** By slot. */
  readonly firstPass?: readonly Referee[];
}

export interface LineupOptions {
  readonly knowledge: Knowledge;
  readonly cases: readonly Case[];
  readonly predicateWords: PredicateWords;
}

export function lineUp(
  parse: Parse,
  { knowledge, cases, predicateWords }: LineupOptions,
): { lineups: Lineup[]; salience: SalienceEntry[] } {
  const { lists, entries } = readSalience(parse);
  const registers = readRegisters(parse);
  const seen = new Map<string, number>();
  const everyone = parse.phrases.map((phrase): Candidate => {
    const noun = { phrase, repeats: seen.get(phrase.lemma) ?? 0, counted: knowledge.noun(phrase.noun) };
    seen.set(phrase.lemma, noun.repeats + 1);
    return { answer: phrase.id, noun, codes: SCOPES.candidate.encode(noun) };
  });

  const lineups = parse.phrases
    .filter((phrase) => isPredicate(phrase, predicateWords))
    .map((predicate): Lineup => {
      const salience = lists[predicate.id];
      const candidates = [...candidatesFor(predicate, parse, salience).map(({ id }) => everyone[id]), ...OUTSIDE];
      const slots = openSlots(predicate, cases, knowledge);
      const register = registers[predicate.sentence.index];
      const { slot: SLOT, pair: PAIR, filling: FILLING } = SCOPES;
      const lineup = {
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
      pairsOf(lineup).forEach((pair, i) => {
        PAIR.write(pair, lineup.pairCodes, i * PAIR.width);
      });
      slots.forEach((slot, s) => {
        SLOT.write(slot, lineup.slotCodes, s * SLOT.width);
        candidates.forEach(({ noun }, i) => {
          if (noun) FILLING.write({ slot, noun }, lineup.fillingCodes, (s * candidates.length + i) * FILLING.width);
        });
      });
      return lineup;
    });
  return { lineups, salience: entries };
}

export function pairsOf({ predicate, parse, salience, candidates }: Lineup): Pair[] {
  const anchor = anchorOf(parse, predicate.sentence);
  return candidates.map(({ answer, noun }) => {
    const pool = noun ? poolOf(predicate, noun.phrase) : "OUTSIDE";
    return { predicate, answer, phrase: noun?.phrase, pool, salience, anchor };
  });
}

export function withHistory(lineup: Lineup, history: History, firstPass?: readonly Referee[]): Lineup {
  const { candidates, slots } = lineup;
  const { width } = SCOPES.recall;
  const recallCodes = new Int8Array(slots.length * candidates.length * width);
  const neighbours = neighboursOf(lineup);
  // Most candidates were never an argument, and the history says the same of each of those.
  let stranger: Int8Array | undefined;
  candidates.forEach(({ answer, noun }, i) => {
    const isStranger = noun !== undefined && !history.knows(noun.phrase.id);
    slots.forEach((slot, s) => {
      const at = (s * candidates.length + i) * width;
      if (isStranger && stranger) recallCodes.set(stranger, at);
      else SCOPES.recall.write(recall(slot, answer, history, neighbours), recallCodes, at);
      if (isStranger) stranger ??= recallCodes.subarray(at, at + width);
    });
  });
  return { ...lineup, recallCodes, history, firstPass };
}

export function neighboursOf({ predicate, parse }: Lineup): Neighbours {
  const { phrases, index, turn } = predicate.sentence;
  let above = predicate.head;
  while (above && !inflects(above) && above.head && above.head.id > above.id) above = above.head;
  const before = parse.sentences.slice(Math.max(index - 8, 0), index);
  return {
    above,
    below: predicate.dependents.findLast((phrase) => inflects(phrase) || phrase.wordClass === "event noun"),
    previous: phrases.findLast((phrase) => phrase.id < predicate.id && inflects(phrase)),
    next: phrases.find((phrase) => phrase.id > predicate.id && inflects(phrase)),
    lastMain: before.findLast((sentence) => !sentence.parenthesis && sentence.turn < turn)?.phrases.at(-1),
    main: predicate.head && phrases.at(-1),
    conjunct: predicate.link === "P" ? predicate.head : predicate.dependents.findLast(({ link }) => link === "P"),
    twin: parse.phrases
      .slice(Math.max(predicate.id - 60, 0), predicate.id)
      .findLast(({ verb }) => verb === predicate.verb),
  };
}
