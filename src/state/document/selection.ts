import type { Answer } from "../../core/analysis/cascade/trace.ts";
import type { PhraseId } from "../../core/document/document.ts";
import { isVerbal } from "../../core/document/gold.ts";
import { CASES, type Slot } from "../../core/document/relation.ts";
import type { NounSlot } from "../../core/inspection/overlay.ts";
import { NO_SLOT_DETAIL } from "../route/fields/document.ts";
import { amend, useRoute, visit } from "../route/navigation.ts";
import { type DocumentIndex, isWrong, type OverlaySlot } from "./document-index.ts";
import { turnPage } from "./pages.ts";
import { presentDocument, presentView, rivalOf, selectedSlot } from "./view.ts";

export type Direction = 1 | -1;

/** Reads the slot from the route and not from the view, so that keys pressed in haste all count. */
export function presentSelection() {
  const docIndex = presentDocument();
  const slot = docIndex && selectedSlot(docIndex, useRoute.getState());
  return docIndex && slot && { docIndex, slot };
}

export function selectSlot(slot: Slot, move = visit): void {
  const docIndex = presentDocument();
  if (docIndex) move({ ...NO_SLOT_DETAIL, at: docIndex.phrases.get(slot.predicate).start, case: slot.case });
}

export function selectNounSlot({ predicate, case: relation }: NounSlot): void {
  const docIndex = presentDocument();
  if (docIndex) visit({ ...NO_SLOT_DETAIL, at: docIndex.phrases.get(predicate).start, relation });
}

export function selectSentence(index: number): void {
  const docIndex = presentDocument();
  const phrases = docIndex?.overlay.document.sentences[index].phrases ?? [];
  const last = phrases.at(-1);
  if (!docIndex || !last) return;
  selectSlot(
    docIndex.bestSlot(phrases.flatMap(({ id }) => docIndex.slotsOf(id))) ?? { predicate: last.id, case: "ガ" },
  );
}

export function askWhyNot(rival: Answer | undefined): void {
  amend({ ...NO_SLOT_DETAIL, rival: typeof rival === "number" ? presentDocument()?.phrases.get(rival).start : rival });
}

/**
 * Selects a predicate, and toggles "why not this one?" for a noun. An event noun such as 電話 is both, and counts as a noun
 * unless it has an error to show. `shifted` does the other of the two.
 */
export function pickPhrase(id: PhraseId, shifted: boolean): void {
  const docIndex = presentDocument();
  if (!docIndex) return;
  const slot = docIndex.bestSlot(docIndex.slotsOf(id));
  const isPredicate = slot && (isWrong(slot) || isVerbal(docIndex.overlay.document, docIndex.phrases.get(id)));
  if (slot && isPredicate !== shifted) selectSlot(slot);
  else askWhyNot(rivalOf(docIndex, useRoute.getState()) === id ? undefined : id);
}

export const explainMatch = (match: number | undefined) => amend({ match });

/** Selects the next slot that passes `test`, and says whether there was one. */
export function stepSlot(direction: Direction, test: (slot: OverlaySlot, docIndex: DocumentIndex) => boolean): boolean {
  const selection = presentSelection();
  if (!selection) return false;
  const { docIndex, slot: from } = selection;
  const rank = (slot: Slot) => docIndex.phrases.get(slot.predicate).start * CASES.length + CASES.indexOf(slot.case);
  const ahead = docIndex.overlay.slots.filter(
    (slot) => (rank(slot) - rank(from)) * direction > 0 && test(slot, docIndex),
  );
  const next = ahead.at(direction > 0 ? 0 : -1);
  if (next) selectSlot(next, amend);
  return (
    next !== undefined ||
    turnPage(direction, ({ docIndex }) => {
      const nearest = docIndex.overlay.slots.filter((slot) => test(slot, docIndex)).at(direction > 0 ? 0 : -1);
      if (nearest) selectSlot(nearest, amend);
    })
  );
}

export function stepPhrase(direction: Direction): void {
  const selection = presentSelection();
  if (!selection) return;
  const { all, get } = selection.docIndex.phrases;
  const next = all[all.indexOf(get(selection.slot.predicate)) + direction];
  const end = selection.docIndex.overlay.page?.end ?? Infinity;
  if (next && next.sentence < end) selectSlot({ predicate: next.phrase.id, case: selection.slot.case }, amend);
  else turnPage(direction);
}

export function stepCase(direction: Direction): void {
  const slot = presentSelection()?.slot;
  const next = slot && CASES[CASES.indexOf(slot.case) + direction];
  if (next) selectSlot({ predicate: slot.predicate, case: next }, amend);
}

/** Asks "why not?" of the candidates in order of rank. */
export function stepCandidate(direction: Direction): void {
  const shown = presentView();
  if (!shown || shown.mode === "blind" || typeof shown.inspection === "string") return;
  const ranked = shown.inspection.trace.candidates.map(({ answer }) => answer);
  const rank = ranked.indexOf(rivalOf(shown.docIndex, useRoute.getState()) ?? ranked[0]);
  const next = ranked[Math.max(rank, 0) + direction];
  if (next !== undefined) askWhyNot(next);
}
