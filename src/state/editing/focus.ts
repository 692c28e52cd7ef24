import type { PhraseId } from "../../core/document/document.ts";
import { caseOf, isCase, roleOf } from "../../core/document/relation.ts";
import type { Tag } from "../../core/edits/edit.ts";
import { Layout, type Piece, relationsOf, rolesOf } from "../../core/edits/layout.ts";
import type { Pointer } from "../../core/edits/relations.ts";
import { coreOf } from "../../core/evaluation/align.ts";
import type { Worksheet } from "../../core/inspection/overlay.ts";
import type { Proposal } from "../../core/review/proposals.ts";
import type { DocumentIndex } from "../document/document-index.ts";
import { settledView, type View } from "../document/view.ts";
import { NO_SLOT_DETAIL } from "../route/fields/document.ts";
import { type Mode, modeOf } from "../route/fields/editing.ts";
import { amend, useRoute } from "../route/navigation.ts";
import { setBlind } from "./blind.ts";

/** What an edit is made to: the selected phrase as the file cuts it, and one of its roles. */
export interface Focus {
  readonly view: View;
  readonly worksheet: Worksheet;
  readonly layout: Layout;
  readonly phrase: Piece;
  readonly label: string;
  /** The phrase's relations in that role. */
  readonly fillers: readonly Tag[];
  readonly proposal?: Proposal;
}

/** A phrase of the analysis is named by its last content character, which means the same under any parse. */
export const pointerTo = (docIndex: DocumentIndex, filler: PhraseId | string): Pointer =>
  typeof filler === "string" ? filler : coreOf(docIndex.phrases.get(filler));

export const fillersOf = (layout: Layout, phrase: Piece, label: string) =>
  layout.tags(relationsOf(phrase), roleOf(label));

/** Undefined for text that is in no corpus. */
export function focusOf(view: View): Focus | undefined {
  const { docIndex, slot } = view;
  const { worksheet } = docIndex.overlay;
  if (!worksheet) return undefined;
  const layout = new Layout(worksheet.doc);
  const phrase = layout.holding("phrase", coreOf(docIndex.phrases.get(slot.predicate)));
  // The ガ slot also shows 判ガ.
  const roles = rolesOf(relationsOf(phrase)).filter((role) => caseOf(role) === slot.case);
  const label = view.label ?? (roles.includes(slot.case) ? slot.case : (roles[0] ?? slot.case));
  const proposal = worksheet.proposals.find((each) => each.at === phrase.at && each.label === roleOf(label));
  return { view, worksheet, layout, phrase, label, fillers: fillersOf(layout, phrase, label), proposal };
}

/** The focus, once the view has caught up with every key pressed so far. */
export async function settledFocus(): Promise<Focus | undefined> {
  const view = await settledView();
  return view && focusOf(view);
}

export function selectRole(at: number, label: string): void {
  amend({ ...NO_SLOT_DETAIL, at, ...(isCase(label) ? { case: label } : { label }) });
}

export const presentMode = () => modeOf(useRoute.getState());

export function setMode(mode: Mode): void {
  setBlind(mode === "blind");
  amend({ ...NO_SLOT_DETAIL, mode, ...(mode !== "inspect" && { parse: "file" }) });
}

export function startEditing(): void {
  if (presentMode() === "inspect") setMode("edit");
}
