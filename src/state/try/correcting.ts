import type { Answer } from "../../core/analysis/cascade/trace.ts";
import type { View } from "../document/view.ts";
import { NO_SLOT_DETAIL } from "../route/fields/document.ts";
import { useRoute, visit } from "../route/navigation.ts";
import { textOf } from "./examples.ts";
import { readAnswers, writeAnswers, writtenOf } from "./written-answers.ts";

/** Gives the selected slot the user's answer, or without one takes the correction back. */
export function correct({ docIndex, slot }: View, answer: Answer | undefined): void {
  const route = useRoute.getState();
  const others = readAnswers(route.corrections).filter(
    (each) => each.case !== slot.case || docIndex.phraseAt(each.at)?.phrase.id !== slot.predicate,
  );
  const written = writtenOf(docIndex, { ...slot, answer: answer ?? "none" });
  const corrections = writeAnswers(answer === undefined ? others : [...others, written]);
  visit({ ...NO_SLOT_DETAIL, text: textOf(route), at: written.at, case: slot.case, corrections });
}
