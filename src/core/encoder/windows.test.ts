import { sum } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readText } from "../formats/text.ts";
import { textOf } from "../syntax/parse.ts";
import { resources } from "../testing/shipped.ts";
import { windowsOf } from "./windows.ts";

const cut = (text) => [...text].map((character) => character.codePointAt(0));
const parseOf = (text) => resources.parse(readText("text", text));
const SENTENCES = ["花子が本を買った。", "読んだ。", "見出し\n", `${"山を越えて、川を渡って、".repeat(40)}着いた。`];

test("each phrase is answered for once, in a window of bounded size that holds its own subwords", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...SENTENCES), { minLength: 1, maxLength: 8 }), (sentences) => {
      const parse = parseOf(sentences.join(""));
      const windows = windowsOf(parse, cut);
      expect(windows.flatMap(({ phrases, context }) => phrases.slice(context))).toEqual([...parse.phrases.keys()]);
      for (const { phrases, subwords, spans } of windows) {
        expect(subwords.length).toBeLessThanOrEqual(323);
        expect(phrases).toEqual([...new Set(phrases)].sort((a, b) => a - b));
        expect(spans.map((span) => subwords.slice(...span))).toEqual(
          phrases.map((id) => cut(textOf(parse.phrases[id]))),
        );
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("a long document is read less than twice over, and its first sentence is only in the windows near it", () => {
  const text = `昔、ごんという狐がいた。${"村へ出て、畑の芋を掘り返し、いたずらばかりしていた。".repeat(150)}`;
  const windows = windowsOf(parseOf(text), cut);
  expect(windows.length).toBeGreaterThan(10);
  expect(sum(windows, ({ subwords }) => subwords.length)).toBeLessThan(1.6 * text.length);
  const holding = windows.filter(({ subwords }) => String.fromCodePoint(...subwords).includes("ごんという狐"));
  expect(holding).toEqual(windows.slice(0, 2));
});
