import { sort } from "d3-array";
import { LINKS, type PhraseId } from "../../core/document/document.ts";
import { hasNoun } from "../../core/document/juman.ts";
import type { Slot } from "../../core/document/relation.ts";
import type { Action } from "../../core/edits/actions.ts";
import { enqueue, enqueueAsync } from "../app/input-queue.ts";
import { notify } from "../app/notifications.ts";
import { after } from "../commands/command.ts";
import { pickPhrase, selectSlot } from "../document/selection.ts";
import { presentDocument } from "../document/view.ts";
import { gapsOf, recutting } from "./boundaries.ts";
import { apply, typed, withFocus } from "./change.ts";
import { EXOPHOR_KEYS, fillingOf, fillWith } from "./filling.ts";
import { type Focus, presentMode, selectRole, settledFocus, startEditing } from "./focus.ts";
import { hintsOf, LETTERS } from "./hints.ts";
import { type Grain, type Purpose, presentPicking, setPicking, stopPicking, useGrain } from "./purpose.ts";

/** The exophors keep their keys while a filler is being picked. */
const FILLER_LETTERS = [...LETTERS].filter((letter) => !Object.values(EXOPHOR_KEYS).includes(letter)).join("");

/** The likeliest first, since they get the shortest hints. */
function choicesFor({ kind }: Purpose, { layout, phrase }: Focus): number[] {
  if (kind === "boundary") return gapsOf(layout, phrase);
  const others = layout.pieces.phrase.filter((each) => each !== phrase);
  if (kind === "head")
    return others.filter(({ sentence, at }) => sentence === phrase.sentence && at > phrase.at).map(({ at }) => at);
  const ranked = sort(
    others,
    (each) => each.sentence > phrase.sentence,
    (each) => !hasNoun(each.phrases[0]),
    (each) => Math.abs(each.at - phrase.at),
  );
  return ranked.map(({ at }) => at);
}

/** Puts a hint on every choice. `select` first moves the selection. */
export function startPicking(purpose: Purpose, select?: (from: Focus) => void): void {
  enqueueAsync(async () => {
    startEditing();
    const from = await settledFocus();
    if (from) select?.(from);
    const focus = await settledFocus();
    if (!focus) return;
    const choices = choicesFor(purpose, focus);
    const isFiller = purpose.kind !== "head" && purpose.kind !== "boundary";
    const hints = hintsOf(choices.length, isFiller ? FILLER_LETTERS : LETTERS);
    setPicking({ purpose, hints: new Map(choices.map((at, i) => [at, hints[i]])), typed: "" });
    notify(undefined);
  });
}

/** One more filler for a role of the selected phrase, or its first. */
export const pickForRole = (label: string) =>
  startPicking({ kind: "add" }, ({ phrase }) => selectRole(phrase.at, label));

export const pickHeadOf = (predicate: PhraseId) =>
  startPicking({ kind: "head", unit: "phrase" }, ({ view }) => selectSlot({ predicate, case: view.slot.case }));

export const pickBoundary = (grain: Grain) => startPicking({ kind: "boundary" }, () => useGrain.setState({ grain }));

function actionsFor(focus: Focus, at: number): Action[] {
  const [{ purpose }, { grain }] = [presentPicking(), useGrain.getState()];
  if (purpose?.kind === "boundary") return recutting(focus.layout, at, grain);
  if (purpose?.kind === "head") return [{ kind: "attach", at: focus.phrase.at, unit: purpose.unit, head: at }];
  return [fillingOf(focus, at)];
}

const pick = (at: number) => withFocus((focus) => apply(focus, typed(...actionsFor(focus, at))));

const SCROLL_PIXELS = 80;

/** Says whether the key was part of a hint, scrolled to other hints, or cancelled the picking. */
export function pickByKey(chord: string): boolean {
  const picking = presentPicking();
  const { purpose, hints = [], typed: before } = picking;
  if (purpose && chord === "Escape") {
    stopPicking();
    return true;
  }
  if (picking.hints && (chord === "ArrowUp" || chord === "ArrowDown")) {
    document.querySelector(".prose .pane")?.scrollBy({ top: chord === "ArrowUp" ? -SCROLL_PIXELS : SCROLL_PIXELS });
    return true;
  }
  const letters = before + chord;
  const found = [...hints].find(([, hint]) => hint.startsWith(letters));
  if (found?.[1] === letters) pick(found[0]);
  else if (found) setPicking({ ...picking, typed: letters });
  else if (before) setPicking({ ...picking, typed: "" });
  // A mistyped hint must not be taken for a command, though an exophor's key may be.
  const isLetter = chord.length === 1 && (purpose?.kind === "head" ? LETTERS : FILLER_LETTERS).includes(chord);
  return Boolean(found || before) || (isLetter && presentPicking().hints !== undefined);
}

/** While editing, a click on a slot asks for its filler, so that correcting is click, then click. */
export function clickSlot(slot: Slot): void {
  enqueue(() => {
    selectSlot(slot);
    if (presentMode() !== "inspect") setPicking({ purpose: { kind: "fill" }, typed: "" });
  });
}

/** While editing, a phrase is the answer to what is being picked, and with Shift it fills the selected slot at once. */
export function clickPhrase(id: PhraseId, shifted: boolean): void {
  const docIndex = presentDocument();
  if (!docIndex || presentMode() === "inspect") {
    pickPhrase(id, shifted);
    return;
  }
  const { start } = docIndex.phrases.get(id);
  const slot = docIndex.bestSlot(docIndex.slotsOf(id)) ?? { predicate: id, case: "ガ" };
  enqueue(() => {
    const { purpose } = presentPicking();
    if (purpose && purpose.kind !== "boundary") pick(start);
    else if (shifted) fillWith(start);
    else selectSlot(slot);
  });
}

export const stepLink = () =>
  withFocus((focus) => {
    const { at, link } = focus.phrase;
    return apply(focus, typed({ kind: "attach", at, link: after(LINKS, link) }));
  });
