import "../app/testing/browser.ts";
import { expect, it } from "vitest";
import { fileOf } from "../../core/edits/testing/story.ts";
import { Workspace } from "../../storage/workspace.ts";
import { isQueueBusy } from "../app/input-queue.ts";
import { openPage, until } from "../app/testing/page.ts";
import { presentCorpus } from "../corpora/corpora.ts";
import { settledView } from "../document/view.ts";
import { amend, useRoute } from "../route/navigation.ts";
import { act } from "./change.ts";
import { addAlternative, fillWith } from "./filling.ts";
import { settledFocus } from "./focus.ts";
import { pickByKey, startPicking } from "./picking.ts";
import { presentPicking } from "./purpose.ts";
import { useQuestion } from "./questions.ts";
import { stepHistory } from "./undoing.ts";

const ADDRESS = "#/corpus?mode=edit&at=0&case=ニ";

const keysDone = () => until(() => expect(isQueueBusy()).toBe(false));

async function fillers() {
  await keysDone();
  return (await settledFocus()).fillers.map(({ target }) => target.referent ?? target.kind);
}

it("lets each of several quick keys act on what the one before it left", async () => {
  await openPage(ADDRESS);
  fillWith("読者");
  addAlternative("著者");
  addAlternative("不特定:人");
  stepHistory(1);
  expect(await fillers()).toEqual(["読者", "著者"]);
});

it("goes back to the document of an edit that it undoes", async () => {
  await openPage(ADDRESS);
  const [first, second] = presentCorpus().documents;
  fillWith("読者");
  await keysDone();
  amend({ doc: second.id });
  stepHistory(1);
  expect(await fillers()).toEqual([]);
  expect(useRoute.getState().doc).toBe(first.id);
});

it("fills a slot by its hint, and forgets the hints when the selection moves", async () => {
  await openPage(ADDRESS);
  startPicking({ kind: "fill" });
  await keysDone();
  const [hint] = presentPicking().hints.values();
  amend({ case: "ヲ" });
  expect(pickByKey(hint)).toBe(false);
  startPicking({ kind: "fill" });
  await keysDone();
  expect(pickByKey(hint)).toBe(true);
  expect(await fillers()).toEqual(["phrase"]);
});

it("gives the view of the route as it is when the answer comes", async () => {
  await openPage("#/try?text=猫が来た。");
  const viewing = settledView();
  amend({ text: "犬が吠えた。", at: 2 });
  const { docIndex, slot } = await viewing;
  expect(docIndex.predicateName(slot.predicate)).toContain("吠え");
});

it("asks for the readings of a split morpheme, and offers the dictionary's", async () => {
  const text = "# S-ID:a-1\n* -1D\n+ -1D\n私達 わたしたち 私達 名詞 6 普通名詞 1 * 0 * 0 NIL\nEOS\n";
  await new Workspace().create("us", [fileOf(text)]).save();
  await openPage("#/corpus?file=us&mode=edit&at=0&case=ガ");
  await act(await settledFocus(), { kind: "split", unit: "morpheme", at: 1 });
  expect(useQuestion.getState().question).toMatchObject({ guess: ["わたし", "たち"] });
});
