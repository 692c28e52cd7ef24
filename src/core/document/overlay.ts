import { type Doc, type PhraseId, phrasesOf } from "./document.ts";
import type { Relation } from "./relation.ts";

/**
 * Combines a file's own morphemes with a model's relations, and with the model's trees if it made them. The two
 * documents have the same phrases in the same order.
 */
export function overlay(file: Doc, predicted: Doc, withTrees: boolean): Doc {
  const own = phrasesOf(file).all;
  const ids = new Map(phrasesOf(predicted).all.map(({ phrase }, i) => [phrase.id, own[i].phrase.id]));
  const inFile = (id: PhraseId) => ids.get(id) as PhraseId;
  const headInFile = (head: PhraseId | null) => (head === null ? null : inFile(head));
  const relink = ({ target, ...relation }: Relation): Relation => ({
    ...relation,
    target: target.kind === "phrase" ? { ...target, phrase: inFile(target.phrase) } : target,
  });
  const sentences = file.sentences.map((sentence, s) => {
    const guess = predicted.sentences[s];
    const phrases = sentence.phrases.map((phrase, i) => {
      const { head, link, relations } = guess.phrases[i];
      return { ...phrase, ...(withTrees && { head: headInFile(head), link }), relations: relations.map(relink) };
    });
    const bunsetsu = guess.bunsetsu.map(({ start, head, link }) => ({
      start: inFile(start),
      head: headInFile(head),
      link,
    }));
    return { ...sentence, phrases, ...(withTrees && { bunsetsu }) };
  });
  return { ...file, sentences, convention: predicted.convention };
}
