import {
  argumentType,
  type Doc,
  documentText,
  type PlacedPhrase,
  phrasesOf,
  phraseText,
  sentenceText,
} from "../document/document.ts";
import { type Relation, targetText } from "../document/relation.ts";

/** The document with places in it instead of ids. Sentences, phrases and bunsetsu count from 0. */
export function toJson(doc: Doc) {
  const phrases = phrasesOf(doc);
  const relationOf = (from: PlacedPhrase, { label, mode, target }: Relation) => {
    const place = target.kind === "phrase" ? phrases.get(target.phrase) : undefined;
    const type = place ? argumentType(from, place) : target.kind === "exophor" ? "EXO" : null;
    return {
      label,
      mode,
      type,
      target: targetText(target),
      sentence: place?.sentence ?? null,
      phrase: place?.index ?? null,
    };
  };
  let offset = 0;
  /** In code points, as Python counts. */
  const spanOf = (text: string) => {
    const start = offset;
    offset += [...text].length;
    return { start, end: offset };
  };
  const sentences = doc.sentences.map((sentence) => {
    const starts = new Set(sentence.bunsetsu.map(({ start }) => start));
    let bunsetsu = -1;
    return {
      id: sentence.id,
      text: sentenceText(sentence),
      parenthesis: sentence.parenthesis,
      speaker: sentence.speaker,
      phrases: sentence.phrases.map((phrase) => ({
        text: phraseText(phrase),
        ...spanOf(phraseText(phrase)),
        bunsetsu: starts.has(phrase.id) ? ++bunsetsu : bunsetsu,
        head: phrase.head === null ? null : phrases.get(phrase.head).index,
        link: phrase.link,
        morphemes: phrase.morphemes,
        relations: phrase.relations.map((relation) => relationOf(phrases.get(phrase.id), relation)),
        memo: phrase.memo,
      })),
    };
  });
  return { id: doc.id, convention: doc.convention, text: documentText(doc), sentences };
}
