import { expect, test } from "vitest";
import { type Action, editsFor } from "../edits/actions.ts";
import { applyEdits } from "../edits/apply.ts";
import { Ledger } from "../edits/ledger.ts";
import { at, desk, fileOf, STORY, story } from "../edits/testing/story.ts";
import { sketch } from "../evaluation/testing/sketch.ts";
import { ruleOnDifference } from "./adjudication.ts";
import { differencesOf } from "./differences.ts";
import { doubtsOf, ruleOnDoubt } from "./doubts.ts";
import { type Excerpt, excerptOf } from "./excerpt.ts";
import { changeItems, differenceItems, doubtItems, RULES, sift } from "./queues.ts";

const edited = (...actions: Action[]) => applyEdits(story, editsFor(story, actions));
const verb = at("読んだ");
const theirs = edited(
  { kind: "fill", at: verb, label: "ヲ", target: at("株式") },
  { kind: "add", at: verb, label: "ヲ", target: at("本") },
);
const marked = ({ passage }: Excerpt) => passage.flat().flatMap(({ text, role }) => (role ? `${role} ${text}` : []));

test("another system's file gives doubts, and a verdict moves one from list to list", async () => {
  const { ledger, perform } = await desk(fileOf(STORY.replace('target="彼女"', 'target="犬"')));
  const doubts = doubtsOf("story", ledger.standing("story").doc, { document: theirs });
  const open = sift(doubtItems(ledger, doubts), "open");
  expect(open.items).toMatchObject([
    { role: "ヲ", before: "本", after: "株式会社" },
    { role: "ガ", before: "犬" },
  ]);
  expect([...open.topics.keys()]).toEqual(["ヲ", RULES]);

  perform(ruleOnDoubt(doubts[0], "unsure"));
  perform({ remark: { subject: doubts[0].subject, note: "要確認" } });
  const unsure = sift(doubtItems(ledger, doubts), "unsure");
  expect(unsure.items).toMatchObject([{ role: "ヲ", remark: { note: "要確認" } }]);
  expect(Object.fromEntries(unsure.statuses)).toEqual({ open: 1, unsure: 1 });
  expect(Object.fromEntries(sift(doubtItems(ledger, doubts), "open", RULES).statuses)).toEqual({ open: 1 });
});

test("an excerpt marks the phrase and what each side points to, and gives its other roles", async () => {
  const { ledger } = await desk();
  const [item] = differenceItems(ledger, differencesOf("story", story, theirs).differences);
  const excerpt = excerptOf(story, item);
  expect(marked(excerpt)).toEqual(["after 株式会社の", "both 本を", "subject 読んだ。"]);
  expect(excerpt).toMatchObject({ at: verb, frame: [{ role: "ガ", fillers: "彼女" }] });
});

test("changes are listed latest first, a settled role as one, and not once reverted", async () => {
  const { ledger, perform, commit } = await desk();
  const [difference] = differencesOf("story", story, theirs).differences;
  const settled = perform(ruleOnDifference(difference, "second is right"));
  perform({ actions: [{ kind: "attach", at: at("株式"), head: at("本") }] });
  const items = changeItems(ledger);
  expect(items).toMatchObject([
    { type: "phrase head", before: "花子が D", after: "本を D" },
    { role: "ヲ", before: "本", after: "株式会社 AND 本" },
  ]);
  expect(marked(excerptOf(ledger.standing("story").doc, items[0]))).toEqual([
    "subject 株式会社の",
    "before 花子が",
    "after 本を",
  ]);
  commit(ledger.revert(settled.id));
  expect(changeItems(ledger)).toMatchObject([{ type: "phrase head" }]);
});

test("a verdict against one second annotator does not settle a difference with the next", async () => {
  const { ledger, perform } = await desk();
  const rulingsAgainst = (second) =>
    differenceItems(ledger, differencesOf("story", story, second).differences).map(({ remark }) => remark.verdict);
  perform(ruleOnDifference(differencesOf("story", story, theirs).differences[0], "first is right"));
  expect(rulingsAgainst(theirs)).toEqual(["first is right"]);
  expect(rulingsAgainst(edited({ kind: "fill", at: verb, label: "ヲ", target: "著者" }))).toEqual([undefined]);
});

test("a difference that was settled, and then edited apart again, is open", async () => {
  const { ledger, perform } = await desk();
  const now = () => ledger.standing("story").doc;
  const settle = () => differencesOf("story", now(), theirs).differences;
  perform(ruleOnDifference(settle()[0], "second is right"));
  perform({ actions: [{ kind: "clear", at: verb, label: "ヲ" }] });
  expect(sift(differenceItems(ledger, settle()), "open").items).toHaveLength(1);
});

test.each([
  ["良い 子供に 悪い 子供に 配る。/ニ:1", { before: "良い子供に", after: "悪い子供に" }],
  ["良い 子供に 悪い 子供に 配る。/ニ:1/ニ:著者", { before: expect.stringContaining("著者"), after: "子供" }],
])("two mentions of one word are told apart, and no filler is hidden: %s", (gold, sides) => {
  const [first, second] = [sketch(gold), sketch("良い 子供に 悪い 子供に 配る。/ニ:3")];
  const [item] = doubtItems(new Ledger(() => first), doubtsOf("d", first, { document: second }));
  expect(excerptOf(first, item)).toMatchObject(sides);
});
