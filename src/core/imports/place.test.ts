import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Doc } from "../document/document.ts";
import { Scoreboard } from "../evaluation/scoreboard.ts";
import { reannotated } from "../evaluation/testing/arbitrary.ts";
import { sketch } from "../evaluation/testing/sketch.ts";
import { encodeText } from "../formats/encoding.ts";
import { toJson } from "../formats/json.ts";
import { TSV_HEADER, writeTsv } from "../formats/table.ts";
import { annotationFrom, answersIn } from "./answers.ts";
import { placeOutput } from "./place.ts";
import { NO_OUTPUT, readOutput } from "./read.ts";

// Code points: 𠮷田は 0, 😀😀本を 3, 買った。 7, 表紙が 11, 破れた。 14
const gold = sketch("𠮷田は 😀😀本を 買った。/ガ:0/ヲ:1", "表紙が/ノ:1 破れた。/ガ:3/ニ:著者");

async function place(name: string, content: string | Uint8Array, corpus = gold) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return placeOutput([corpus], (await readOutput({ name, bytes: [bytes] })) ?? NO_OUTPUT);
}

async function boardOf(name: string, content: string | Uint8Array, corpus = gold) {
  const [partner] = (await place(name, content, corpus)).partners;
  return new Scoreboard().add(corpus, typeof partner === "object" ? partner.annotation().document : undefined);
}

/** As the documentation's example writes them. */
function rowsOf(system: Doc) {
  const { id, sentences } = toJson(system);
  return sentences.flatMap(({ phrases }) =>
    phrases.flatMap(({ start, relations }) =>
      relations.map(({ label, target, sentence, phrase }) => ({
        document: id,
        predicate_start: start,
        case: label,
        argument_start: sentence === null || phrase === null ? null : sentences[sentence].phrases[phrase].start,
        argument: target,
      })),
    ),
  );
}

const HEADER = "document,predicate_start,case,argument_start,argument,confidence\n";

it("gives one system the same counts in every form", async () => {
  const law = fc.asyncProperty(reannotated(gold), reannotated(gold), async (corpus, system) => {
    const expected = new Scoreboard().add(corpus, system);
    const rows = [{ document: "sketch", predicate_start: 0, case: "ガ" }, ...rowsOf(system)];
    const csv = HEADER + rows.map((row) => Object.values(row).join()).join("\n");
    expect(await boardOf("a.json", JSON.stringify([toJson(system)], null, 1), corpus)).toEqual(expected);
    expect(new Scoreboard().add(corpus, annotationFrom(corpus, answersIn(system)).document)).toEqual(expected);
    const tables = [
      csv,
      rows.map((row) => JSON.stringify(row)).join("\n"),
      `${TSV_HEADER}sketch\t0\t0\t\tガ\n${writeTsv(system)}`,
    ];
    for (const table of tables) expect((await boardOf("a", table, corpus)).cells).toEqual(expected.cells);
  });
  await fc.assert(law, { seed: 1, numRuns: 30 });
});

it("scores a system with other phrases alike before and after it is stored", () => {
  const other = sketch("𠮷田は 😀😀 +本を 買った。", "表紙が 破れた。");
  const law = fc.property(reannotated(gold), reannotated(other), (corpus, system) => {
    const [direct, stored] = [system, annotationFrom(corpus, answersIn(system)).document].map((doc) =>
      new Scoreboard().add(corpus, doc),
    );
    expect([stored.counts("all/all/all"), stored.nounCells]).toEqual([direct.counts("all/all/all"), direct.nounCells]);
  });
  fc.assert(law, { seed: 1 });
});

it("finds a TSV's words where its phrase numbers are not gold's", async () => {
  const system = sketch("𠮷田は 😀😀 +本を 買った。/ガ:0/ヲ:2", "表紙が 破れた。");
  expect((await boardOf("a.tsv", TSV_HEADER + writeTsv(system))).counts("all/all/all")).toMatchObject({ correct: 2 });
});

it("takes a span that covers a compound for its last phrase", async () => {
  const compound = sketch("株式 +会社が 潰れた。/ガ:1");
  const table = "document,predicate_start,case,argument_start,argument_end\nsketch,5,ガ,0,5";
  expect((await boardOf("a.csv", table, compound)).counts("all/all/all")).toEqual({
    correct: 1,
    predicted: 1,
    gold: 1,
  });
});

describe("a table as people save it", () => {
  const clean = `${HEADER}sketch,7,ガ,0,,0.9\nsketch,14,ニ,,著者,\nsketch,11,ノ,3,,\n`;
  it.each<[string, string | Uint8Array]>([
    ["by Excel", `\ufeff${clean.replaceAll("\n", "\r\n")},,,,,\r\n`],
    ["in Shift_JIS", encodeText(clean, "shift_jis")],
    ["as Unicode text", encodeText(`\ufeff${clean.replaceAll(",", "\t")}`, "utf-16le")],
    ["gzipped", gzipSync(clean)],
    ["by pandas", `,${HEADER}0,sketch,7,ga,0.0,,0.9\n1,sketch,14,に,,著者,\n2,sketch,11,no,3.0,,`],
    [
      "by R",
      `"",${HEADER}"1","sketch",7,"ガ",0,NA,0.9\n"2","sketch",14,"ニ",NA,"著者",NA\n"3","sketch",11,"ノ",3,NA,NA\n`,
    ],
  ])("reads the same %s", async (_, saved) => {
    const [{ partners, unplaced }, expected] = [await place("out", saved), await place("out", clean)];
    expect(unplaced).toEqual([]);
    expect(JSON.stringify(partners)).toBe(JSON.stringify(expected.partners));
    expect(partners).toMatchObject([{ answers: [{ confidence: 0.9 }, { argument: "著者" }, { relation: "ノ" }] }]);
  });
});

it.each([
  ["other,7,ガ,0,,", /no document “other”/],
  ["sketch,18,ガ,0,,", /past the end of the text, which has 18/],
  ["sketch,-1,ガ,0,,", /predicate_start should be a whole number/],
  ["sketch,7,デ,0,,", /“デ” is not one that is scored/],
  ["sketch,7,ガ,,𠮷田,", /has no argument_start/],
  ["sketch,7,ガ,11,,", /later sentence/],
  ["sketch,7,ヲ,0,,", /earlier row answers this slot/],
  ["sketch,7,ガ,0,,90", /from 0 to 1/],
  ["sketch,7,ガ,0,a,b,c", /7 cells/],
])("names the row %s by its line", async (row, reason) => {
  const { unplaced, partners } = await place("out.csv", `${HEADER}sketch,7,ヲ,3,"two\nlines",\n\n${row}\n`);
  expect(unplaced).toMatchObject([{ file: "out.csv", line: 5, message: expect.stringMatching(reason) }]);
  expect(partners).toMatchObject([{ answers: [{ relation: "ヲ" }] }]);
});

it("names a line that is not JSON, and reads the rest", async () => {
  const row = '{"document": "sketch", "predicate_start": 7, "case": "ガ", "argument_start": NaN, "argument": "著者"}';
  expect(await place("out.jsonl", `${row}\n{"document": "ske`)).toMatchObject({
    unplaced: [{ line: 2 }],
    partners: [{ answers: [{ argument: "著者" }] }],
  });
});

it("refuses a table without the columns, and says which it needs", async () => {
  await expect(place("out.csv", "doc,pred,arg\n1,2,3")).rejects.toThrow(/out.csv:1: .*predicate_start/);
});
