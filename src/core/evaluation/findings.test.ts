import { sum } from "d3-array";
import fc from "fast-check";
import { expect, it } from "vitest";
import type { Doc } from "../document/document.ts";
import { outlineOf } from "../document/outline.ts";
import { models, resources } from "../testing/shipped.ts";
import { annotate } from "./annotate.ts";
import { lossesOf } from "./breakdown.ts";
import { compareSlots, isError } from "./compare.ts";
import { type Annotation, findingsOf } from "./findings.ts";
import { COLUMNS, countsOf, f1 } from "./scores.ts";
import { reannotated } from "./testing/arbitrary.ts";
import { sketch } from "./testing/sketch.ts";

const treesOf = (gold: Doc) => resources.parse(outlineOf(gold, "trees"));
const findings = (gold: Doc, system: Annotation = { document: gold }) => findingsOf(gold, treesOf(gold), system);

it.each([
  [["花子が 走った。/ガ:0"], []],
  [["花子は 学生だ。/ガ:0"], ["copula"]],
  [["国が 委譲を した。/ガ:0"], ["light-verb"]],
  [["国が 論点を 詰めた。/ガ:0"], ["many-senses"]],
  [["花子が 逮捕された。/ガ:0"], ["voice"]],
  [["走った/ガ:1 犬だ。"], ["relative-clause"]],
  [["走ったと/ガ:著者 言った。"], ["quotation"]],
  [["花子が 来た。", "私は 寝た。", "走った。/ガ:0"], ["topic-shift"]],
  [["私は 寝た。", "花子が 来た。", "走った。/ガ:2"], []],
])("tags %j with %j", (sentences, phenomena) => {
  expect(findings(sketch(...sentences)).map((each) => each.phenomena)).toEqual([phenomena]);
});

it("tags both conjuncts with coordination", () => {
  const { id, sentences } = sketch("歌い/ガ:著者 踊った。/ガ:著者");
  const [first, second] = sentences[0].phrases;
  const gold: Doc = { id, sentences: [{ ...sentences[0], phrases: [{ ...first, link: "P" }, second] }] };
  expect(findings(gold).map(({ phenomena }) => phenomena)).toEqual([["coordination"], ["coordination"]]);
});

it("tags the right noun in the wrong case, and a predicate that training did not have", () => {
  const system = { document: sketch("本も 読んだ。/ガ:0"), seen: new Set(["走る"]) };
  expect(findings(sketch("本も 読んだ。/ヲ:0"), system)).toMatchObject([
    { case: "ガ", outcome: "spurious", phenomena: ["wrong-case", "unseen"] },
    { case: "ヲ", outcome: "missed", phenomena: ["unseen"] },
  ]);
});

it("describes gold's nearest mention", () => {
  const gold = sketch("花子が 来た。", "彼女は/=:0 座った。", "笑った。/ガ:0");
  expect(findings(gold)).toMatchObject([
    { predicate: "笑う", gold: { type: "INTER", name: "彼女" }, particle: "は", distance: 1, salience: "は" },
  ]);
});

it.each(Object.entries(models))("blames each of %s's errors on one cause, whatever gold says", async (_, model) => {
  // The parser merges some of these phrases and splits others.
  const story = sketch("警察は 花子を 逮捕 +した。", "私は 株式会社の社長が 自首したと 聞いた。");
  await fc.assert(
    fc.asyncProperty(reannotated(story), fc.constantFrom("trees", "text"), async (gold, startFrom) => {
      const system = await annotate(gold, treesOf(gold), startFrom, resources, model);
      const [found, compared] = [findings(gold, system), compareSlots(gold, system.document)];
      const losses = lossesOf(found, countsOf(found));
      expect(found.map(({ cause }) => cause !== undefined)).toEqual(compared.map(({ outcome }) => isError(outcome)));
      expect(sum(losses, ({ errors }) => errors)).toBe(compared.filter(({ outcome }) => isError(outcome)).length);
      for (const { ceiling } of losses) expect(ceiling ?? 100).toBeGreaterThanOrEqual(f1(countsOf(found)) ?? 0);
      for (const column of COLUMNS) expect(countsOf(found, column)).toEqual(countsOf(compared, column));
    }),
    { seed: 1 },
  );
});
