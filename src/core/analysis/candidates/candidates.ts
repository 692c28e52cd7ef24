import { isInCompound, type Parse, type ParsedPhrase, type ParsedSentence } from "../../syntax/parse.ts";
import type { Exclusion, Pool } from "../cascade/trace.ts";
import { inflects } from "../counts/position.ts";
import { isNounPhrase } from "./noun-phrase.ts";
import type { SalienceList } from "./salience.ts";

/** INTER searches this many real sentences back, the document's first, and whatever the salience list still holds. */
const WINDOW = 3;
/** Further back than this many sentences, neither the first one nor the salience list is in a reader's mind. */
export const FARTHEST = 15;
/** No tournament reaches further than this many phrases either way, which only a freak sentence would. */
const REACH = 150;

/** Words that are predicates though their form does not show it, such as 同じ and 大型. Training finds them. */
export type PredicateWords = ReadonlySet<string>;

export const predicateWordOf = ({ suffix, lemma }: ParsedPhrase) => (suffix ? `〜${suffix}` : lemma);

/** Verbs, adjectives, copulas and event nouns, and a noun whose copula is left out: 姉は医者、兄は教師。 */
export function looksPredicative(phrase: ParsedPhrase): boolean {
  const { head, link, wordClass, ending } = phrase;
  return (
    inflects(phrase) ||
    wordClass === "event noun" ||
    !head ||
    ending === "で" ||
    /^[さみ]$/.test(phrase.suffix) ||
    phrase.lemma.endsWith("ング") ||
    phrase.dependents.some((each) => each.link === "D" && /^[がを]$/.test(each.ending)) ||
    (ending === "を" && head.verb === "する") ||
    (link === "P" && head.wordClass === "copula") ||
    (link === "P" && !head.head)
  );
}

export const isPredicate = (phrase: ParsedPhrase, words: PredicateWords) =>
  looksPredicative(phrase) || words.has(predicateWordOf(phrase));

/** A noun, or anything that a case particle makes one: 「読む」が. */
export const canBeArgument = (phrase: ParsedPhrase) =>
  isNounPhrase(phrase) || phrase.ending === "が" || phrase.ending === "を";

/** 大学 in 大学教授 is an argument of nothing but its neighbours: a compound is an anaphoric island. */
const isLockedIn = (phrase: ParsedPhrase, predicate: ParsedPhrase) =>
  isInCompound(phrase) && phrase.particle === "" && poolOf(predicate, phrase) !== "INTRA_D";

export function poolOf(predicate: ParsedPhrase, candidate: ParsedPhrase): Pool {
  if (candidate.sentence !== predicate.sentence) return "INTER";
  return candidate.head === predicate || predicate.head === candidate ? "INTRA_D" : "INTRA_Z";
}

/** The phrases that might fill a predicate's slots, in text order. */
export function candidatesFor(predicate: ParsedPhrase, parse: Parse, salience: SalienceList): ParsedPhrase[] {
  const { id, index, sentence } = predicate;
  const inWindow = ({ turn }: ParsedSentence) => sentence.turn - turn <= WINDOW;
  let start: number = id;
  while (start > 0 && id - start < REACH && inWindow(parse.phrases[start - 1].sentence)) start--;
  const end = Math.min(id - index + sentence.phrases.length, id + REACH);

  const opening = parse.sentences[0].phrases.slice(0, REACH);
  const earlier = new Set(
    [...opening, ...salience.filter((phrase) => phrase !== undefined)].filter(
      (phrase) => phrase.id < start && sentence.turn - phrase.sentence.turn <= FARTHEST,
    ),
  );
  return [...[...earlier].sort((a, b) => a.id - b.id), ...parse.phrases.slice(start, end)].filter(
    (phrase) => phrase !== predicate && canBeArgument(phrase) && !isLockedIn(phrase, predicate),
  );
}

/** Why `phrase` is not among a predicate's `candidates`. */
export function exclusionOf(
  predicate: ParsedPhrase,
  phrase: ParsedPhrase,
  candidates: readonly ParsedPhrase[],
): Exclusion | undefined {
  if (candidates.includes(phrase)) return undefined;
  if (phrase === predicate) return "predicate itself";
  if (phrase.sentence.index > predicate.sentence.index) return "later sentence";
  if (!canBeArgument(phrase)) return "not a noun";
  return isLockedIn(phrase, predicate) ? "inside a compound" : "too far";
}
