import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { siteFiles } from "../../node/shipped.ts";
import { outlineOf } from "../document/outline.ts";
import { loadTokenizer } from "../resources.ts";
import { resources, sample } from "../testing/shipped.ts";
import { documentOf, morphemeOf } from "./parse.ts";
import { LONGEST_SENTENCE } from "./sentences.ts";

const awkward = fc.string({
  unit: fc.constantFrom(..."花子がを読んだ。、「」（）() 　\t3,.aｶﾞ😀𠮷\u200d\u3099\ufe0f\ud800", "株式会社", "という"),
  maxLength: 30,
});

const parse = (text) => resources.parse({ id: "d", sentences: [{ id: "d-1", text }] }).phrases;
const textOf = ({ tokens }) => tokens.map(({ surface }) => surface).join("");

describe("the tokenizer", async () => {
  const tokenize = await loadTokenizer(siteFiles());
  const surfaces = (...given) => tokenize(...given).map(({ surface }) => surface);

  test("loses nothing, even after emoji", () => {
    expect(surfaces("😀😀花子が来た").slice(-4)).toEqual(["花子", "が", "来", "た"]);
    fc.assert(
      fc.property(awkward, (text) => {
        expect(surfaces(text).join("")).toBe(text);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test("cuts where it is told to", () => {
    expect(surfaces("株式会社が")).toEqual(["株式会社", "が"]);
    expect(surfaces("株式会社が", new Set([2]))).toEqual(["株式", "会社", "が"]);
  });

  test("gives both widths one lemma", () => {
    const lemmas = (text) => tokenize(text).map(({ lemma }) => lemma);
    expect(lemmas("ｶﾞｽを1,000円で")).toEqual(lemmas("ガスを１，０００円で"));
  });
});

describe("the parser", () => {
  test("makes any text one tree of phrases that join up to it, with no crossing arcs", () => {
    fc.assert(
      fc.property(awkward, (text) => {
        const phrases = parse(text);
        expect(phrases.map(textOf).join("")).toBe(text);
        expect(phrases.at(-1)?.head).toBeUndefined();
        for (const { id, head } of phrases.slice(0, -1)) {
          expect(head.id).toBeGreaterThan(id);
          for (const inner of phrases.slice(id + 1, head.id)) expect(inner.head.id).toBeLessThanOrEqual(head.id);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test("reads a sentence the same with a parenthesis in it", () => {
    const shape = (text) => parse(text).map(({ lemma, particle, head }) => [lemma, particle, head?.id]);
    expect(shape("姉（大学で法律を学んでいる。）が図書館で本を借りた。")).toEqual(shape("姉が図書館で本を借りた。"));
  });

  test("reads a sentence the same with spaces anywhere but in a Latin word, and with its phrases given", () => {
    const sentence = "花子が New York で「iPhone15」を@太郎に買った。";
    const shape = (phrases) => phrases.map(({ lemma, particle, head }) => [lemma, particle, head?.id]);
    const gaps = fc.array(fc.constantFrom("", "", " ", "  ", "　", "\t"), { minLength: 40, maxLength: 40 });
    fc.assert(
      fc.property(gaps, (spaces) => {
        const text = (sentence.match(/[a-z]+|./gi) ?? []).map((unit, i) => spaces[i] + unit).join("");
        const phrases = parse(text);
        expect(shape(phrases)).toEqual(shape(parse(sentence)));
        for (const { surface } of phrases.flatMap(({ tokens }) => tokens)) expect(surface).toMatch(/^(\s|\S+)$/);
        const given = outlineOf(documentOf(resources.parse({ id: "d", sentences: [{ id: "d-1", text }] })), "phrases");
        expect(resources.parse(given).phrases.map(textOf)).toEqual(phrases.map(textOf));
        expect(shape(resources.parse(given).phrases)).toEqual(shape(phrases));
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("reads a text the same again from its own phrases", () => {
    const wordingsOf = ({ phrases }) => phrases.map(({ tokens, lemma, ending }) => [tokens, lemma, ending]);
    const check = (text) => {
      const first = resources.parse({ id: "d", sentences: [{ id: "d-1", text }] });
      expect(wordingsOf(resources.parse(outlineOf(documentOf(first), "trees")))).toEqual(wordingsOf(first));
    };
    for (const doc of sample) for (const { text } of outlineOf(doc, "text").sentences) check(text);
    fc.assert(fc.property(awkward, check), { seed: 1, numRuns: 300 });
  });

  test("begins a phrase after speech in quotes", () => {
    expect(parse("「もう帰ろう」太郎は言った。").map(textOf)).toContain("太郎は");
  });

  test("keeps the phrases and trees that it is given", () => {
    for (const outline of sample.map((doc) => outlineOf(doc, "trees"))) {
      const trees = resources
        .parse(outline)
        .sentences.map(({ phrases }) => phrases.map(({ head, link }) => ({ head: head?.index ?? null, link })));
      expect(trees).toEqual(outline.sentences.map(({ tree }) => tree));
    }
  });

  test.each([
    ["逮捕された", { wordClass: "verb", verb: "逮捕する", voice: "+れる" }],
    ["研究者には", { wordClass: "noun", lemma: "研究者", particle: "には", category: "人" }],
    ["学生たちが", { lemma: "学生", suffix: "たち", category: "人" }],
    ["医者だった", { wordClass: "copula", verb: "医者だ" }],
    ["開発の", { wordClass: "event noun", verb: "開発する", ending: "の" }],
  ])("reads the wording of %s", (text, wording) => {
    const phrases = [{ end: text.length, opensBunsetsu: true }];
    expect(resources.parse({ id: "d", sentences: [{ id: "d-1", text, phrases }] }).phrases[0]).toMatchObject(wording);
  });

  test("refuses a sentence over the limit", () => {
    expect(() => parse("あ".repeat(LONGEST_SENTENCE + 1))).toThrow(/Sentence d-1 has 1001 characters/);
  });
});

test("the だ of a past tense is no copula", () => {
  const partOfDa = (text) => morphemeOf(parse(text)[0].tokens[1]).pos;
  expect(["読んだ。", "学生だ。"].map(partOfDa)).toEqual(["助動詞", "判定詞"]);
});
