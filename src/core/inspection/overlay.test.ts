import { expect, it } from "vitest";
import { sketch } from "../evaluation/testing/sketch.ts";
import type { Overlay } from "./overlay.ts";
import { overlayOfSketch } from "./testing/overlay.ts";

const outcomes = ({ slots }: Overlay) => slots.map((slot) => `${slot.predicate} ${slot.case} ${slot.gold?.outcome}`);

it("lists the slots of both sides in reading order, each with its outcome", () => {
  const gold = sketch("花子が 本を 買った。/ガ:0/ヲ:1", "家で 読んだ。/ガ:0/ヲ:1");
  const system = sketch("花子が 本を 買った。/ガ:0/ヲ:1", "家で 読んだ。/ニ:3/ガ:著者");
  expect(outcomes(overlayOfSketch(system, gold))).toEqual([
    "2 ガ correct",
    "2 ヲ correct",
    "4 ガ wrong",
    "4 ヲ missed",
    "4 ニ spurious",
  ]);
});

it("judges nothing without gold", () => {
  const overlay = overlayOfSketch(sketch("花子が 来た。/ガ:0"));
  expect([overlay.annotated, ...outcomes(overlay)]).toEqual([false, "1 ガ undefined"]);
});

it("moves gold onto our phrases where we join two of the file's", () => {
  const gold = sketch("株式 +会社が 倒れた。/ガ:1");
  const overlay = overlayOfSketch(sketch("株式会社が 倒れた。/ガ:0"), gold);
  expect(overlay.slots).toMatchObject([{ predicate: 1, gold: { accepted: [0], outcome: "correct" } }]);
  expect(overlay.document.sentences[0].phrases[1].relations).toMatchObject([{ target: { phrase: 0, text: "会社" } }]);
});

it("accepts either half where we split one of the file's, as the scorer does", () => {
  const overlay = overlayOfSketch(sketch("株式 +会社が 倒れた。/ガ:0"), sketch("株式会社が 倒れた。/ガ:0"));
  expect(overlay.slots).toMatchObject([{ predicate: 2, gold: { accepted: [0, 1], outcome: "correct" } }]);
});

it("gives a joined phrase's cell to the predicate that was scored", () => {
  const gold = sketch("市の 調査/ガ:著者 +報告を/ガ:0 見た。");
  expect(outcomes(overlayOfSketch(sketch("市の 調査報告を/ガ:0 見た。"), gold))).toEqual(["1 ガ correct"]);
  expect(overlayOfSketch(sketch("市の 調査報告を/ガ:0 見た。"), gold).displaced).toMatchObject([
    { predicate: 1, goldStart: 2, goldName: "調査", answer: "none", gold: { outcome: "missed" } },
  ]);
});
