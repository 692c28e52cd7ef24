import type { PhraseId } from "../../core/document/document.ts";
import type { Case } from "../../core/document/relation.ts";
import { argumentsOf, type DocumentIndex, type Owner } from "../../state/document/document-index.ts";
import type { View } from "../../state/document/view.ts";
import type { Mark } from "./marks.ts";

/** What both views of a tree are drawn from. */
export interface TreeProps {
  readonly view: View;
  readonly sentence: number;
  readonly marks: ReadonlyMap<PhraseId, Mark>;
  readonly morphemes: boolean;
}

/** Each phrase's head, as its place in the sentence. */
export const headsOf = (docIndex: DocumentIndex, sentence: number) =>
  docIndex.overlay.document.sentences[sentence].phrases.map(({ head }) =>
    head === null ? null : docIndex.phrases.get(head).index,
  );

/** A line from the selected predicate to one of its arguments. Only the selected case's lines have a role. */
export interface ArgumentLine {
  readonly target: number;
  readonly sources: readonly [number];
  readonly case: Case;
  readonly role?: Owner;
}

/** Lines stay within the sentence, as an antecedent beyond it is pinned. A phrase gets one, the selected case's first. */
export function argumentLines({ docIndex, slot: selected }: View): ArgumentLine[] {
  const predicate = docIndex.phrases.get(selected.predicate);
  const lines = new Map<number, ArgumentLine>();
  for (const slot of [...docIndex.slotsOf(selected.predicate).filter((each) => each !== selected), selected]) {
    for (const { phrase, role } of argumentsOf(slot)) {
      const { sentence, index: target } = docIndex.phrases.get(phrase);
      if (sentence !== predicate.sentence || target === predicate.index) continue;
      const line = { target, sources: [predicate.index] as const, case: slot.case };
      if (slot === selected) lines.set(target, { ...line, role });
      // The other cases' lines are grey and cannot say whose they are, so the model's errors are left out.
      else if (role !== "model" || !docIndex.overlay.annotated) lines.set(target, line);
    }
  }
  return [...lines.values()].sort((a, b) => Number(a.role !== undefined) - Number(b.role !== undefined));
}
