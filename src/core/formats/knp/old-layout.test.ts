import { expect, it } from "vitest";
import type { Move } from "../../edits/testing/arbitrary.ts";
import { lossesOf } from "../rewrite.ts";
import { at, changedLines, edited } from "../testing/editing.ts";
import { linksOf, parsed, textOf, treesOf } from "../testing/files.ts";
import { writeCurrentKnp, writeKnp } from "./write.ts";

const OLD = textOf("tricky/old-layout.knp");
const link = (text: string, label: string, index: number) =>
  `<C用;【${text}】;${label};1;${index};9.999:KN999_Test_1-1-1-01(1文前):${index}タグ>`;

/** The entry, with other tags on 読んだ. */
const withTags = async (tags: string) => (await parsed(OLD.replace(link("花子", "ガ", 0), tags)))[0];

it("numbers * and + lines together, and reads <C用> as gold", async () => {
  const [{ document, warnings }, ...others] = await parsed(OLD);
  expect([document.id, others, warnings]).toEqual(["KN999_Test_1", [], []]);
  expect(treesOf(document)[0]).toBe("花子が 4D, 料理 2D, 本を 4D, 店で 4D, 買った。 -1D");
  const [{ bunsetsu, phrases }] = document.sentences;
  expect(bunsetsu.map(({ head }) => head)).toEqual([phrases[4].id, phrases[4].id, phrases[4].id, null]);
  expect(linksOf(document)).toEqual(["買った: ガ 花子@0.0, ヲ 本@0.2", "読んだ: ガ 花子@0.0"]);
});

it("reads exophors, memos, and a mode only where it joins two links", async () => {
  const { document } = await withTags(
    `<追加モード;ヲ:AND>${link("本", "ヲ", 2)}<C用;【一人称】;ガ;-1;-1;9.999:(文外)><追加モード;ガ:？>` +
      `${link("花子", "ガ", 0)}<C用;【><要確認】;メモ;0;0;9.999:(同一文):0タグ>`,
  );
  expect(linksOf(document)[1]).toBe("読んだ: ヲ 本@0.2, ガ 著者, ？ガ 花子@0.0");
  expect(document.sentences[1].phrases[1].memo).toBe("><要確認");
});

it("follows a link's word where its number is stale, and says so", async () => {
  const { document, warnings } = await withTags(link("本", "ヲ", 3));
  expect(linksOf(document)[1]).toBe("読んだ: ヲ 本@0.2");
  expect(warnings).toMatchObject([{ line: 21, message: expect.stringContaining("It is in phrase 2") }]);
});

it("reads KNP's own analysis where there is no gold", async () => {
  const analysed = OLD.replace(/<C用.*/, "<格解析結果:買う/かう:動1:ヲ/C/本/2/0/1>").replace(/<C用.*/, "");
  expect(linksOf((await parsed(analysed))[0].document)).toEqual(["買った: ヲ 本@0.2"]);
});

it("reads a lifted parenthesis as KNBC marks it", async () => {
  const [{ document }] = await parsed(
    OLD.replace("1-1-2-01", "1-1-1-02 括弧タイプ:その他 括弧位置:3 括弧始:（ 括弧終:）"),
  );
  expect(document.sentences[1].parenthesis).toEqual({ open: "（", close: "）", offset: 3 });
});

async function save(move: Move) {
  const [entry] = await parsed(OLD);
  const doc = edited(entry.document, [move]);
  const text = writeKnp(doc, OLD);
  expect(writeKnp((await parsed(text))[0].document)).toBe(writeKnp(doc));
  return { text, losses: lossesOf(entry, doc) };
}

it("writes an edit in the old layout", async () => {
  const { text, losses } = await save(
    at((place) => ({ kind: "fill", at: place("読んだ"), label: "ガ", target: "著者" })),
  );
  expect(changedLines(OLD, text)).toEqual([
    expect.anything(),
    ">* -1D <用言:動><C用;【一人称】;ガ;-1;-1;9.999:(文外)>",
  ]);
  expect(losses).toEqual([]);
});

it("moves to the current layout for a bunsetsu with a head of its own, and says so", async () => {
  const { text, losses } = await save(at((place) => ({ kind: "attach", unit: "bunsetsu", at: 0, head: place("店") })));
  expect(text).toContain("* 2D\n+ 4D <体言>\n花子");
  expect(losses).toMatchObject([{ kind: "layout" }]);
});

it("converts to the current layout, keeping the tags that are not gold", async () => {
  const [{ document }] = await parsed(OLD);
  const text = writeCurrentKnp(document, OLD);
  expect(text).toContain(
    '* -1D\n+ -1D <rel type="ガ" target="花子" sid="KN999_Test_1-1-1-01" id="0"/><用言:動>\n読んだ',
  );
  expect((await parsed(text))[0].document).toEqual(document);
});
