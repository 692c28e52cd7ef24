import { expect, test } from "vitest";
import type { Action } from "./actions.ts";
import { changesOf } from "./changes.ts";
import { describe } from "./describe.ts";
import { Ledger } from "./ledger.ts";
import { attempt } from "./refusal.ts";
import { at, desk, fileOf, read, STORY, story, summary } from "./testing/story.ts";

const fill = (label: string, target: string | number) => ({
  actions: [{ kind: "fill", at: at("読んだ"), label, target } satisfies Action],
});
const verbIn = (ledger: Ledger, document = "story") => summary(ledger.standing(document).doc).at(-1);

test("undo and redo cross documents, and carry on from a stored log", async () => {
  const { ledger, perform, commit } = await desk(fileOf(STORY), fileOf(STORY, "copy.knp"));
  perform(fill("ガ", "著者"));
  perform({ document: "story (2)", ...fill("ガ", "読者") });
  expect(commit(ledger.undo()).document).toBe("story (2)");
  const reopened = new Ledger(ledger.original, ledger.log);
  expect([verbIn(reopened), verbIn(reopened, "story (2)")]).toEqual([
    expect.stringContaining("ガ:著者"),
    expect.stringContaining("ガ:彼女"),
  ]);
  expect([reopened.undo().document, reopened.redo().document]).toEqual(["story", "story (2)"]);
  perform({ done: true });
  expect(attempt(() => ledger.redo())).toMatchObject({ refusal: { reason: "nothing to redo" } });
});

test("one earlier change is reverted alone, unless a later one builds on it", async () => {
  const { ledger, perform, commit } = await desk();
  const [first, second] = [perform(fill("ガ", "著者")), perform(fill("ヲ", "不特定:物"))];
  perform(fill("ヲ", "読者"));
  commit(ledger.revert(first.id));
  expect(verbIn(ledger)).toBe("*読んだ。 → - D ガ:彼女@彼女は ヲ:読者");
  expect(ledger.history().reverted).toEqual(new Set([first.id]));
  expect(attempt(() => commit(ledger.revert(second.id)))).toMatchObject({
    refusal: { reason: "changed since", words: "読んだ。" },
  });
  commit(ledger.undo());
  expect(ledger.history().reverted.size).toBe(0);
});

test("a split cannot be reverted from under a link to its new phrase", async () => {
  const { ledger, perform, commit } = await desk();
  const split = perform({ actions: [{ kind: "split", unit: "phrase", at: at("会社") }] });
  perform(fill("ニ", at("株式")));
  expect(attempt(() => commit(ledger.revert(split.id))).ok).toBe(false);
});

test("a verdict, its fix and a done mark are undone as one", async () => {
  const { ledger, perform, commit } = await desk();
  const subject = { queue: "doubts", span: { sentence: "story-2", start: 5, text: "読んだ。" }, topic: "ガ" } as const;
  perform({ ...fill("ガ", "著者"), done: true, remark: { subject, verdict: "gold is wrong" } });
  expect(ledger.standing("story")).toMatchObject({ done: true, remarks: [{ subject }] });
  commit(ledger.undo());
  expect(ledger.standing("story")).toEqual({ doc: story, done: false, remarks: [] });
});

test("a stored transaction that no longer fits is set aside, and the others stand", async () => {
  const { ledger, perform } = await desk();
  const misfit = perform(fill("ガ", at("花子")));
  perform(fill("ヲ", "著者"));
  const other = await read(STORY.replaceAll("花子", "太郎"));
  const reopened = new Ledger(() => other, ledger.log);
  expect(verbIn(reopened)).toBe("*読んだ。 → - D ガ:彼女@彼女は ヲ:著者");
  expect(reopened.stranded()).toEqual([misfit]);
});

test("net changes leave out what was put back, and what only followed", async () => {
  const { ledger, perform } = await desk();
  perform(fill("ガ", "著者"));
  perform(fill("ガ", at("彼女")));
  perform(fill("ヲ", "著者"));
  perform(fill("ヲ", "読者"));
  perform({ actions: [{ kind: "split", unit: "phrase", at: at("会社") }] });
  perform({ actions: [{ kind: "attach", at: at("彼女"), head: at("すぐ") }] });
  expect(changesOf(story, ledger.standing("story").doc).map((change) => describe(change))).toMatchObject([
    { type: "phrase boundary", before: "株式会社の", after: "株式|会社の" },
    { type: "phrase head", span: { text: "彼女は" }, before: "読んだ。 D", after: "すぐ D" },
    { type: "relations", role: "ヲ", before: "本", after: "読者" },
  ]);
});
