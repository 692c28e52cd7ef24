import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { personsOf } from "../document/speakers.ts";
import { documentOf } from "../syntax/parse.ts";
import { resources } from "../testing/shipped.ts";
import { writeKnp } from "./knp/write.ts";
import { DOCUMENT_ENDS } from "./plain-text/choices.ts";
import { readEntries } from "./read.ts";
import { parsed } from "./testing/files.ts";

async function read(source, text = {}, file = "a.txt") {
  const entries = [];
  for await (const entry of readEntries(file, [new TextEncoder().encode(source)], { text })) entries.push(entry);
  return entries;
}

const cut = async (...given) =>
  (await read(...given)).map(({ outline }) =>
    outline.sentences.map(({ speaker, text }) => (speaker ? `${speaker}>${text}` : text)).join("|"),
  );

const RULE = "-".repeat(55);
const STORY = `図書館
山田一郎

${RULE}
【テキスト中に現れる記号について】

《》：ルビ
（例）少年《しょうねん》
${RULE}

［＃８字下げ］一［＃「一」は中見出し］

　少年《しょうねん》が、古い｜図書館《としょかん》で本を読んだ［＃「読んだ」に傍点］。

［＃ここから２字下げ］
※［＃「口＋世」、U+546D、12-3］と※［＃「てへん＋丑」、第4水準2-12-93］［＃「※［＃「てへん＋丑」、第4水準2-12-93］」に傍点］を見た。
［＃ここで字下げ終わり］

［＃中見出し］帰り道［＃中見出し終わり］
　家に帰った。

底本：「図書館」架空文庫
入力：山田花子
このファイルは、青空文庫で作られました。入力、校正、制作にあたったのは、ボランティアの皆さんです。
`;

describe("an Aozora Bunko file", () => {
  const chapters = ["少年が、古い図書館で本を読んだ。|呭と〓を見た。", "家に帰った。"];

  it("has a document for each chapter, and only the work's own words", async () => {
    expect(await cut(STORY)).toEqual(chapters);
    expect(await cut(STORY.replaceAll("\n", "\r\n"))).toEqual(chapters);
    expect(await cut(STORY, { documentEnd: "file" })).toEqual([chapters.join("|")]);
  });

  it("is told by its ruby, and not by a title in 《》", async () => {
    expect(await cut("少年《しょうねん》が来た。")).toEqual(["少年が来た。"]);
    expect(await cut("少年《しょうねん》が来た。", { aozora: false })).toEqual(["少年《しょうねん》が来た。"]);
    expect(await cut("絵画《睡蓮》を見た。")).toEqual(["絵画《睡蓮》を見た。"]);
  });
});

describe("a transcript", () => {
  const talk =
    "田中：映画を見た。よかった。\n[00:12] Ann Lee: 何時から？\n田中：\n12:30から。\n理由は二つ：安いし近い。\n鈴木：いいね";

  it("has a speaker for each sentence", async () => {
    expect(await cut(talk)).toEqual([
      "田中>映画を見た。|田中>よかった。|Ann Lee>何時から？|田中>12:30から。|田中>理由は二つ：安いし近い。|鈴木>いいね",
    ]);
    expect(await cut("日時：四月一日\n場所：本館")).toEqual(["日時：四月一日|場所：本館"]);
    expect(await cut("田中：来た。", { speakers: false })).toEqual(["田中：来た。"]);
  });

  it("keeps its speakers in KNP, and names 著者 and 読者", async () => {
    const [{ outline }] = await read(talk);
    const [{ document }] = await parsed(writeKnp(documentOf(resources.parse(outline))));
    const personOf = personsOf(document);
    expect([0, 2, 3, 5].map((at) => `${personOf("著者", at)}→${personOf("読者", at)}`)).toEqual([
      "田中→Ann Lee",
      "Ann Lee→田中",
      "田中→Ann Lee",
      "鈴木→田中",
    ]);
  });
});

it("joins wrapped lines on request, and notices them", async () => {
  const wrapped = "序\n花子は駅前の本屋で新しい小説を買\nった。\n\n花子は「本を買った。\n家で読んだ」と言った。";
  expect((await cut(wrapped))[0]).toBe("序|花子は駅前の本屋で新しい小説を買|った。");
  expect(await cut(wrapped, { joinLines: true })).toEqual([
    "序|花子は駅前の本屋で新しい小説を買った。",
    "花子は「本を買った。家で読んだ」と言った。",
  ]);
  expect(await cut("花子は去年の夏に姉と New\nYork へ行った。", { joinLines: true })).toEqual([
    "花子は去年の夏に姉と New York へ行った。",
  ]);
  expect((await read(wrapped.slice(2)))[0].looksWrapped).toBe(true);
  expect((await read("花子は駅前の本屋で新しい小説を買った。\n家で読んだ。"))[0].looksWrapped).toBe(false);
});

it.each([
  ["blank-line", ["第一章　朝|起きた。|食べた。", "出た。", "# 夜|寝た。"]],
  ["heading", ["起きた。|食べた。|出た。", "寝た。"]],
  ["line", ["第一章　朝", "起きた。", "食べた。", "出た。", "# 夜", "寝た。"]],
  ["file", ["第一章　朝|起きた。|食べた。|出た。", "# 夜|寝た。"]],
])("ends a document at a %s, and always at EOD", async (documentEnd, documents) => {
  expect(await cut("第一章　朝\n起きた。\n食べた。\n\n出た。\nEOD\n# 夜\n寝た。\nEOD\n", { documentEnd })).toEqual(
    documents,
  );
});

it("gives every line of a file to one document, whatever is chosen", async () => {
  const lines = fc.array(fc.constantFrom(...STORY.split("\n"), "田中：はい。", "EOD", "# S-ID:a-1"), { minLength: 1 });
  const [aozora, speakers, joinLines] = [fc.boolean(), fc.boolean(), fc.boolean()];
  const choices = fc.record({ aozora, speakers, joinLines, documentEnd: fc.constantFrom(...DOCUMENT_ENDS) });
  const law = fc.asyncProperty(lines, choices, async (some, chosen) => {
    const source = `${some.join("\n")}\n`;
    expect((await read(source, chosen)).map((entry) => entry.source).join("")).toBe(source);
  });
  await fc.assert(law, { seed: 1, numRuns: 100 });
});

it.each([
  ["物語.txt", "花子が来た。", "物語-1"],
  ["データ.txt".normalize("NFD"), "花子が来た。", "データ-1"],
  ["a.txt", '# S-ID:a">b-1\n花子が来た。', 'a">b'],
])("writes the ids of %s so that rhoknp reads them, and keeps the document's name", async (file, source, name) => {
  const [{ outline }] = await read(source, {}, file);
  const knp = writeKnp(documentOf(resources.parse(outline)));
  expect(knp).toMatch(/^# S-ID:[\w-]+ /);
  expect((await parsed(knp))[0].id).toBe(name);
});
