import type { Token } from "./tokenizer.ts";

/** A letter of an alphabet, whose words need their spaces. */
const LETTER = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hangul}]/u.source;

/** One space stays between such words, and in a face, where a combining mark follows it. */
const SPACE = new RegExp(`(?!(?<=${LETTER}[.,:]?)\\s+${LETTER})\\s(?![\\p{M}ﾞﾟ])`, "gu");

/** Japanese needs no spaces, so a sentence is read without them: 花子 が New York で as 花子がNew Yorkで. */
export const withoutSpaces = (text: string) => text.replace(SPACE, "");

const spacesIn = (text: string) => new Set(Array.from(text.matchAll(SPACE), ({ index }) => index));

/** The same, cut into phrases at `ends`. Whether a space stays may depend on the next phrase. */
export function phrasesWithoutSpaces(text: string, ends: readonly number[]): string[] {
  const spaces = spacesIn(text);
  return ends.map((end, i) => {
    const start = ends[i - 1] ?? 0;
    return text.slice(start, end).replace(/\s/g, (space, at) => (spaces.has(start + at) ? "" : space));
  });
}

/** Each space is a word by itself, as KNP has no spelling for one inside a word. */
const spaceToken = (surface: string): Token => ({
  surface,
  lemma: " ",
  reading: undefined,
  tag: "記号,空白",
  pos: "記号",
  form: "*",
  type: "*",
});

/**
 * Puts the spaces of `text` back among the tokens of each phrase, which were read without them. A space goes with the
 * phrase before it, unless `ends`, the phrases' ends in `text`, say otherwise.
 */
export function withSpaces(
  text: string,
  phrases: readonly (readonly Token[])[],
  ends?: readonly number[],
): readonly (readonly Token[])[] {
  const spaces = spacesIn(text);
  if (spaces.size === 0) return phrases;
  let at = 0;
  return phrases.map((tokens, i) => {
    const spaced: Token[] = [];
    const takeSpaces = () => {
      while (spaces.has(at) && at !== ends?.[i]) spaced.push(spaceToken(text[at++]));
    };
    takeSpaces();
    for (const token of tokens) {
      for (let rest = token.surface; rest !== ""; takeSpaces()) {
        let length = 1;
        while (length < rest.length && !spaces.has(at + length)) length++;
        const surface = rest.slice(0, length);
        const lemma = surface.normalize("NFKC");
        spaced.push(surface === token.surface ? token : { ...token, surface, lemma, reading: undefined });
        rest = rest.slice(length);
        at += length;
      }
    }
    return spaced;
  });
}
