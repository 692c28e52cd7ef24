import { csvParse } from "d3-dsv";
import { expect, it } from "vitest";
import { documentOf } from "../syntax/parse.ts";
import { resources } from "../testing/shipped.ts";
import { SLOTS_HEADER, slotRowsOf, writeSlots } from "./slots.ts";

/** `|` parts bunsetsu and `/` base phrases. Each depends on the next. */
function sentence(speaker, marked) {
  const ends = [...marked.matchAll(/[|/]|$/g)].map(({ index }, i) => index - i);
  const phrases = ends.map((end, i) => ({ end, opensBunsetsu: i === 0 || marked[ends[i - 1] + i - 1] === "|" }));
  const tree = ends.map((_, i) => ({ head: i + 1 < ends.length ? i + 1 : null, link: "D" }));
  return { id: `d-${speaker}`, speaker, text: marked.replace(/[|/]/g, ""), phrases, tree };
}

const phrase = (id) => ({ kind: "phrase", phrase: id, text: "" });
const RELATIONS = {
  2: [{ label: "ガ", target: phrase(1) }],
  4: [
    { label: "ガ", target: { kind: "exophor", referent: "著者" } },
    { label: "ヲ", target: phrase(1) },
    { label: "ニ", target: { kind: "exophor", referent: "読者" } },
    { label: "ニ", mode: "AND", target: phrase(3) },
  ],
};
const sentences = [sentence("田中", '😀見積/書が|届いた,"。'), sentence("鈴木", "𠮷田に|読ませられた。")];
const doc = documentOf(resources.parse({ id: "d", sentences }), (id) => RELATIONS[id] ?? []);
const predictions = [{ predicate: 4, case: "ヲ", answer: 1, confidence: 0.87654 }];
const rows = csvParse(SLOTS_HEADER + writeSlots(slotRowsOf(doc, resources.parse, predictions), "file"));

it("has a row for each slot, empty ones too, and one more for a second argument", () => {
  expect(rows.map((row) => [row.lemma, row.case, row.type, row.omitted, row.referent].join(" ").trim())).toEqual([
    "届く ガ INTRA_D FALSE",
    "届く ヲ NONE",
    "届く ニ NONE",
    "届く ガ２ NONE",
    "読む ガ EXO TRUE 鈴木",
    "読む ヲ INTER TRUE",
    "読む ニ EXO TRUE 田中",
    "読む ニ INTRA_D FALSE",
    "読む ガ２ NONE",
  ]);
});

it("describes an argument by its whole compound, and counts offsets in code points", () => {
  expect(rows[5]).toMatchObject({
    sentence: "1",
    predicate_start: "14",
    predicate_end: "21",
    kind: "verbal",
    voice: "causative-passive",
    argument: "😀見積書",
    argument_start: "3",
    particle: "が",
    distance: "1",
    speaker: "鈴木",
    confidence: "0.877",
    before: '😀見積書が届いた,"。𠮷田に',
  });
});
