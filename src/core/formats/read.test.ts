import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../errors.ts";
import { concat } from "./bytes.ts";
import { ENCODINGS, encodeText } from "./encoding.ts";
import { toJson } from "./json.ts";
import { writeKnp } from "./knp/write.ts";
import { LIMITS } from "./limits.ts";
import { writeNaist } from "./naist/write.ts";
import { type Entry, readEntries } from "./read.ts";
import { writeTsv } from "./table.ts";
import { bytesOf, entriesIn, FIXTURES, linksOf, parsed, textOf, treesOf, utf8 } from "./testing/files.ts";
import { writeTree } from "./tree.ts";

const contentOf = (entries: readonly Entry[]) =>
  entries.map((entry) => (entry.format === "text" ? entry.outline : entry.document));

const WAC = textOf("samples/wac.knp");

describe.each([
  "story.txt",
  "wac.knp",
  "kyoto4-rel.knp",
  "ntc-ipa.ntc",
  "ntc-knp.ntc",
  "chapas.cabocha",
  "ginza.conllu",
])("%s", (name) => {
  const text = textOf(`samples/${name}`);

  it.each([
    ["a byte order mark", `\uFEFF${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["no last newline", text.replace(/\n+$/, "")],
    ["blank lines around it", `\n\n${text}\n\n`],
    ["a space after every line", text.replaceAll("\n", " \n")],
  ])("reads the same with %s", async (_, saved) => {
    expect(contentOf(await entriesIn(saved))).toEqual(contentOf(await entriesIn(text)));
  });

  it.each(ENCODINGS)("reads the same in %s, a few bytes at a time", async (encoding) => {
    const bytes = encodeText(encoding.startsWith("utf-16") ? `\uFEFF${text}` : text, encoding);
    const entries = await entriesIn(
      Array.from({ length: Math.ceil(bytes.length / 7) }, (_, i) => bytes.subarray(7 * i, 7 * i + 7)),
    );
    expect(entries[0].encoding).toBe(encoding);
    expect(contentOf(entries)).toEqual(contentOf(await entriesIn(text)));
  });
});

describe("a long file", () => {
  const articles = Array.from({ length: 120 }, (_, i) => textOf("samples/ntc-ipa.ntc").replaceAll("990101001", `${i}`));
  const bytes = encodeText(articles.join("").replaceAll("\n", "\r\n"), "euc-jp");

  it("keeps each document's bytes wherever its chunks are cut", () =>
    fc.assert(
      fc.asyncProperty(fc.noBias(fc.integer({ min: 70_000, max: bytes.length })), async (cut) => {
        const entries = await entriesIn([bytes.subarray(0, cut), bytes.subarray(cut)]);
        expect(entries).toHaveLength(articles.length);
        expect(Buffer.compare(concat(entries.flatMap((entry) => entry.bytes ?? [])), bytes)).toBe(0);
      }),
      { seed: 7, numRuns: 8 },
    ));

  it("yields its first document before its end is read", async () => {
    function* chunks() {
      yield bytes;
      throw new Error("Read too far.");
    }
    expect((await readEntries("file", chunks()).next()).value).toMatchObject({ id: "0" });
  });
});

it("takes an encoding that is named", async () => {
  const bytes = encodeText(WAC, "utf-16le");
  await expect(entriesIn([bytes])).rejects.toThrow(/file:1: .*If it is UTF-16, name its encoding/);
  expect((await readEntries("file", [bytes], { encoding: "utf-16le" }).next()).value).toMatchObject({
    id: "wiki99000001",
  });
});

it.each([
  "EOS\nキヤノンのカメラだ。\n",
  "* 3Dの映画を見た。\n+ 2Dも見た。\n",
  "表 A 組 一 1 二 2 三 3 四 4\n",
  "1\t花子\t本\t家\t母\ta\tb\tc\td\te\n",
])("takes %j for prose", async (text) => {
  expect(await entriesIn(text)).toMatchObject([{ format: "text" }]);
});

it.each([
  ["a missing EOS", WAC.replace("EOS\n", ""), /^file:14: A new sentence starts before/],
  ["a file cut short", WAC.slice(0, -4), /^file:48: .*cut short/],
  ["a bad head", WAC.replace("+ 2D", "+ two"), /^file:3: .*needs a head/],
  ["a short morpheme", WAC.replace(" 人名 5 * 0 * 0", " 人名 5"), /^file:4: .*11 fields/],
  ["a no-break space", WAC.replace("が が", "が\xa0が"), /^file:5: .*no-break space/],
  ["colour codes", WAC.replace("が が", "\x1b[32mが が"), /^file:5: .*colour codes/],
  ["a NUL", WAC.replace("が が", "が\0 が"), /^file:5: .*NUL/],
  ["a word before any bunsetsu", WAC.replace(/\* 2D\n\+ 2D.*\n/, ""), /^file:2: A bunsetsu line/],
  [
    "a missing bunsetsu",
    textOf("samples/ntc-knp.ntc").replace("* 1 2D\n", ""),
    /^file:7: .*numbered 2, where 1 is due/,
  ],
  ["a missing word", textOf("samples/ginza.conllu").replace(/^2\t.*\n/m, ""), /^file:3: .*numbered 3, where 2 is due/],
  ["an endless line", "あ".repeat(LIMITS.line + 1), /^file:1: .*over the limit/],
])("refuses %s with its line", async (_, text, message) => {
  await expect(entriesIn(text)).rejects.toThrow(message);
});

it("refuses bytes that are not text, on their line", async () => {
  await expect(entriesIn([utf8(WAC), Uint8Array.of(0xe3, 0xff, 0x0a)])).rejects.toThrow(
    /^file:50: This is not valid UTF-8/,
  );
});

it("refuses an endless document without reading it all", async () => {
  function* endless() {
    for (const chunk = utf8("a\n".repeat(30_000)); ; ) yield chunk;
  }
  await expect(entriesIn(endless())).rejects.toThrow(/^file:1: This document is over the limit/);
});

it.each([
  ["a malformed tag", WAC.replace('" id="0"/>', '"id="0"/>'), /malformed/],
  ["a sentence too long to analyse", WAC.replace("本 ほん", `${"本".repeat(1000)} ほん`), /1008 characters/],
  ["an argument with no mention", textOf("samples/ntc-knp.ntc").replace('ga="3"', 'ga="9"'), /ガ points to id 9/],
  ["words that stop early", textOf("samples/ginza.conllu").replace(/^7\t.*\n/m, ""), /do not add up/],
])("warns of %s", async (_, text, message) => {
  expect((await entriesIn(text))[0].warnings).toMatchObject([{ message: expect.stringMatching(message) }]);
});

it("reads only <rel> tags from a document that also has KNP's own analysis", async () => {
  const [{ document }] = await parsed(
    textOf("samples/knp-tab-case.knp").replace("+ 2D ", '+ 2D <rel type="=" target="著者"/>'),
  );
  expect(linksOf(document)).toEqual(["花子: = 著者"]);
});

it("follows SynCha's links across sentences, and ends a document at EOT", async () => {
  const text =
    "* 0 -1O 0/0 0.0\n花子\tハナコ\t花子\t名詞-一般\t\t\tO\tID=0\nEOS\n* 0 -1O 0/0 0.0\n寝る\tネル\t寝る\t動詞-自立\t一段\t基本形\tO\tEVENT:GA=0,WO=0\nEOS\nEOT\n";
  const links = ["寝る: ガ 花子@0.0, ヲ 花子@0.0"];
  expect((await parsed(text + text)).map(({ document }) => linksOf(document))).toEqual([links, links]);
});

it("reads a token that is a comma, a star or a hash in a lattice", async () => {
  const words = [
    "1,000\t名詞,数詞,*,*,*,*,1,000,セン,*",
    "*\t補助記号,一般,*,*,*,*,*,キゴウ,*",
    "#\t補助記号,一般,*,*,*,*,#,#,*",
  ];
  const [{ document }] = await parsed(`* 0 -1D 0/0 0.0\n${words.join("\tO\n")}\tO\nEOS\n`);
  expect(document.sentences[0].phrases[0].morphemes.map(({ lemma, subpos }) => `${lemma} ${subpos}`)).toEqual([
    "1,000 数詞",
    "* 記号",
    "# 記号",
  ]);
});

it("turns UD's coordination round, and keeps the spaces of its text", async () => {
  const rows = [
    "本 NOUN 7 obj",
    "と ADP 1 case",
    "CD NOUN 1 conj",
    "と ADP 3 case",
    "花 NOUN 1 conj",
    "を ADP 5 case",
    "買う VERB 0 root",
  ];
  const lines = rows.map((row, i) =>
    row.replace(/(\S+) (\S+) (\S+) (\S+)/, `${i + 1}\t$1\t$1\t$2\t_\t_\t$3\t$4\t_\t_\n`),
  );
  const [{ document }] = await parsed(`# text = 本と CD と花を買う\n1-2\t本と${"\t_".repeat(8)}\n${lines.join("")}`);
  expect(treesOf(document)).toEqual(["本と  1P, CD と 2P, 花を 3D, 買う -1D"]);
});

it("reads a morpheme that starts with a space, and KNBC's irregular ones", async () => {
  const words = [
    " 本  ほん  本 名詞 6 普通名詞 1 * 0 * 0 NIL",
    "      特殊 1 空白 6 * 0 * 0",
    "５ ご  ５ 名詞 6 数詞 7 * 0 * 0 NIL",
    '（ ＾＾） （ ＾＾） （ ＾＾） 特殊 1 記号 5 * "顔文字" <顔文字>',
  ];
  const [{ document }] = await parsed(`* -1D\n+ -1D\n${words.join("\n")}\nEOS\n`);
  expect(document.sentences[0].phrases[0].morphemes.map(({ surface, subpos }) => [surface, subpos])).toEqual([
    [" 本", "普通名詞"],
    [" ", "空白"],
    ["５", "数詞"],
    ["（ ＾＾）", "記号"],
  ]);
});

it.each([
  ["は", "ワ", "ハ", "は"],
  ["周年", "シューネン", "シュウネン", "しゅうねん"],
  ["続い", "ツズイ", "ツヅク", "つづい"],
  ["行こう", "イコー", "イク", "いこう"],
  ["言う", "ユー", "イウ", "いう"],
  ["来", "キ", "クル", "き"],
  ["大きく", "オーキク", "オオキイ", "おおきく"],
  ["コーヒー", "コーヒー", "コーヒー", "こーひー"],
])("gives %s its reading, and not UniDic's pronunciation", async (surface, sound, base, reading) => {
  const info = `UnidicInfo=${base},_,${surface},_,${sound},,,${base},,`;
  const features = `名詞,普通名詞,一般,*,*,*,${base},_,${surface},${sound},${surface},${sound},和,*,*,*,*`;
  for (const text of [
    `1\t${surface}\t_\tNOUN\t_\t_\t0\troot\t_\t${info}\n`,
    `* 0 -1D\n${surface}\t${features}\nEOS\n`,
  ]) {
    const [{ document }] = await parsed(text);
    expect(document.sentences[0].phrases[0].morphemes[0].reading).toBe(reading);
  }
});

describe("a damaged file", () => {
  const place = fc.noBias(fc.nat());
  const damage = fc.record({
    kind: fc.constantFrom("cut", "drop", "swap", "repeat", "clip"),
    one: place,
    other: place,
  });

  it("gives documents that every writer takes, or an error with its line", () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...FIXTURES),
        fc.array(damage, { minLength: 1, maxLength: 3 }),
        async (name, damages) => {
          // Latin-1 has a character for every byte, so a line can be clipped inside a Japanese character too.
          let lines = Buffer.from(bytesOf(name))
            .toString("latin1")
            .split(/(?<=\n)/);
          for (const { kind, one, other } of damages) {
            const [i, j] = [one % lines.length, other % lines.length];
            if (kind === "cut") lines = [...lines.slice(0, i), lines[i].slice(0, other % (lines[i].length + 1))];
            else if (kind === "drop") lines = lines.with(i, "");
            else if (kind === "swap") lines = lines.with(i, lines[j]).with(j, lines[i]);
            else if (kind === "repeat") lines = lines.toSpliced(i, 0, lines[j]);
            else lines = lines.with(i, `${lines[i].slice(0, other % (lines[i].length + 1))}\n`);
          }
          const bytes = Buffer.from(lines.join(""), "latin1");
          const entries = await entriesIn([bytes], name).catch((error) => {
            expect(error).toBeInstanceOf(InputError);
            expect(error.place).toEqual({ file: name, line: expect.any(Number) });
            expect(error.japanese).toMatch(/。$/);
          });
          if (!entries) return;
          expect(Buffer.compare(concat(entries.map((entry) => entry.bytes ?? utf8(entry.source))), bytes)).toBe(0);
          for (const entry of entries) {
            for (const { japanese } of entry.warnings) expect(japanese).toMatch(/。$/);
            if (entry.format === "text") continue;
            for (const write of [writeKnp, writeTsv, writeTree, toJson]) write(entry.document);
            if (entry.format === "knp") expect(writeKnp(entry.document, entry.source)).toBe(entry.source);
            if (entry.format === "naist") expect(writeNaist(entry.document, entry.source)).toBe(entry.source);
          }
        },
      ),
      { seed: 7, numRuns: 1000 },
    ));
});
