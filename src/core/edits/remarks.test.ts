import { expect, test } from "vitest";
import type { Action } from "./actions.ts";
import { Ledger } from "./ledger.ts";
import { remarksOf, slotSubject } from "./remarks.ts";
import { at, desk } from "./testing/story.ts";

async function remarking() {
  const made = await desk();
  const now = () => made.ledger.standing("story");
  const slot = (words: string) => slotSubject(now().doc, "doubts", at(words), "ガ");
  return {
    ...made,
    slot,
    say: (words: string, fields: object) => made.perform({ remark: { subject: slot(words), ...fields } }),
    recut: (kind: "split" | "merge", words: string) =>
      made.perform({ actions: [{ kind, unit: "phrase", at: at(words) }] }),
    said: () => remarksOf(now()).map(({ subject, at, ...remark }) => [subject.span.text, remark]),
  };
}

test("a remark goes with the last content word of a phrase that is split", async () => {
  const { say, recut, said } = await remarking();
  say("株式", { verdict: "unsure", note: "要確認" });
  recut("split", "会社");
  recut("split", "の花子");
  say("株式", { tags: ["複合語"] });
  expect(said()).toEqual([
    ["会社", { verdict: "unsure", note: "要確認" }],
    ["株式", { tags: ["複合語"] }],
  ]);
});

test("a merged slot has what was said of both, and each goes back to its words", async () => {
  const { say, recut, said } = await remarking();
  say("すぐ", { verdict: "unsure", note: "一", tags: ["a"] });
  say("読んだ", { verdict: "both are fine", note: "二", tags: ["a", "b"] });
  recut("merge", "読んだ");
  expect(said()).toEqual([["すぐ読んだ。", { verdict: "both are fine", note: "一 / 二", tags: ["a", "b"] }]]);
  say("すぐ", { verdict: undefined, tags: ["b"] });
  recut("split", "読んだ");
  expect(Object.fromEntries(said())).toEqual({ すぐ: { note: "一" }, "読んだ。": { note: "二", tags: ["b"] } });
});

test("a correction reverts whatever has been said since, which stays", async () => {
  const { ledger, perform, commit, slot, say, said } = await remarking();
  const correct = (target: string) => {
    const fix: Action = { kind: "fill", at: at("読んだ"), label: "ガ", target };
    return perform({ actions: [fix], remark: { subject: slot("読んだ"), verdict: "gold is wrong" } });
  };
  const first = correct("著者");
  say("読んだ", { note: "要確認" });
  commit(ledger.revert(first.id));
  expect(said()).toEqual([["読んだ。", { note: "要確認" }]]);

  const second = correct("読者");
  say("読んだ", { verdict: "model is wrong" });
  commit(ledger.revert(second.id));
  expect(said()).toEqual([["読んだ。", { verdict: "model is wrong", note: "要確認" }]]);
});

test("version 1's verdict on half a phrase replaces the one on the whole", async () => {
  const { ledger, slot, say, recut } = await remarking();
  say("株式", { verdict: "unsure" });
  const split = recut("split", "会社");
  const mark = {
    kind: "ruling",
    subject: slot("株式"),
    before: { verdict: "unsure" },
    after: { verdict: "both are fine" },
  };
  const reopened = new Ledger(ledger.original, [...ledger.log, { ...split, id: "old", edits: [], marks: [mark] }]);
  expect(remarksOf(reopened.standing("story"))).toMatchObject([{ at: 0, verdict: "both are fine" }]);
});
