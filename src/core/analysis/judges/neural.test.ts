import { sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { analyze, analyzeSync, encoderEvidence, findArguments } from "../../analyzer.ts";
import { outlineOf } from "../../document/outline.ts";
import { encode } from "../../encoder/encode.ts";
import { OUTSIDE_ANSWERS, RELATIONS } from "../../encoder/relations.ts";
import { encoderScores } from "../../encoder/scores.ts";
import { windowsOf } from "../../encoder/windows.ts";
import { readText } from "../../formats/text.ts";
import { seeded } from "../../learning/random.ts";
import { textOf } from "../../syntax/parse.ts";
import { frozenModel } from "../../testing/frozen.ts";
import { resources, sample } from "../../testing/shipped.ts";
import { openTinyEncoder } from "../../testing/tiny-encoder.ts";
import { withJudges } from "../model/model.ts";
import { RECIPES } from "../model/recipe.ts";

const encoder = await openTinyEncoder();
const linear = frozenModel("default");
const model = { ...withJudges({ ...linear, recipe: RECIPES.neural }), encoder };

describe("with an encoder", async () => {
  const outlines = sample.slice(0, 8).map((doc, i) => outlineOf(doc, i % 2 ? "text" : "trees"));
  const analyses = [];
  for (const outline of outlines) analyses.push(await analyze(outline, resources, model));

  test("a trace replays its prediction, and a match's terms, the encoder's among them, add up to its margin", () => {
    for (const { predictions, trace, terms } of analyses) {
      for (const prediction of predictions.filter((_, i) => i % 5 === 0)) {
        expect(trace(prediction)).toMatchObject(prediction);
        trace(prediction).matches.forEach(({ margin }, match) => {
          const parts = terms(prediction, match);
          expect(sum(parts, ({ weight }) => weight)).toBeCloseTo(margin, 4);
          expect(parts.map(({ group }) => group)).toContain("encoder");
        });
      }
    }
  });

  test("a given tree is kept", () => {
    const heads = ({ phrases }) => phrases.map(({ head }) => head?.id);
    for (const i of [0, 2, 4, 6]) expect(heads(analyses[i].parse)).toEqual(heads(resources.parse(outlines[i])));
  });

  test("masking a phrase moves a match the other way when its sides are swapped", async () => {
    const [analysis] = analyses;
    const [slot] = analysis.predictions;
    const { winner, loser } = analysis.trace(slot).matches.at(-1);
    const effects = await encoderEvidence(analysis, model, { ...slot, winner, loser });
    const swapped = await encoderEvidence(analysis, model, { ...slot, winner: loser, loser: winner });
    expect(effects[0].effect).not.toBe(0);
    expect(swapped).toEqual(effects.map(({ phrase, effect }) => ({ phrase, effect: expect.closeTo(-effect, 5) })));
  });

  test("a caller can stop a long document between windows", async () => {
    const parse = resources.parse(readText("long", "花子は駅まで歩いた。".repeat(200)));
    const seen = [];
    const onWindow = (done) => {
      if (seen.push(done) === 2) throw new Error("Stopped.");
    };
    await expect(encode(parse, encoder, { keepsTree: () => true, onWindow })).rejects.toThrow("Stopped.");
    expect(seen).toEqual([1, 2]);
  });
});

/** Analyses a text as if the encoder had given these scores, as in { 褒めた: { ガ: { 先生: 30 } } }, and 20 to "none". */
function analyzeWith(text, chosen) {
  const parse = resources.parse(readText("text", text));
  const [window] = windowsOf(parse, encoder.cut);
  const nameOf = (answer) => (typeof answer === "string" ? answer : textOf(parse.phrases[answer]));
  const entryOf = (table, answer) => Object.entries(table ?? {}).find(([word]) => nameOf(answer).startsWith(word))?.[1];
  const random = seeded(1);
  const scores = window.phrases.flatMap((phrase) =>
    RELATIONS.flatMap((relation) =>
      [...OUTSIDE_ANSWERS, ...window.phrases].map(
        (answer) => entryOf({ none: 20, ...entryOf(chosen, phrase)?.[relation] }, answer) ?? random(),
      ),
    ),
  );
  const input = { parse, encoderScores: encoderScores(parse, [{ ...window, scores: Float32Array.from(scores) }]) };
  const analysis = findArguments(input, resources, model);
  const links = analysis.document.sentences
    .flatMap(({ phrases }) => phrases)
    .flatMap(({ id, relations }) => relations.map(({ label, target }) => `${nameOf(id)} ${label} ${target.text}`));
  return { ...analysis, links };
}

test("the encoder's answers give arguments, bridging and coreference", () => {
  const { links } = analyzeWith("兄が家を買った。屋根が赤い。彼は喜んだ。", {
    屋根: { ノ: { 家: 60 } },
    彼: { "=": { 兄: 60 } },
    喜んだ: { ニ: { 屋根: 60 } },
  });
  expect(links).toEqual(expect.arrayContaining(["屋根が ノ 家", "彼は = 兄", "喜んだ。 ニ 屋根"]));
});

test("a noun that one case is sure of counts against itself in another", () => {
  const { predictions, trace, terms } = analyzeWith("先生が来た。褒めた。", {
    褒めた: { ガ: { 先生: 60 }, ヲ: { 先生: 21 } },
  });
  const repeatsIn = (name) => {
    const slot = predictions.findLast((each) => each.case === name);
    return trace(slot).matches.flatMap(({ winner }, match) =>
      terms(slot, match).flatMap(({ group, weight }) => (group === "repeat" ? (winner === 0 ? weight : -weight) : [])),
    );
  };
  expect(repeatsIn("ガ")).toEqual([]);
  expect(repeatsIn("ヲ").length).toBeGreaterThan(0);
  for (const weight of repeatsIn("ヲ")) expect(weight).toBeLessThan(-1);
});

test("a neural model never answers without its encoder", () => {
  expect(() => analyzeSync(readText("text", "読んだ。"), resources, model)).toThrow("without its encoder");
});
