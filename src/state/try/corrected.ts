import { sort } from "d3-array";
import type { Answer } from "../../core/analysis/cascade/trace.ts";
import { argumentType } from "../../core/document/document.ts";
import { CASES, type Filler, type Target } from "../../core/document/relation.ts";
import { LEFT_EMPTY, slotKey } from "../../core/inspection/overlay.ts";
import { DocumentIndex, type OverlaySlot } from "../document/document-index.ts";
import type { Route } from "../route/route.ts";
import { placeAnswers } from "./written-answers.ts";

/** A correction stands where a corpus has gold, so the tree and the inspector show it beside the model's answer. */
function goldFor(docIndex: DocumentIndex, slot: OverlaySlot, answer: Answer): OverlaySlot["gold"] {
  if (answer === "none") return { ...LEFT_EMPTY, outcome: slot.answer === "none" ? "excused" : "spurious" };
  const { phrases, entityOf } = docIndex;
  const target: Target =
    typeof answer === "string"
      ? { kind: "exophor", referent: answer }
      : { kind: "phrase", phrase: answer, text: docIndex.name(answer) };
  const agrees = entityOf(answer) === entityOf(slot.answer);
  return {
    relations: [{ label: slot.case, target }],
    accepted: agrees ? [answer, slot.answer as Filler] : [answer],
    required: true,
    optional: false,
    type: argumentType(phrases.get(slot.predicate), typeof answer === "string" ? answer : phrases.get(answer)),
    outcome: agrees ? "correct" : slot.answer === "none" ? "missed" : "wrong",
  };
}

/** Try's analysis with the user's corrections. In an exercise, the answers in its address replace the model's. */
export function withCorrections(
  analysed: DocumentIndex,
  { corrections, exercise }: Pick<Route, "corrections" | "exercise">,
) {
  if (corrections === undefined && exercise === undefined) return analysed;
  const answered: readonly OverlaySlot[] =
    exercise === undefined ? analysed.overlay.slots : placeAnswers(analysed, exercise);
  const slots = new Map(answered.map((slot) => [slotKey(slot), slot]));
  for (const correction of placeAnswers(analysed, corrections)) {
    const slot = slots.get(slotKey(correction)) ?? { ...correction, answer: "none" };
    slots.set(slotKey(slot), { ...slot, gold: goldFor(analysed, slot, correction.answer) });
  }
  const inOrder = sort(
    slots.values(),
    ({ predicate }) => predicate,
    (slot) => CASES.indexOf(slot.case),
  );
  return new DocumentIndex({ ...analysed.overlay, slots: inOrder });
}

/** In Try, the user's answer if there is one, and else the model's. */
export const finalAnswer = ({ answer, gold }: OverlaySlot): Answer => (gold ? (gold.accepted.at(0) ?? "none") : answer);
