import { sum } from "d3-array";
import { type ChangeObject, diffChars } from "diff";
import type { Answer } from "../../core/analysis/cascade/trace.ts";
import { documentText, type PhraseId } from "../../core/document/document.ts";
import type { DocumentIndex, OverlaySlot } from "../document/document-index.ts";

export type TextEdit = readonly ChangeObject<string>[];

/** Beyond so many changed characters it is another text, and not an edit. */
const LONGEST_EDIT = 200;
const SMALLEST_SHIFT = 0.1;

export const editBetween = (before: string, after: string): TextEdit | undefined =>
  diffChars(before, after, { maxEditLength: LONGEST_EDIT });

/** Where a character stands after an edit, unless the edit removed it. */
export function offsetAfter(edit: TextEdit, offset: number): number | undefined {
  let [before, after] = [0, 0];
  for (const { value, added, removed } of edit) {
    if (!added && offset < before + value.length) return removed ? undefined : after + offset - before;
    if (!added) before += value.length;
    if (!removed) after += value.length;
  }
  return undefined;
}

/** One slot in two analyses. Each side has its own document's ids. */
interface SlotChange {
  /** Absent if the predicate is new. */
  readonly before?: OverlaySlot;
  readonly after: OverlaySlot;
}

export interface Changes {
  readonly edit: TextEdit;
  readonly answers: readonly SlotChange[];
  /** Arguments that stayed but won by more or by less, the largest shift first. */
  readonly margins: readonly Required<SlotChange>[];
}

/** Undefined if the texts are the same, or too unlike to compare. */
export function changesBetween(before: DocumentIndex, after: DocumentIndex): Changes | undefined {
  const edit = editBetween(documentText(before.overlay.document), documentText(after.overlay.document));
  if (!edit?.some(({ added, removed }) => added || removed)) return undefined;
  const [kept, added, removed] = [
    edit.filter((part) => !part.added && !part.removed),
    edit.filter((part) => part.added),
    edit.filter((part) => part.removed),
  ].map((parts) => sum(parts, ({ value }) => value.length));
  if (kept < Math.min(added, removed)) return undefined;
  const carry = (id: PhraseId) => {
    const offset = offsetAfter(edit, before.phrases.get(id).start);
    return offset === undefined ? undefined : after.phraseAt(offset)?.phrase.id;
  };
  const carryAnswer = (answer: Answer) => (typeof answer === "number" ? carry(answer) : answer);
  const earlierPredicates = new Map(before.overlay.slots.map(({ predicate }) => [carry(predicate), predicate]));

  const answers: SlotChange[] = [];
  const margins: Required<SlotChange>[] = [];
  for (const { phrase } of after.phrases.all) {
    const predicate = earlierPredicates.get(phrase.id);
    const earlier = predicate === undefined ? [] : before.slotsOf(predicate);
    for (const name of new Set([...after.slotsOf(phrase.id), ...earlier].map((slot) => slot.case))) {
      const was = earlier.find((slot) => slot.case === name);
      const now = after.slot({ predicate: phrase.id, case: name });
      const carried = carryAnswer(was?.answer ?? "none");
      if (carried === undefined || after.entityOf(carried) !== after.entityOf(now.answer))
        answers.push({ before: was, after: now });
      else if (was && now.answer !== "none") margins.push({ before: was, after: now });
    }
  }
  const shift = (change: Required<SlotChange>) => Math.abs((change.after.margin ?? 0) - (change.before.margin ?? 0));
  const shifted = margins.filter((change) => shift(change) >= SMALLEST_SHIFT);
  return { edit, answers, margins: shifted.sort((a, b) => shift(b) - shift(a)) };
}
