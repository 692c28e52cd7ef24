import type { Answer } from "../../core/analysis/cascade/trace.ts";
import type { PhraseId } from "../../core/document/document.ts";
import { CASES, type Slot } from "../../core/document/relation.ts";
import { NO_FOCUS } from "../route/fields/document.ts";
import { amend, useRoute, visit } from "../route/navigation.ts";
import type { OverlaySlot, Sheet } from "./document-index.ts";
import { isView, presentSheet, rivalOf, selectedSlot, useView } from "./view.ts";

export type Direction = 1 | -1;

/** Reads the slot from the route and not from the view, so that keys pressed in haste all count. */
export function presentSelection() {
  const sheet = presentSheet();
  const slot = sheet && selectedSlot(sheet, useRoute.getState());
  return sheet && slot && { sheet, slot };
}

export function selectSlot(slot: Slot, move = visit): void {
  const sheet = presentSheet();
  if (sheet) move({ ...NO_FOCUS, at: sheet.phrases.get(slot.predicate).start, case: slot.case });
}

export function selectSentence(index: number): void {
  const sheet = presentSheet();
  const phrases = sheet?.overlay.document.sentences[index].phrases ?? [];
  const last = phrases.at(-1);
  if (!sheet || !last) return;
  selectSlot(sheet.mostTelling(phrases.flatMap(({ id }) => sheet.slotsOf(id))) ?? { predicate: last.id, case: "ガ" });
}

export function askWhyNot(rival: Answer | undefined): void {
  amend({ ...NO_FOCUS, rival: typeof rival === "number" ? presentSheet()?.phrases.get(rival).start : rival });
}

/** A predicate is selected. Any other phrase, or with `asRival` any at all, is asked about until picked again. */
export function pickPhrase(id: PhraseId, asRival: boolean): void {
  const sheet = presentSheet();
  if (!sheet) return;
  const slot = sheet.mostTelling(sheet.slotsOf(id));
  if (slot && !asRival) selectSlot(slot);
  else askWhyNot(rivalOf(sheet, useRoute.getState()) === id ? undefined : id);
}

export const explainMatch = (match: number | undefined) => amend({ match });

/** Selects the next slot that passes `test`, and says whether there was one. */
export function stepSlot(direction: Direction, test: (slot: OverlaySlot, sheet: Sheet) => boolean): boolean {
  const selection = presentSelection();
  if (!selection) return false;
  const { sheet, slot: from } = selection;
  const rank = (slot: Slot) => sheet.phrases.get(slot.predicate).start * CASES.length + CASES.indexOf(slot.case);
  const ahead = sheet.overlay.slots.filter((slot) => (rank(slot) - rank(from)) * direction > 0 && test(slot, sheet));
  const next = ahead.at(direction > 0 ? 0 : -1);
  if (next) selectSlot(next, amend);
  return next !== undefined;
}

export function stepPhrase(direction: Direction): void {
  const selection = presentSelection();
  if (!selection) return;
  const { all, get } = selection.sheet.phrases;
  const next = all[all.indexOf(get(selection.slot.predicate)) + direction];
  if (next) selectSlot({ predicate: next.phrase.id, case: selection.slot.case }, amend);
}

export function stepCase(direction: Direction): void {
  const slot = presentSelection()?.slot;
  const next = slot && CASES[CASES.indexOf(slot.case) + direction];
  if (next) selectSlot({ predicate: slot.predicate, case: next }, amend);
}

/** Asks "why not?" of the candidates in order of rank. */
export function stepCandidate(direction: Direction): void {
  const { shown } = useView.getState();
  if (!isView(shown) || shown.mode === "blind" || typeof shown.inspection === "string") return;
  const ranked = shown.inspection.trace.candidates.map(({ answer }) => answer);
  const rank = ranked.indexOf(rivalOf(shown.sheet, useRoute.getState()) ?? ranked[0]);
  const next = ranked[Math.max(rank, 0) + direction];
  if (next !== undefined) askWhyNot(next);
}
