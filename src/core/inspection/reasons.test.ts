import { sum } from "d3-array";
import { expect, it } from "vitest";
import { analyzeSync } from "../analyzer.ts";
import { phrasesOf, phraseText } from "../document/document.ts";
import { readText } from "../formats/text.ts";
import { frozenModel } from "../testing/frozen.ts";
import { resources } from "../testing/shipped.ts";
import { entitiesOf } from "./entities.ts";
import { inspect } from "./inspection.ts";
import { withRunnersUp } from "./ranking.ts";

const [linear, paper] = [frozenModel("default"), frozenModel("paper")];
const analyse = (text: string, model = linear) => analyzeSync(readText("text", text), resources, model);

const TEXT =
  "田中先生は毎朝学校へ来る。田中先生は教室で窓を開けた。黒板を拭いた。明日は私が伺います。資料を見てください。";

it.each([linear, paper])("gives only reasons that are true of the text, the strongest first", (model) => {
  const analysis = analyse(TEXT, model);
  const phrases = phrasesOf(analysis.document);
  const kinds = new Set();
  for (const slot of analysis.predictions) {
    for (const { answer: rival } of analysis.trace(slot).candidates) {
      const { list, against } = inspect(analysis, { slot, rival }).reasons;
      const weights = list.map(({ weight }) => weight);
      expect(weights).toEqual(weights.filter((weight) => weight > 0).sort((a, b) => b - a));
      for (const reason of list) {
        kinds.add(reason.kind);
        const [answer, predicate] = [
          typeof slot.answer === "number" && phrases.get(slot.answer),
          phrases.get(slot.predicate),
        ];
        if (reason.kind === "topic") expect(phraseText(answer.phrase)).toMatch(/は$/);
        if (reason.kind === "marked") expect(phraseText(answer.phrase).at(-1)).toBe(reason.particle);
        if (reason.kind === "attached") expect(answer.phrase.head).toBe(slot.predicate);
        if (reason.kind === "request") expect(phraseText(predicate.phrase)).toContain("ください");
        if (reason.kind === "similar") expect(TEXT).toContain(reason.word[0]);
        if (reason.kind !== "nearer") continue;
        expect(predicate.sentence - answer.sentence).toBe(reason.sentences);
        expect(phrases.get(against).sentence).toBeLessThan(answer.sentence);
      }
    }
  }
  expect(kinds).toContain("marked");
  if (model === linear) expect([...kinds]).toEqual(expect.arrayContaining(["topic", "attached", "nearer", "request"]));
});

it("takes two mentions for one entity in the ranking, and tells them apart in the terms", () => {
  const analysis = analyse(TEXT);
  const entityOf = entitiesOf(analysis.document);
  const wiped = phrasesOf(analysis.document).all.find(({ phrase }) => phraseText(phrase) === "拭いた。").phrase.id;
  const slot = analysis.predictions.find((each) => each.predicate === wiped && each.case === "ガ");
  const { ranking, trace, closest } = inspect(analysis, { slot });
  expect(ranking.filter(({ answer }) => entityOf(answer).includes("田中先生"))).toHaveLength(1);
  expect(sum(ranking, ({ probability }) => probability)).toBeCloseTo(1);
  expect(entityOf(closest.loser)).not.toBe(entityOf(closest.winner));
  const glosses = trace.matches.flatMap((_, match) => analysis.terms(slot, match).map(({ gloss }) => gloss.en));
  expect(glosses).toContainEqual(expect.stringContaining("先生① is not in the salience list"));
  expect(glosses).toContainEqual(expect.stringContaining("先生② is the current topic"));
});

it("names a runner-up for the unsure answers, and for no others", () => {
  const analysis = analyse("花子は駅前の本屋で小説を買った。帰りの電車で読んだ。");
  const answered = withRunnersUp(analysis).filter(({ answer }) => answer !== "none");
  expect(new Set(answered.map(({ runnerUp }) => runnerUp === undefined)).size).toBe(2);
  for (const slot of answered) {
    const [first, second] = inspect(analysis, { slot }).ranking;
    expect(slot.runnerUp).toBe(first.probability < 0.7 ? second.answer : undefined);
  }
});
