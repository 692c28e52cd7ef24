import type { Doc, Phrase, PlacedPhrase } from "../document/document.ts";
import { argumentName } from "../document/names.ts";

/** The phrases of a phrase's bunsetsu, up to and including that phrase. */
export function compoundOf(doc: Doc, { sentence, index }: PlacedPhrase): readonly Phrase[] {
  const { phrases, bunsetsu } = doc.sentences[sentence];
  const first = phrases.findLastIndex(({ id }, place) => place <= index && bunsetsu.some(({ start }) => start === id));
  return phrases.slice(Math.max(first, 0), index + 1);
}

/** A base phrase that is only a suffix or one character is named with the one before it: 依頼者, not 者. */
export function mentionName(doc: Doc, placed: PlacedPhrase): string {
  const own = argumentName(placed.phrase);
  if (own.length > 1 && placed.phrase.morphemes[0].pos !== "接尾辞") return own;
  const pair = compoundOf(doc, placed).slice(-2);
  return argumentName({ morphemes: pair.flatMap(({ morphemes }) => morphemes) });
}
