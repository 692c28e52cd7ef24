import * as v from "valibot";
import { expect, describe as group, test } from "vitest";
import type { Doc } from "../document/document.ts";
import { type Action, editsFor } from "./actions.ts";
import { applyEdits } from "./apply.ts";
import { describe, mainEdits } from "./describe.ts";
import { EDIT, invert } from "./edit.ts";
import { Layout } from "./layout.ts";
import { attempt } from "./refusal.ts";
import { at, read, STORY, story, summary } from "./testing/story.ts";

/** Every edit is also replayed from JSON, and undone. */
function after(actions: Action[], doc = story): Doc {
  const edits = v.parse(v.array(EDIT), JSON.parse(JSON.stringify(editsFor(doc, actions))));
  const edited = applyEdits(doc, edits);
  expect(summary(applyEdits(edited, invert(edits)))).toEqual(summary(doc));
  return edited;
}

const changed = (...actions: Action[]) => summary(after(actions)).filter((line) => !summary(story).includes(line));
const bunsetsuHeads = ({ sentences: [{ bunsetsu }] }: Doc) =>
  bunsetsu.map(({ head, link }) => bunsetsu.findIndex(({ start }) => start === head) + link).join(" ");
const verb = at("読んだ");
const [subject] = new Layout(story).tags(story.sentences[1].phrases[2].relations, "ガ");

group("relations", () => {
  test("a filler replaces its role and keeps its place among the tags", () => {
    expect(changed({ kind: "fill", at: verb + 1, label: "ガ≒", target: at("花子") })).toEqual([
      "*読んだ。 → - D ガ≒:花子@花子が ヲ:本@本を",
    ]);
  });

  test("further fillers take modes, and なし takes ？", () => {
    expect(
      changed(
        { kind: "fill", at: verb, label: "ガ", target: "著者" },
        { kind: "add", at: verb, label: "ガ", target: "不特定:人１", mode: "OR" },
        { kind: "add", at: verb, label: "ヲ", target: "なし" },
        { kind: "add", at: verb, label: "ニツイテ", target: "読者", mode: "OR" },
      ),
    ).toEqual(["*読んだ。 → - D ガ:著者 ORガ:不特定:人１ ヲ:本@本を ？ヲ:なし ニツイテ:読者"]);
  });

  test("removing the first filler leaves no mode on the second", () => {
    expect(
      changed({ kind: "add", at: verb, label: "ガ", target: "著者" }, { kind: "remove", at: verb, filler: subject }),
    ).toEqual(["*読んだ。 → - D ガ:著者 ヲ:本@本を"]);
  });

  test("a relation can change its role", () => {
    expect(changed({ kind: "relabel", at: verb, role: "ヲ", label: "ニ" })).toEqual([
      "*読んだ。 → - D ガ:彼女@彼女は ニ:本@本を",
    ]);
  });

  test("relabelling onto a filled role joins the fillers", () => {
    expect(changed({ kind: "relabel", at: verb, role: "ガ", label: "ヲ" })).toEqual([
      "*読んだ。 → - D ヲ:本@本を ANDヲ:彼女@彼女は",
    ]);
  });

  test("a filler that has gone is not taken for the one that now has its place", () => {
    const actions: Action[] = [
      { kind: "clear", at: verb, label: "ガ" },
      { kind: "amend", at: verb, filler: subject, target: "著者" },
    ];
    expect(attempt(() => editsFor(story, actions))).toMatchObject({ refusal: { reason: "changed since" } });
  });

  test("saying what is already said makes no edit", () => {
    expect(editsFor(story, [{ kind: "fill", at: at("買った"), label: "カラ", target: at("会社") }])).toEqual([]);
  });
});

group("trees and boundaries", () => {
  test("a bunsetsu follows its last phrase", () => {
    const doc = after([{ kind: "attach", at: 0, head: at("本"), link: "P" }]);
    expect(summary(doc)[0]).toBe("*株式会社の → 本を P");
    expect(bunsetsuHeads(doc)).toBe("2P 3D 3D -1D");
  });

  test("after a split, each link goes to the half that has its word", () => {
    expect(changed({ kind: "split", unit: "phrase", at: at("会社") })).toEqual([
      "*株式 → 会社の D",
      "会社の → 花子が D",
      "*花子が → 買った。 D ノ:会社@会社の",
      "*買った。 → - D ガ:花子@花子が ヲ:本@本を カラ:株式@株式",
    ]);
  });

  test("cutting off a particle leaves the annotation with the noun", () => {
    expect(changed({ kind: "split", unit: "phrase", at: at("が") })).toEqual(
      expect.arrayContaining(["*株式会社の → 花子 D", "*花子 → が D ノ:株式会社@株式会社の", "が → 買った。 D"]),
    );
  });

  test("splitting a bunsetsu renumbers the others' heads", () => {
    expect(bunsetsuHeads(after([{ kind: "split", unit: "bunsetsu", at: at("会社") }]))).toBe("1D 2D 4D 4D -1D");
  });

  test("a merge leaves no link to itself, no filler twice and none without a join", () => {
    expect(changed({ kind: "merge", unit: "phrase", at: at("花子") })[0]).toBe("*株式会社の花子が → 買った。 D");
    const doc = after([
      { kind: "add", at: verb, label: "ヲ", target: at("花子") },
      { kind: "fill", at: at("すぐ"), label: "ガ", target: "著者" },
      { kind: "merge", unit: "phrase", at: at("本") },
      { kind: "merge", unit: "phrase", at: verb },
    ]);
    expect(summary(doc).at(-1)).toBe("*すぐ読んだ。 → - D ガ:彼女@彼女は ANDガ:著者 ヲ:本@花子が本を");
  });

  test("a reading that the kana do not divide is asked for, and survives a merge", () => {
    const split = { kind: "split", unit: "morpheme", at: at("式") } as const;
    const refusal = { reason: "needs readings", halves: ["株", "式"], reading: "かぶしき" } as const;
    expect(attempt(() => editsFor(story, [split]))).toEqual({ ok: false, refusal });
    expect(
      after([
        { ...split, readings: ["かぶ", "しき"] },
        { ...split, kind: "merge" },
      ]),
    ).toEqual(story);
  });

  test("a merge joins the bunsetsu too, and keeps the relations, memos and links of both", () => {
    const doc = after([
      { kind: "memo", at: at("花子"), text: "一" },
      { kind: "memo", at: at("本"), text: "二" },
      { kind: "merge", unit: "phrase", at: at("本") },
    ]);
    expect(summary(doc).slice(0, 4)).toEqual([
      "*株式会社の → 花子が本を D",
      "*花子が本を → 買った。 D ノ:株式会社@株式会社の",
      "*買った。 → - D ガ:花子@花子が本を ヲ:本@花子が本を カラ:株式@株式会社の",
      "*彼女は → 読んだ。 D =:花子@花子が本を",
    ]);
    expect(doc.sentences[0].phrases[1].memo).toBe("一 二");
    expect(bunsetsuHeads(doc)).toBe("1D 2D -1D");
  });
});

test.each<[Action, string, string]>([
  [{ kind: "fill", at: verb, label: "ヲ", target: "不特定:物" }, "本", "不特定:物"],
  [{ kind: "add", at: verb, label: "ガ≒", target: "著者", mode: "？" }, "彼女", "彼女 ？ ≒著者"],
  [{ kind: "attach", at: 0, head: at("本") }, "花子が D", "本を D"],
  [{ kind: "split", unit: "phrase", at: at("会社") }, "株式会社の", "株式|会社の"],
  [
    { kind: "split", unit: "morpheme", at: at("んだ") },
    "読んだ よんだ 読む 動詞 * 子音動詞マ行 タ形",
    "読 よ 読 動詞 * * * | んだ んだ む 動詞 * 子音動詞マ行 タ形",
  ],
  [
    { kind: "merge", unit: "morpheme", at: at("会社") },
    "株式 かぶしき 株式 名詞 普通名詞 * * | 会社 かいしゃ 会社 名詞 普通名詞 * *",
    "株式会社 かぶしきかいしゃ 株式会社 名詞 普通名詞 * *",
  ],
  [
    { kind: "retag", at: verb, fields: { pos: "名詞" } },
    "読んだ よんだ 読む 動詞 * 子音動詞マ行 タ形",
    "読んだ よんだ 読む 名詞 普通名詞 * *",
  ],
])("%j is described as before and after", (action, before, after) => {
  expect(mainEdits({ edits: editsFor(story, [action]) }).map((edit) => describe(edit))).toMatchObject([
    { before, after },
  ]);
});

test.each<[string, Action]>([
  ["head is itself", { kind: "attach", at: 0, head: 1 }],
  ["head comes earlier", { kind: "attach", at: at("本"), head: 0 }],
  ["head in another sentence", { kind: "attach", at: 0, head: verb }],
  ["second root", { kind: "attach", at: 0, head: null }],
  ["inside a morpheme", { kind: "split", unit: "phrase", at: 1 }],
  ["already a boundary", { kind: "split", unit: "bunsetsu", at: at("本") }],
  ["not a boundary", { kind: "merge", unit: "phrase", at: at("会社") }],
  ["across sentences", { kind: "merge", unit: "phrase", at: at("彼女") }],
  ["across phrases", { kind: "merge", unit: "morpheme", at: at("本") }],
  ["unwritable", { kind: "memo", at: 0, text: 'a"/><rel type="ガ" target="著者"/>' }],
  ["unwritable", { kind: "fill", at: 0, label: "ガ", target: "著\n者" }],
  ["unwritable", { kind: "retag", at: 0, fields: { pos: "" } }],
  ["link to itself", { kind: "fill", at: verb, label: "ガ", target: verb + 1 }],
  ["already a filler", { kind: "add", at: verb, label: "ヲ≒", target: at("本") }],
  ["no such place", { kind: "fill", at: 0, label: "ガ", target: 999 }],
])("refuses with %s", (reason, action) => {
  expect(attempt(() => editsFor(story, [action]))).toMatchObject({ ok: false, refusal: { reason } });
});

test("a character is never cut in two", async () => {
  const doc = await read(STORY.replace("株式 かぶしき 株式", "𠮷 よし 𠮷"));
  expect(attempt(() => editsFor(doc, [{ kind: "split", unit: "morpheme", at: 1 }]))).toMatchObject({
    refusal: { reason: "inside a character" },
  });
});

test("a stored edit does not depend on ids, and is refused on other words", async () => {
  const edits = editsFor(story, [{ kind: "fill", at: verb, label: "ガ", target: at("花子") }]);
  const renumbered: Doc = JSON.parse(JSON.stringify(story), (_, value) =>
    typeof value === "number" ? 99 - value : value,
  );
  expect(summary(applyEdits(renumbered, edits))).toEqual(summary(applyEdits(story, edits)));
  const other = await read(STORY.replaceAll("花子", "太郎"));
  expect(attempt(() => applyEdits(other, edits))).toMatchObject({ refusal: { reason: "changed since" } });
});
