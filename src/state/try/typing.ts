import { create } from "zustand";
import { presentView, type View } from "../document/view.ts";
import { NO_SELECTION, NO_SLOT_DETAIL } from "../route/fields/document.ts";
import { amend, useRoute, visit } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";
import { editBetween, offsetAfter, type TextEdit } from "./analysis-diff.ts";
import { type Example, textOf } from "./examples.ts";
import { readAnswers, writeAnswers } from "./written-answers.ts";

/** In characters. Try keeps its text in the address, and analyses all of it at each key. */
export const LONGEST_TEXT = 10_000;

/** Keys closer together than this are one edit, so that は → が is not compared with the moment between the two. */
const PAUSE_MS = 3000;

interface Typing {
  /** The analysis before the latest edit. */
  readonly before?: View;
  /** What the edit led to. Once the route has another text or model, there is nothing to compare. */
  readonly after?: Pick<Route, "text" | "model">;
}

export const useTyping = create<Typing>(() => ({}));

export const isLatestEdit = ({ after }: Typing, { text, model }: Route) =>
  after !== undefined && after.text === text && after.model === model;

let lastKey = -Infinity;

/** The text as offsets count it: without line ends or blank lines. */
const analysedText = (text: string) => text.replace(/^\s*$|[\r\n]/gm, "");

/** Moves corrections with the text, and drops any whose predicate or answer the edit removed. */
const correctionsAfter = (edit: TextEdit, corrections: string | undefined) =>
  writeAnswers(
    readAnswers(corrections).flatMap((each) => {
      const at = offsetAfter(edit, each.at);
      const answer = typeof each.answer === "number" ? offsetAfter(edit, each.answer) : each.answer;
      return at === undefined || answer === undefined ? [] : { ...each, at, answer };
    }),
  );

/** While an input method is `composing`, the edit goes on but its text is not yet analysed. */
export function editText(text: string, composing: boolean): void {
  const route = useRoute.getState();
  const continues = performance.now() - lastKey < PAUSE_MS && isLatestEdit(useTyping.getState(), route);
  lastKey = performance.now();
  const settled = !composing && text.length <= LONGEST_TEXT;
  const before = continues ? useTyping.getState().before : presentView();
  useTyping.setState({ before, after: { text: settled ? text : route.text, model: route.model } });
  if (!settled) return;

  const edit = editBetween(analysedText(textOf(route)), analysedText(text));
  const at = edit && route.at !== undefined ? offsetAfter(edit, route.at) : undefined;
  const corrections = edit && correctionsAfter(edit, route.corrections);
  amend({ ...NO_SELECTION, text, corrections, ...(at !== undefined && { at, case: route.case }) });
}

export const showExample = ({ text, answers: [first] }: Example) =>
  visit({ ...NO_SLOT_DETAIL, text, at: first.at, case: first.case, corrections: undefined });
