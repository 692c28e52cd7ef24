import fc from "fast-check";
import { expect, test } from "vitest";
import { LONGEST_SENTENCE, splitSentences } from "./sentences.ts";

test.each([
  "雨が降った。|傘を買った。",
  "本当？！|知らなかった",
  "彼は「帰る。もう遅い。」と言った。|私は残った。",
  "「行くよ。」|「待って。」",
  "花子（二十歳。学生)が来た。|驚いた。",
  "やった！と思った。",
  "円周率は3.14だ．|覚えた．",
  "Yahoo!で調べた。",
  "閉じない「括弧がある。|それでも切る。",
])("%s", (marked) => {
  expect(splitSentences(marked.replaceAll("|", ""))).toEqual(marked.split("|"));
});

test("sentences join up to their line", () => {
  const line = fc.string({ unit: fc.constantFrom(..."。！？「」（）(). 本をとa1😀") });
  fc.assert(
    fc.property(line, (text) => {
      expect(splitSentences(text).join("")).toBe(text);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("an endless sentence is cut to fit, between characters", () => {
  const pieces = splitSentences(`あ${"𠮷".repeat(LONGEST_SENTENCE)}`);
  expect(pieces.map(({ length }) => length)).toEqual([LONGEST_SENTENCE - 1, LONGEST_SENTENCE, 2]);
});
