import { type Doc, type Phrase, type PlacedPhrase, phraseText } from "../document/document.ts";
import { argumentName } from "../document/names.ts";

/** The phrases of a phrase's bunsetsu, up to and including that phrase. */
export function compoundOf(doc: Doc, { sentence, index }: PlacedPhrase): readonly Phrase[] {
  const { phrases, bunsetsu } = doc.sentences[sentence];
  const first = phrases.findLastIndex(({ id }, place) => place <= index && bunsetsu.some(({ start }) => start === id));
  return phrases.slice(Math.max(first, 0), index + 1);
}

/** The whole compound that ends in a phrase: 見積書, not 書. */
export function mentionName(doc: Doc, placed: PlacedPhrase): string {
  const compound = compoundOf(doc, placed);
  // The parenthesis of 東京（とうきょう）大学 would end the name too early.
  const earlier = compound.slice(0, -1).map((phrase) => phraseText(phrase).replace(/[（(].*[）)]|[「『」』]/g, ""));
  const name = argumentName(placed.phrase);
  return (earlier.join("").trimStart() + name).trim() || name;
}
