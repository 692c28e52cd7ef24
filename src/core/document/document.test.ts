import { expect, it } from "vitest";
import { fixture, linksOf, parsed, textOf, treesOf } from "../formats/testing/files.ts";
import { chainsOf } from "./chains.ts";
import { argumentType, documentText, phraseId, phrasesOf, phraseText } from "./document.ts";
import { argumentName, predicateName } from "./names.ts";
import { outlineOf } from "./outline.ts";
import { overlay } from "./overlay.ts";
import { caseOf, exophorOf, isArgument } from "./relation.ts";

const WAC = textOf("samples/wac.knp");
const [{ document: story }] = await parsed(WAC);
const { all } = phrasesOf(story);

it("places each phrase in the text", () => {
  expect(all.map(({ start, end }) => documentText(story).slice(start, end))).toEqual(
    all.map(({ phrase }) => phraseText(phrase)),
  );
  expect(all[4]).toMatchObject({ sentence: 1, index: 1 });
  expect(() => phrasesOf(story).get(phraseId(99))).toThrow(RangeError);
});

it("types an argument by where it stands", () => {
  const [hanako, she, great, think] = [all[0], ...all.slice(-3)];
  expect([great, she, hanako, "著者"].map((argument) => argumentType(think, argument))).toEqual([
    "INTRA_D",
    "INTRA_Z",
    "INTER",
    "EXO",
  ]);
  expect(argumentType(she, great)).toBe("INTRA_D");
});

it("reads labels and exophors in all their spellings", () => {
  expect(["ガ≒", "判ガ", "ガ２", "デ"].map(caseOf)).toEqual(["ガ", "ガ", "ガ２", undefined]);
  expect(["ニツイテ", "ノ？", "=構", "修飾"].filter(isArgument)).toEqual(["ニツイテ"]);
  expect(["不特定:人１", "不特定:物2", "一人称", "不特定:状況"].map(exophorOf)).toEqual([
    "不特定:人",
    "不特定:物",
    "著者",
    undefined,
  ]);
});

it("names a phrase without its particles, brackets or copula", () => {
  const words = "「/特殊 学生/名詞 だった/判定詞 と/助詞 。/特殊".split(" ").map((word) => word.split("/"));
  const phrase = {
    morphemes: words.map(([surface, pos]) => ({ surface, reading: surface, lemma: surface, pos, subpos: "*" })),
  };
  expect([predicateName(phrase), argumentName(phrase)]).toEqual(["学生だった", "学生"]);
});

it.each([
  ['target="不特定:人１"', true],
  ['target="著者"', true],
  ['target="不特定:人"', false],
  ['mode="？" target="著者"', false],
])("decides whether two phrases that both have = %s corefer", async (link, corefer) => {
  const [{ document }] = await parsed(WAC.replaceAll("+ 1D\n", `+ 1D <rel type="=" ${link}/>\n`));
  expect(chainsOf(document).get(all[3].phrase.id)?.has(all[5].phrase.id) ?? false).toBe(corefer);
});

it("gives the analyzer the same outline with or without gold", async () => {
  const [{ document: bare }] = await parsed(WAC.replace(/<rel .*\/>/g, ""));
  expect(outlineOf(story, "trees")).toEqual(outlineOf(bare, "trees"));
  expect(outlineOf(story, "phrases").sentences[1]).toEqual({
    id: "wiki99000001-01",
    text: "家で読んだ。",
    phrases: [
      { end: 2, opensBunsetsu: true },
      { end: 6, opensBunsetsu: true },
    ],
  });
});

it("lays another annotation over a file's own words", async () => {
  const [{ document: other }] = await parsed(textOf("samples/ntc-ipa.ntc").replace("* 0 2D", "* 0 1P"));
  const [{ document: file }] = await fixture("samples/kwdlc.knp");
  const laid = overlay(file, other, false);
  expect([linksOf(laid), laid.convention, treesOf(laid)]).toEqual([linksOf(other), "base-form", treesOf(file)]);
  expect(laid.sentences[0].phrases[2].morphemes).toBe(file.sentences[0].phrases[2].morphemes);
  expect(treesOf(overlay(file, other, true))).toEqual(treesOf(other));
});
