import { expect, it } from "vitest";
import { slotRowsOf } from "../formats/slots.ts";
import { documentOf } from "../syntax/parse.ts";
import { resources } from "../testing/shipped.ts";
import { Study } from "./study.ts";
import { countedFilter, omissionsBy, usageOf } from "./usage.ts";

const turn = (speaker, id, ...words) => ({
  id,
  speaker,
  text: words.join(""),
  phrases: words.map((_, i) => ({ end: words.slice(0, i + 1).join("").length, opensBunsetsu: true })),
  tree: words.map((_, i) => ({ head: i + 1 < words.length ? words.length - 1 : null, link: "D" })),
});
const link = (label, to) => ({
  label,
  target: typeof to === "string" ? { kind: "exophor", referent: to } : { kind: "phrase", phrase: to, text: "" },
});
const sentences = [
  turn("田中", "d-1", "姉が", "本を", "買った。"),
  turn("鈴木", "d-2", "読んだ？"),
  turn("田中", "d-3", "貸された。"),
];
const RELATIONS = {
  2: [link("ガ", 0), link("ヲ", 1)],
  3: [link("ガ", "読者"), link("ヲ", 1)],
  4: [link("ガ", "著者"), link("ニ", 0)],
};
const doc = documentOf(resources.parse({ id: "d", sentences }), (id) => RELATIONS[id] ?? []);
const studyOf = (annotator) => new Study([usageOf("d", doc, slotRowsOf(doc, resources.parse), annotator)], false);

it.each(["model", "annotation"])("filters the arguments of a %s as errors are filtered", (annotator) => {
  const names = (filter) =>
    studyOf(annotator)
      .select(filter)
      .map(({ gold, answer }) => (annotator === "model" ? answer : gold).name);
  expect(names({ case: "ガ", type: "zero" })).toEqual(["読者（田中）", "著者（田中）"]);
  expect(names({ speaker: "鈴木", distance: "1", particle: "を" })).toEqual(["本"]);
  expect(names({ voice: "passive", predicate: "貸す", type: "INTER" })).toEqual(["姉"]);
});

it("counts omissions against all arguments, whatever type is being listed", () => {
  const findings = studyOf("annotation").select(
    countedFilter({ case: "ガ", type: "zero", speaker: "鈴木" }, "speaker"),
  );
  const { all, rows } = omissionsBy("speaker", findings);
  const written = (counts) => counts.map(({ omitted, of }) => `${omitted}/${of}`).join(" ");
  expect(written(all)).toBe("2/3 1/2 1/1");
  expect(rows.map(({ value, counts }) => `${value} ${written(counts)}`)).toEqual([
    "田中 1/2 0/1 1/1",
    "鈴木 1/1 1/1 0/0",
  ]);
});
