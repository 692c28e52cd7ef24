import { type Doc, type PhraseId, phraseId, type Sentence } from "./document.ts";

/** Renumbers phrase ids from 0 in reading order, as a freshly read file has them. Splits and merges break that order. */
export function renumbered(doc: Doc): Doc {
  const ids = doc.sentences.flatMap(({ phrases }) => phrases.map(({ id }) => id));
  if (ids.every((id, place) => id === place)) return doc;
  const places = new Map(ids.map((id, place) => [id, place]));
  const moved = (id: PhraseId) => phraseId(places.get(id) as number);
  return { ...doc, sentences: doc.sentences.map((sentence) => withIds(sentence, moved)) };
}

/** The sentence with each phrase id in it `moved`. */
export function withIds(sentence: Sentence, moved: (id: PhraseId) => PhraseId): Sentence {
  const movedHead = (head: PhraseId | null) => (head === null ? null : moved(head));
  return {
    ...sentence,
    phrases: sentence.phrases.map((phrase) => ({
      ...phrase,
      id: moved(phrase.id),
      head: movedHead(phrase.head),
      relations: phrase.relations.map(({ target, ...relation }) => ({
        ...relation,
        target: target.kind === "phrase" ? { ...target, phrase: moved(target.phrase) } : target,
      })),
    })),
    bunsetsu: sentence.bunsetsu.map((each) => ({ ...each, start: moved(each.start), head: movedHead(each.head) })),
  };
}
