import { expect, it } from "vitest";
import { phraseId } from "../../core/document/document.ts";
import { sketch } from "../../core/evaluation/testing/sketch.ts";
import { overlayOfSketch } from "../../core/inspection/testing/overlay.ts";
import { argumentsOf, DocumentIndex, ownerOf } from "./document-index.ts";

it("counts a lifted parenthesis as part of its host", () => {
  const doc = sketch("花子が 来た。", "学生", "帰った。");
  const parenthesis = { open: "（", close: "）", offset: 2 };
  const docIndex = new DocumentIndex(
    overlayOfSketch({ ...doc, sentences: doc.sentences.with(1, { ...doc.sentences[1], parenthesis }) }),
  );
  expect(docIndex.sentenceLabels).toEqual(["1", "1a", "2"]);
  expect(docIndex.sentencesBack(phraseId(3), phraseId(0))).toBe(1);
});

it("finds the phrase that holds a character", () => {
  const docIndex = new DocumentIndex(overlayOfSketch(sketch("花子が 来た。")));
  expect([0, 2, 3, 5, 6].map((offset) => docIndex.phraseAt(offset)?.index)).toEqual([0, 0, 1, 1, undefined]);
});

it("takes any mention of gold's entity for gold, but draws only the one named", () => {
  const gold = sketch("花子が 太郎と 来た。", "彼女は/=:0 笑った。", "帰った。/ガ:3");
  const system = sketch("花子が 太郎と 来た。", "彼女は 笑った。", "帰った。/ガ:1");
  const slot = new DocumentIndex(overlayOfSketch(system, gold)).slot({ predicate: phraseId(5), case: "ガ" });
  expect([0, 1, 2, 3].map((id) => ownerOf(slot, phraseId(id)))).toEqual(["gold", "model", undefined, "gold"]);
  expect(argumentsOf(slot)).toEqual([
    { phrase: 3, role: "gold" },
    { phrase: 1, role: "model" },
  ]);
});
