import { describe, expect, it } from "vitest";
import { toJson } from "./json.ts";
import { outlineOfEntry } from "./read.ts";
import { TSV_HEADER, writeTsv } from "./table.ts";
import { entriesIn, fixture, textOf } from "./testing/files.ts";
import { writeTree } from "./tree.ts";

describe("words without trees", () => {
  const tabbed = (...rests: string[]) =>
    `${["花子", "が", "走った。"].map((word, i) => `${word}\t${rests[i]}\n`).join("")}EOS\n`;

  it.each([
    ["Juman++", textOf("unparsed/jumanpp.txt")],
    ["KNP without heads", textOf("unparsed/no-heads.knp")],
    [
      "MeCab",
      tabbed("名詞,固有名詞,人名,名,*,*,花子,ハナコ,ハナコ", "助詞,格助詞,一般,*,*,*,が,ガ,ガ", "動詞,自立,*,*"),
    ],
    [
      "MeCab with UniDic's columns",
      tabbed(
        "ハナコ\tハナコ\tハナコ\t名詞-固有名詞\t\t\t1",
        "ガ\tガ\tが\t助詞-格助詞\t\t\t",
        "ハシッタ\tハシル\t走る\t動詞-一般\t\t\t2",
      ),
    ],
    ["Sudachi", tabbed("名詞,固有名詞,人名,名,*,*\t花子", "助詞,格助詞,*,*,*,*\tが", "動詞,一般,*,*,*,*\t走る")],
  ])("from %s are sentences to parse", async (_, text) => {
    expect(await entriesIn(text)).toMatchObject([
      { isTokenized: true, outline: { sentences: [{ text: "花子が走った。" }] }, warnings: [] },
    ]);
  });

  it("keep the phrases that they have, unless the analysis is to start from text", async () => {
    const [entry] = await entriesIn(textOf("unparsed/no-heads.knp"));
    const phrases = [3, 7].map((end) => ({ end, opensBunsetsu: true }));
    expect(outlineOfEntry(entry)).toEqual({ id: "d", sentences: [{ id: "d-1", text: "花子が走った。", phrases }] });
    expect(outlineOfEntry(entry, "text").sentences[0].phrases).toBeUndefined();
    expect(() => outlineOfEntry(entry, "trees")).toThrow("no trees");
  });

  it("warn of relations that are not read, and are refused when cut short", async () => {
    const text = textOf("unparsed/no-heads.knp");
    const [{ warnings }] = await entriesIn(text.replace("+\n", '+ <rel type="=" target="著者"/>\n'));
    expect(warnings).toMatchObject([{ line: 3 }]);
    await expect(entriesIn(text.replace("EOS\n", ""))).rejects.toThrow(/^file:9: .*cut short/);
  });
});

const [{ document }] = await fixture("samples/wac.knp");

it.each([
  ["Darega's JSON output", `[\n${JSON.stringify(toJson(document))}\n]\n`],
  ["Darega's TSV output", TSV_HEADER + writeTsv(document)],
  ["Darega's tree output", writeTree(document)],
  ["JSON", '{"text": "花子が走った。"}\n{"text": "転んだ。"}\n'],
  ["Penn brackets", "( (IP-MAT (PP (NP (NPR 花子))\n  (P が)) (VB 走っ) (AXD た))\n (ID 1))\n"],
  ["CaboCha's tree output", "花子が---D\n    本を-D\n  買った。\nEOS\n"],
  ["KNP's tree output", "# S-ID:1 KNP:5.0\n花子が──┐　\n　本を──┤　\n　買った。\nEOS\n"],
  ["XML", '<?xml version="1.0"?>\n<s>花子が走った。</s>\n'],
  ["HTML", "<!DOCTYPE html>\n<p>花子が走った。</p>\n"],
  ["a table", "1\t花子\t名詞\n2\tが\t助詞\n3\t走る\t動詞\n"],
  ["a PDF", "%PDF-1.7\n"],
  ["an xz file", [Uint8Array.of(0xfd, 0x37, 0x7a, 0x58, 0x5a, 0)]],
])("names %s, and does not take it for prose", async (name, content) => {
  await expect(entriesIn(content)).rejects.toThrow(new RegExp(`This is .*${name}, which Darega does not read`));
});

it.each([
  "[1] 花子が走った。\n",
  "(A) 花子が走った。\n",
  "{花子}が走った。\n",
  "<花子>が走った。\n",
  "──そう言って、花子は走った。\n",
  "田中\t走ったよ。\n花子\t私も。\n田中\tそうか。\n",
  "新しいカメラは3-D\nの写真も撮れる。\n",
  "買ったカメラは\nEOS\nだった。\n",
])("still reads %j as prose", async (text) => {
  const [entry] = await entriesIn(text);
  expect([entry.format, entry.isTokenized]).toEqual(["text", undefined]);
});
