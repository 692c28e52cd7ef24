import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { PASSAGES_ENDING, readPassages } from "../../core/passages/markup.ts";
import { splitSentences } from "../../core/syntax/sentences.ts";
import { EXAMPLES, exampleFor } from "./examples.ts";

const LABELS = new URL("../../../training/labels/", import.meta.url);
/** Shorter sentences, such as 本を読んだ。, belong to everyone. */
const SHORTEST = 12;
/** Dice's coefficient over pairs of characters. */
const NEAR = 0.6;

const piecesOf = (text: string) =>
  [text, ...splitSentences(text)]
    .filter((piece) => piece.length >= SHORTEST)
    .map((piece) => ({ piece, pairs: new Set([...piece].slice(1).map((second, i) => piece[i] + second)) }));

function nearCopies(texts: readonly string[]) {
  const others = texts.flatMap(piecesOf);
  return EXAMPLES.flatMap(({ text }) => piecesOf(text)).flatMap(({ piece, pairs }) =>
    others
      .filter(
        (other) =>
          (2 * [...pairs].filter((pair) => other.pairs.has(pair)).length) / (pairs.size + other.pairs.size) >= NEAR,
      )
      .map((other) => `${piece} ≈ ${other.piece}`),
  );
}

it("has no near copy among the labelled passages", () => {
  const files = readdirSync(LABELS, { recursive: true }).filter((file) => file.endsWith(PASSAGES_ENDING));
  const passages = files.flatMap((file) => readPassages(file, readFileSync(new URL(file, LABELS), "utf8")));
  expect(passages.length).toBeGreaterThan(1000);
  expect(nearCopies(passages.map(({ text }) => text))).toEqual([]);
  expect(nearCopies(["太郎は駅前の本屋で雑誌を買った。"])).not.toEqual([]);
});

it("reads our answer from an example's marks", () => {
  expect(exampleFor("警察は花子を逮捕した。私は自首したと聞いた。").answers).toEqual([
    { at: 13, case: "ガ", answer: 4 },
  ]);
  expect(exampleFor("土曜の餅つきには必ず参加してください。").answers).toMatchObject([{ at: 10, answer: "読者" }]);
});
