import type { Parse, ParsedPhrase, ParsedSentence } from "../../../syntax/parse.ts";
import type { AttributeTable } from "./attribute.ts";
import type { InDocument } from "./predicate.ts";

/** In sentences, either way. */
const NEARBY = 2;
/** In phrases. */
const FARTHEST_SUBJECT = 40;

const endsInPast = ({ phrases }: ParsedSentence) => phrases.at(-1)?.auxiliaries.includes("た");
const isSpoken = ({ phrases }: ParsedSentence) => phrases[0]?.opens > 0 && phrases.some(isQuotedPredicate);
const isQuotedPredicate = ({ isQuoted, wordClass }: ParsedPhrase) => isQuoted && !wordClass.endsWith("noun");

function narrationOf({ sentence: { index } }: ParsedPhrase, { sentences }: Parse): string {
  const nearby = sentences.slice(Math.max(index - NEARBY, 0), index + NEARBY + 1);
  if (nearby.some(isSpoken)) return "speech";
  const past = nearby.filter(endsInPast).length;
  return past === 0 ? "present" : 2 * past > nearby.length ? "past" : "mixed";
}

function lastPersonOf({ id }: ParsedPhrase, { phrases }: Parse): string {
  const person = phrases
    .slice(Math.max(id - FARTHEST_SUBJECT, 0), id)
    .findLast(({ category, particle }) => /^(人|動物)$/.test(category) && /^[はがも]$/.test(particle));
  if (!person) return "none";
  if (/^(私|わたし|わたくし|僕|ぼく|俺|おれ|自分)$/.test(person.lemma)) return "writer";
  return person.particle === "が" ? "subject" : "topic";
}

/** What tells a story, whose omitted subject is a character, from a web page, where it is the writer. */
export const STORY: AttributeTable<InDocument> = {
  narration: {
    group: "style",
    read: ({ phrase, parse }) => narrationOf(phrase, parse),
    says: {
      speech: ["a nearby sentence opens with quoted speech", "近くに会話で始まる文がある"],
      past: ["most nearby sentences are in the past tense", "近くの文の多くは過去形"],
      mixed: ["some nearby sentences are in the past tense", "近くの文の一部は過去形"],
      present: ["no nearby sentence is in the past tense", "近くに過去形の文がない"],
    },
  },
  lastPerson: {
    group: "style",
    read: ({ phrase, parse }) => lastPersonOf(phrase, parse),
    says: {
      writer: ["the last person with は, が or も was a word for “I”", "直前の「は・が・も」の人物は一人称"],
      topic: ["a person or animal was lately marked with は or も", "直前に「は・も」の付いた人や動物がいる"],
      subject: ["a person or animal was lately marked with が", "直前に「が」の付いた人や動物がいる"],
      none: ["no person or animal was lately marked with は, が or も", "直前に「は・が・も」の付いた人や動物がいない"],
    },
  },
};
