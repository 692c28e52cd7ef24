import fc from "fast-check";
import { expect, it } from "vitest";
import { type Doc, documentText } from "../document/document.ts";
import { compareSlots } from "./compare.ts";
import { pairDocuments } from "./pairing.ts";
import { sketch } from "./testing/sketch.ts";

const named = (id: string, sentence: string): Doc => ({ ...sketch(sentence), id });

it("pairs by id, or else by text, and lists the rest", () => {
  const gold = [named("a", "来た。"), named("b", "来た。"), named("c", "見た。"), named("d", "寝た。")];
  const system = [named("b", "来た。"), named("1", "来た。"), named("c", "見えた。"), named("2", "起きた。")];
  const { partners, extra } = pairDocuments(gold, system);
  expect(partners.map((each) => (typeof each === "string" ? each : each.id))).toEqual([
    "1",
    "b",
    "different text",
    "absent",
  ]);
  expect(extra).toEqual(["2"]);
});

it("scores through KWJA's changes of width and length", () => {
  const gold = sketch('ＡＢＣ㍿が "ｶﾞｽ…"を 売った。/ガ:0/ヲ:1');
  const [partner] = pairDocuments([gold], [sketch("ABC 株式会社が ”ガス...”を 売った。/ガ:1/ヲ:2")]).partners;
  expect(compareSlots(gold, partner as Doc).map(({ outcome }) => outcome)).toEqual(["correct", "correct"]);
});

it("respells any segmentation of the normalised text as gold has it", () => {
  const text = fc.string({ unit: fc.constantFrom(..."花Ａ①ｶﾞ…㍿𠮷ー"), minLength: 1 }).map((words) => `あ${words}`);
  fc.assert(
    fc.property(text, fc.infiniteStream(fc.boolean()), (words, cuts) => {
      const phrases = [...words.normalize("NFKC")].map((character) =>
        cuts.next().value ? ` ${character}` : character,
      );
      const [gold, system] = [sketch(words), sketch(phrases.join("").trim())];
      const partner = pairDocuments([gold], [system]).partners[0] as Doc;
      expect(documentText(partner)).toBe(words);
      expect(compareSlots(gold, partner)).toEqual([]);
    }),
    { seed: 1 },
  );
});
