import fc from "fast-check";
import { expect, it } from "vitest";
import { docIndexOf } from "../document/testing/views.ts";
import { changesBetween, editBetween, offsetAfter } from "./analysis-diff.ts";

const docIndex = (...sentences: string[]) => docIndexOf(sentences);

it("follows each surviving character to itself", () => {
  const text = fc.string({ unit: fc.constantFrom("は", "が", "花", "𠮷") });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const edit = editBetween(before, after) ?? [];
      const kept = edit.filter(({ added, removed }) => !added && !removed).map(({ value }) => value);
      const offsets = before.split("").flatMap((_, offset) => offsetAfter(edit, offset) ?? []);
      expect(offsets.map((offset) => after[offset]).join("")).toBe(kept.join(""));
    }),
    { seed: 1 },
  );
});

it("reports the answer that moved, and not those that were only renumbered", () => {
  const before = docIndex("太郎は 次郎に 会った。/ガ:0/ニ:1", "帰った。/ガ:0");
  const after = docIndex("昨日 太郎が 次郎に 会った。/ガ:1/ニ:2", "帰った。/ガ:2");
  expect(changesBetween(before, after)?.answers).toMatchObject([
    { before: { answer: 0 }, after: { predicate: 4, answer: 2 } },
  ]);
});

it("reports an argument that has gone, and those of a new predicate", () => {
  const changes = changesBetween(docIndex("花子が 来た。/ガ:0"), docIndex("花子に 来た。", "帰った。/ガ:0"));
  expect(changes?.answers.map(({ before, after }) => [before?.answer, after.answer])).toEqual([
    [0, "none"],
    [undefined, 0],
  ]);
});

it("has nothing to say of the same text", () => {
  expect(changesBetween(docIndex("花子が 来た。"), docIndex("花子が 来た。"))).toBeUndefined();
});

it("takes a text that is pasted over another for a fresh start", () => {
  expect(changesBetween(docIndex("花子が 本を 買った。"), docIndex("犬が 庭で 吠えた。"))).toBeUndefined();
  expect(changesBetween(docIndex("山田太郎さんが 来た。"), docIndex("猫が 来た。"))).toBeDefined();
});
