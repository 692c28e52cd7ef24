import { expect, it } from "vitest";
import { withJudges } from "./analysis/model/model.ts";
import { RECIPES } from "./analysis/model/recipe.ts";
import { analyze, analyzeSync } from "./analyzer.ts";
import { answerByPages } from "./by-pages.ts";
import { phrasesOf, sentenceText } from "./document/document.ts";
import { readText } from "./formats/text.ts";
import { frozenModel } from "./testing/frozen.ts";
import { resources } from "./testing/shipped.ts";
import { openTinyEncoder } from "./testing/tiny-encoder.ts";

const model = frozenModel("default");
const answer = async (outline) => analyzeSync(outline, resources, model);

it("answers a short document whole", async () => {
  const outline = readText("d", "花子が本を買った。家で読んだ。");
  const { document, predictions } = await answer(outline);
  expect(await answerByPages(outline, answer)).toEqual({ document, predictions });
});

it("joins a long document's pages into one annotation, whose arguments stay near", async () => {
  const outline = readText("d", `作家は港を描いた。${"花子が本を買った。家で読んだ。雨だ。".repeat(41)}`);
  const { document, predictions } = await answerByPages(outline, answer);
  const phrases = phrasesOf(document);
  expect(document.sentences.map(sentenceText)).toEqual(outline.sentences.map(({ text }) => text));
  expect(phrases.all.map(({ phrase }) => phrase.id)).toEqual([...phrases.all.keys()]);

  const linked = predictions.filter((each) => typeof each.answer === "number");
  // Sentence 80 opens a page, and omits what the one before it names.
  expect(
    linked.some((each) => phrases.get(each.predicate).sentence === 80 && phrases.get(each.answer).sentence < 80),
  ).toBe(true);
  for (const { predicate, case: label, answer } of linked) {
    expect(phrases.get(predicate).phrase.relations).toContainEqual({
      label,
      target: expect.objectContaining({ phrase: answer }),
    });
    expect(phrases.get(predicate).sentence - phrases.get(answer).sentence).toBeLessThan(55);
  }
});

it("answers every page with an encoder too", async () => {
  const neural = { ...withJudges({ ...model, recipe: RECIPES.neural }), encoder: await openTinyEncoder() };
  const outline = readText("d", "姉が来た。".repeat(101));
  const { document, predictions } = await answerByPages(outline, (page) => analyze(page, resources, neural));
  const phrases = phrasesOf(document);
  expect(new Set(predictions.map(({ predicate }) => phrases.get(predicate).sentence)).size).toBe(101);
});
