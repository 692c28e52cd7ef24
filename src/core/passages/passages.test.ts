import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { acceptedAnswers } from "../analysis/training/examples.ts";
import { analyzeSync } from "../analyzer.ts";
import { encoderExamples } from "../encoder/examples.ts";
import { readText } from "../formats/text.ts";
import { seeded } from "../learning/random.ts";
import { textOf } from "../syntax/parse.ts";
import { frozenModel } from "../testing/frozen.ts";
import { resources } from "../testing/shipped.ts";
import { goldOfPassage } from "./gold.ts";
import { readPassages, writePassage } from "./markup.ts";
import { makeZero } from "./zeros.ts";

function goldOfLine(line) {
  const [passage] = readPassages("a.passages", line);
  const gold = goldOfPassage(passage, resources.parse(readText(passage.id, passage.text)));
  const { phrases } = gold.parse;
  const accepted = (word, name) =>
    acceptedAnswers(gold, phrases.find((each) => textOf(each).startsWith(word)).id, name)
      .map((answer) => (typeof answer === "string" ? answer : textOf(phrases[answer])))
      .sort();
  return { gold, accepted };
}

describe("markup", () => {
  test("a passage is written as it was read", () => {
    const piece = fc.constantFrom("が", "。/", "𠮷田", "[兄|A]", "[私|B=著者]", "[くれた|ガA ヲ? ニ著者,読者]");
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const line = `[本|A]${pieces.join("")}`;
        expect(readPassages("a.passages", line).map(writePassage)).toEqual([line]);
      }),
      { seed: 1 },
    );
  });

  test("headings name groups, whatever the line ends", () => {
    const passages = readPassages("a.passages", "# one\r\n\r\n[来た|ガ著者]。\r\n# two\r\n[来た|ガ読者]？");
    expect(passages.map(({ id, group, text }) => [id, group, text])).toEqual([
      ["a.passages:3", "one", "来た。"],
      ["a.passages:5", "two", "来た？"],
    ]);
  });

  test.each([
    ["[兄|A]が[来た|ガB]。", "nothing is marked as B"],
    ["[兄|A]が[来た|ハA]。", "neither an entity"],
    ["[兄が[来た|ガ著者]。", "marks do not nest"],
  ])("%s is refused with its line", (line, reason) => {
    expect(() => readPassages("a.passages", `\n${line}`)).toThrow(new RegExp(`a.passages:2.*${reason}`));
  });
});

describe("gold", () => {
  const line = "[山田先生|A]が[私|B=著者]を呼んだ。[先生|A]は笑って、[くれた|ガA ヲ? ニB]。";

  test("every mention of a filler is accepted, and a case that is not listed is empty", () => {
    const { accepted } = goldOfLine(line);
    expect(accepted("くれた", "ガ")).toEqual(["先生が", "先生は"]);
    expect(accepted("くれた", "ニ")).toEqual(["私を", "著者"]);
    expect(accepted("くれた", "ガ２")).toEqual(["none"]);
  });

  test("a slot without a label teaches nothing, and nor does our own parser's tree", () => {
    const { accepted, gold } = goldOfLine(line);
    expect([accepted("くれた", "ヲ"), accepted("呼んだ", "ガ")]).toEqual([[], []]);
    const [{ arcs, slots }] = encoderExamples(gold, () => [9]);
    const called = gold.parse.phrases.findIndex((each) => textOf(each).startsWith("呼んだ"));
    expect([arcs, slots.filter(([phrase]) => phrase === called)]).toEqual([[], []]);
  });
});

describe("made zeros", () => {
  function zeroOf(text) {
    const { parse, predictions } = analyzeSync(readText("text", text), resources, frozenModel("default"));
    return makeZero(text, parse, predictions, seeded(1));
  }

  test("a repeated argument goes with its modifier, and its earlier mention is the answer", () => {
    const zero = zeroOf("公園で猫を拾った。\nその猫が魚を食べた。");
    expect(zero.text).toBe("公園で猫を拾った。\n魚を食べた。");
    const { accepted } = goldOfLine(writePassage(zero));
    expect([accepted("食べた", "ガ"), accepted("食べた", "ヲ")]).toEqual([["猫を"], ["魚を"]]);
  });

  test.each(["公園で猫を拾った。\n犬が魚を食べた。", "人が来た。\n人が魚を食べた。"])("%j gives none", (text) => {
    expect(zeroOf(text)).toBeUndefined();
  });
});
