import { sort } from "d3-array";
import { create } from "zustand";
import type { Answer } from "../../core/analysis/cascade/trace.ts";
import { slotKey } from "../../core/inspection/overlay.ts";
import { type DocumentIndex, type OverlaySlot, spokenRank } from "../document/document-index.ts";
import { selectSlot } from "../document/selection.ts";
import type { View } from "../document/view.ts";
import { nameOfModel } from "../models/stored.ts";
import { NO_SLOT_DETAIL } from "../route/fields/document.ts";
import { amend, useRoute, visit } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";
import { finalAnswer } from "./corrected.ts";
import { textOf } from "./examples.ts";
import { writeAnswers, writtenOf } from "./written-answers.ts";

/** A φ that the teacher has struck out is not asked. */
export const isBlank = (docIndex: DocumentIndex, slot: OverlaySlot) =>
  docIndex.hasZeroPronoun(slot) && finalAnswer(slot) !== "none";

export const blanksOf = (docIndex: DocumentIndex) =>
  sort(
    docIndex.overlay.slots.filter((slot) => isBlank(docIndex, slot)),
    ({ predicate }) => predicate,
    spokenRank,
  );

/** A student's work. It is no part of the address, so the link that they pass on is still the empty exercise. */
export interface Attempt {
  readonly exercise?: string;
  /** By `slotKey`. */
  readonly choices: Readonly<Record<string, Answer | undefined>>;
  readonly showsKey: boolean;
}

const FRESH: Attempt = { choices: {}, showsKey: false };

const useLastAttempt = create<Attempt>(() => FRESH);

const exerciseOf = ({ text, exercise, corrections }: Route) => JSON.stringify([text, exercise, corrections]);

export function useAttempt(): Attempt {
  const exercise = useRoute(exerciseOf);
  return useLastAttempt((attempt) => (attempt.exercise === exercise ? attempt : FRESH));
}

const update = (attempt: Attempt) => useLastAttempt.setState({ ...attempt, exercise: exerciseOf(useRoute.getState()) });

export const showKey = (attempt: Attempt) => update({ ...attempt, showsKey: true });
export const startAgain = () => update(FRESH);

/** Fills the selected blank, and moves on to one that is still empty. */
export function choose({ docIndex, slot }: View, attempt: Attempt, answer: Answer): void {
  if (attempt.showsKey || !isBlank(docIndex, slot)) return;
  const choices = { ...attempt.choices, [slotKey(slot)]: answer };
  update({ ...attempt, choices });
  selectSlot(blanksOf(docIndex).find((blank) => choices[slotKey(blank)] === undefined) ?? slot, amend);
}

/** Any mention of the key's entity is right. */
export const isRight = ({ entityOf }: DocumentIndex, blank: OverlaySlot, choice: Answer | undefined) =>
  choice !== undefined && entityOf(choice) === entityOf(finalAnswer(blank));

export function startExercise({ docIndex, source }: View): void {
  const blanks = blanksOf(docIndex).map((blank) => writtenOf(docIndex, blank));
  const [{ at, case: name }] = blanks;
  const text = textOf(useRoute.getState());
  visit({ ...NO_SLOT_DETAIL, text, at, case: name, exercise: writeAnswers(blanks), key: nameOfModel(source.model) });
}

export const leaveExercise = () => visit({ exercise: undefined, key: undefined });
