import type { Doc, Phrase, PhraseId } from "../document/document.ts";
import { type Relation, roleOf } from "../document/relation.ts";
import { same } from "./edit.ts";
import { endOf, Layout } from "./layout.ts";

/**
 * Restores the original ids and order of relations wherever the user changed something and then changed it back.
 * Otherwise an export would rewrite lines whose meaning is the same. Phrases are matched by where they end.
 */
export function likeOriginal(original: Doc, doc: Doc): Doc {
  const byEnd = new Map(new Layout(original).pieces.phrase.map((piece) => [endOf(piece), piece.phrases[0]]));
  const twins = new Map(new Layout(doc).pieces.phrase.map((piece) => [piece.id, byEnd.get(endOf(piece))]));
  const idOf = (id: PhraseId) => twins.get(id)?.id ?? id;
  const headOf = (head: PhraseId | null) => (head === null ? null : idOf(head));
  const relinked = ({ target, ...relation }: Relation): Relation => ({
    ...relation,
    target: target.kind === "phrase" ? { ...target, phrase: idOf(target.phrase) } : target,
  });
  const restored = (phrase: Phrase): Phrase => ({
    ...phrase,
    id: idOf(phrase.id),
    head: headOf(phrase.head),
    relations: inOrderOf(twins.get(phrase.id)?.relations ?? [], phrase.relations.map(relinked)),
  });
  const sentences = doc.sentences.map((sentence) => ({
    ...sentence,
    phrases: sentence.phrases.map(restored),
    bunsetsu: sentence.bunsetsu.map((each) => ({ ...each, start: idOf(each.start), head: headOf(each.head) })),
  }));
  return { ...doc, sentences };
}

function inOrderOf(original: readonly Relation[], relations: readonly Relation[]): readonly Relation[] {
  const byRole = (all: readonly Relation[]) => all.toSorted((a, b) => roleOf(a.label).localeCompare(roleOf(b.label)));
  return same(byRole(original), byRole(relations)) ? original : relations;
}
