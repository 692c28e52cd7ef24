import type { PhraseId } from "../../core/document/document.ts";
import type { Case } from "../../core/document/relation.ts";
import { argumentsOf, type Role, type Sheet } from "../../state/sheet.ts";
import type { View } from "../../state/view.ts";
import type { Mark } from "./marks.ts";

/** What both views of a tree are drawn from. */
export interface TreeProps {
  readonly view: View;
  readonly sentence: number;
  readonly marks: ReadonlyMap<PhraseId, Mark>;
  readonly morphemes: boolean;
}

/** Each phrase's head, as its place in the sentence. */
export const headsOf = (sheet: Sheet, sentence: number) =>
  sheet.overlay.document.sentences[sentence].phrases.map(({ head }) =>
    head === null ? null : sheet.phrases.get(head).index,
  );

/** A line from the selected predicate to one of its arguments. Only the selected case's lines have a role. */
export interface ArgumentLine {
  readonly target: number;
  readonly sources: readonly [number];
  readonly case: Case;
  readonly role?: Role;
}

/** Lines stay within the sentence. An antecedent beyond it is pinned instead. */
export function argumentLines({ sheet, slot: selected }: View): ArgumentLine[] {
  const predicate = sheet.phrases.get(selected.predicate);
  return sheet.slotsOf(selected.predicate).flatMap((slot) =>
    argumentsOf(slot).flatMap(({ phrase, role }): ArgumentLine[] => {
      const { sentence, index } = sheet.phrases.get(phrase);
      const isSelected = slot.case === selected.case;
      // Of the other cases only one side is drawn: gold, if there is any.
      const shown = isSelected || role !== "model" || !sheet.overlay.annotated;
      if (!shown || sentence !== predicate.sentence || index === predicate.index) return [];
      return [{ target: index, sources: [predicate.index], case: slot.case, role: isSelected ? role : undefined }];
    }),
  );
}
