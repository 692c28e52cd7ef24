import "../app/testing/browser.ts";
import fc from "fast-check";
import { expect, it } from "vitest";
import { CASES } from "../../core/document/relation.ts";
import { workers } from "../../worker/testing/site.ts";
import { threadsOf } from "../../worker/testing/threads.ts";
import { usePreferences } from "../app/preferences.ts";
import { openPage } from "../app/testing/page.ts";
import { reanalyse } from "../commands/shell.ts";
import { stepSalience, togglePlayback } from "../document/playback.ts";
import { pickPhrase, selectSlot } from "../document/selection.ts";
import { settledView } from "../document/view.ts";
import { useRoute, visit } from "../route/navigation.ts";
import { finalAnswer } from "./corrected.ts";
import { correct } from "./correcting.ts";
import { blanksOf, isRight, startExercise } from "./exercise.ts";
import { keepPassage } from "./keeping.ts";
import { editText } from "./typing.ts";
import { OUTSIDE, readAnswers, writeAnswers } from "./written-answers.ts";

const STORY = "花子は母と本を買った。すぐに読んだ。";

/** Node's channels hand a file over without its name. */
function namingFiles({ session, ...rest }) {
  const sessions = threadsOf((...given) => {
    const api = session(...given);
    const openFiles = (serial, name, [blob], ...more) => api.openFiles(serial, name, [new File([blob], name)], ...more);
    return { ...api, openFiles };
  });
  return { ...rest, sessions };
}

async function open(text: string, predicate: string) {
  await openPage(
    `#/try?${new URLSearchParams({ text, at: String(text.indexOf(predicate)), case: "ガ" })}`,
    namingFiles(workers()),
  );
  const view = await settledView();
  return { view, phrase: (word: string) => view.docIndex.phraseAt(text.indexOf(word)).phrase.id };
}

const answerIn = ({ docIndex, slot }) => docIndex.name(finalAnswer(slot));

it("reads back the answers that it writes, and passes over anything else", () => {
  const answer = fc.record({
    at: fc.nat(),
    case: fc.constantFrom(...CASES),
    answer: fc.oneof(fc.nat(), fc.constantFrom(...OUTSIDE)),
  });
  fc.assert(
    fc.property(fc.array(answer), (answers) => void expect(readAnswers(writeAnswers(answers))).toEqual(answers)),
    { seed: 1 },
  );
  expect(readAnswers("1.デ.2_x_3.ガ.誰か__4.ヲ.0")).toEqual([{ at: 4, case: "ヲ", answer: 0 }]);
});

it("carries a correction through an edit, until its noun is deleted", async () => {
  const { view, phrase } = await open(STORY, "読んだ");
  correct(view, phrase("母"));
  editText(`昨日、${STORY}`, false);
  expect(answerIn(await settledView())).toBe("母");
  editText(`昨日、${STORY.replace("母と", "")}`, false);
  expect(useRoute.getState().corrections).toBeUndefined();
});

it("gives an exercise the same blanks and key under any model, without a φ that was struck out", async () => {
  const { view, phrase } = await open(STORY, "読んだ");
  correct(view, phrase("母"));
  selectSlot({ ...view.slot, case: "ヲ" });
  correct(await settledView(), "none");
  selectSlot({ ...view.slot, case: "ニ" });
  correct(await settledView(), "読者");
  startExercise(await settledView());
  const { text, exercise, corrections } = useRoute.getState();

  await openPage(`#/try?${new URLSearchParams({ text, exercise, corrections, model: "paper" })}`);
  const { docIndex } = await settledView();
  const blanks = blanksOf(docIndex);
  expect(blanks.map((slot) => [slot.case, answerIn({ docIndex, slot })])).toEqual([
    ["ガ", "母"],
    ["ニ", "読者"],
  ]);
  expect([phrase("母"), phrase("花子"), undefined].map((choice) => isRight(docIndex, blanks[0], choice))).toEqual([
    true,
    false,
    false,
  ]);
});

it("keeps a passage with its corrections as edits, and the model's answers as proposals", async () => {
  const { view, phrase } = await open(STORY, "読んだ");
  correct(view, phrase("母"));
  selectSlot({ ...view.slot, case: "ヲ" });
  correct(await settledView(), "none");
  await keepPassage(await settledView());

  const { doc, proposals } = (await settledView()).docIndex.overlay.worksheet;
  const relations = doc.sentences.flatMap(({ phrases }) => phrases.flatMap((each) => each.relations));
  expect(relations).toMatchObject([{ label: "ガ", target: { text: "母" } }]);
  expect(proposals).not.toEqual([]);
  expect(proposals.filter(({ at }) => at === STORY.indexOf("読んだ"))).toEqual([]);
});

it("asks why not an event noun, and keeps the question for another model", async () => {
  const text = "太郎は宿題の計画を立てた。母に電話で話をした。翌日、先生に見せた。";
  const { view, phrase } = await open(text, "見せた");
  expect(view.docIndex.slotsOf(phrase("電話"))).not.toEqual([]);
  pickPhrase(phrase("電話"), false);
  reanalyse({ model: "paper" });
  expect(useRoute.getState()).toMatchObject({ at: text.indexOf("見せた"), rival: text.indexOf("電話") });
  reanalyse({ model: "default" });
  pickPhrase(phrase("電話"), true);
  expect(useRoute.getState().at).toBe(text.indexOf("電話"));
});

it("plays the salience list again at once after a selection has stopped it", async () => {
  const { view } = await open(STORY, "読んだ");
  togglePlayback();
  selectSlot(view.slot);
  togglePlayback();
  expect(useRoute.getState().step).toBe(0);
  togglePlayback();
});

it("carries later corrections over when a passage is kept again", async () => {
  const { view, phrase } = await open(STORY, "読んだ");
  correct(view, phrase("母"));
  const onTry = useRoute.getState();
  await keepPassage(await settledView());
  visit(onTry);
  correct(await settledView(), "none");
  selectSlot({ ...view.slot, case: "ニ" });
  correct(await settledView(), "読者");
  await keepPassage(await settledView());

  const { doc } = (await settledView()).docIndex.overlay.worksheet;
  const relations = doc.sentences.flatMap(({ phrases }) => phrases.flatMap((each) => each.relations));
  expect(relations).toMatchObject([{ label: "ニ", target: { referent: "読者" } }]);
});

it("opens the timeline of a long text when its salience list is stepped", async () => {
  await open(STORY.repeat(6), "読んだ");
  usePreferences.setState({ timeline: false, longTimeline: false });
  stepSalience(1);
  expect(usePreferences.getState()).toMatchObject({ timeline: false, longTimeline: true });
});
