import { describe, expect, test } from "vitest";
import { GROUPS } from "./analysis/features/groups.ts";
import { analyzeSync } from "./analyzer.ts";
import { phrasesOf, phraseText } from "./document/document.ts";
import { outlineOf } from "./document/outline.ts";
import { readText } from "./formats/text.ts";
import { frozenModel } from "./testing/frozen.ts";
import { models, resources, sample } from "./testing/shipped.ts";

const frozen = frozenModel("default");

function analyzeText(text) {
  const analysis = analyzeSync(readText("text", text), resources, frozen);
  const phrases = phrasesOf(analysis.document).all.map(({ phrase }) => phrase);
  return {
    ...analysis,
    id: (words) => phrases.findLast((phrase) => phraseText(phrase).startsWith(words)).id,
    text: (id) => id !== undefined && phraseText(phrases[id]),
  };
}

describe.each(Object.entries(models))("%s", (_, model) => {
  const analyses = sample.map((doc, i) => analyzeSync(outlineOf(doc, i % 2 ? "text" : "trees"), resources, model));
  const slots = analyses.flatMap((analysis) => analysis.predictions.map((prediction) => ({ analysis, prediction })));

  test("a trace replays its prediction, and every candidate but the answer loses one match", () => {
    for (const { analysis, prediction } of slots) {
      const trace = analysis.trace(prediction);
      expect(trace).toMatchObject(prediction);
      expect([trace.answer, ...trace.matches.map(({ loser }) => loser)].sort()).toEqual(
        trace.candidates.map(({ answer }) => answer).sort(),
      );
    }
  });

  test("a match's terms add up to its margin, and each is a whole saying in both languages", () => {
    const glosses = new Set();
    const groups = new Set();
    for (const { analysis, prediction } of slots.filter((_, i) => i % 5 === 0)) {
      analysis.trace(prediction).matches.forEach(({ margin }, match) => {
        const terms = analysis.terms(prediction, match);
        expect(terms.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(margin, 4);
        for (const { gloss, group } of terms) {
          glosses.add(gloss.en).add(gloss.ja);
          groups.add(group);
        }
      });
    }
    expect([...glosses].filter((gloss) => /undefined|NaN|[{}]|^$/.test(gloss))).toEqual([]);
    expect(Object.keys(GROUPS)).toEqual(expect.arrayContaining([...groups]));
    expect([...groups]).toEqual(expect.arrayContaining(["salience", "simReference", "simGeneral"]));
  });

  test("predictions do not depend on the file's relations, or on what was analysed before", () => {
    const stripped = ({ id, sentences }) => ({
      id,
      sentences: sentences.map((each) => ({ ...each, phrases: each.phrases.map((p) => ({ ...p, relations: [] })) })),
    });
    for (let i = sample.length - 2; i >= 0; i -= 2) {
      expect(analyzeSync(outlineOf(stripped(sample[i]), "trees"), resources, model).predictions).toEqual(
        analyses[i].predictions,
      );
    }
  });

  test("an empty document has no slots", () => {
    expect(analyzeSync(readText("text", ""), resources, model).predictions).toEqual([]);
  });
});

test("only default answers with exophors and ガ２, and has a confidence", () => {
  const predictionsOf = (model) =>
    sample.flatMap((doc) => analyzeSync(outlineOf(doc, "trees"), resources, model).predictions);
  const traits = (predictions) => [
    predictions.some(({ answer }) => answer === "著者"),
    predictions.some((prediction) => prediction.case === "ガ２"),
    predictions.every(({ confidence }) => confidence > 0 && confidence < 1.000001),
  ];
  expect(traits(predictionsOf(models.default))).toEqual([true, true, true]);
  expect(traits(predictionsOf(models.paper))).toEqual([false, false, false]);
});

test("each noun with は, が, に or を overwrites its slot in the salience list", () => {
  const { salience, text } = analyzeText("姉は弟に本を貸した。弟は図書館で雑誌を読んだ。");
  expect(salience.map(({ slot, phrase, replaces }) => [slot, text(phrase), text(replaces)])).toEqual([
    ["は", "姉は", false],
    ["に", "弟に", false],
    ["を", "本を", false],
    ["は", "弟は", "姉は"],
    ["を", "雑誌を", "本を"],
  ]);
});

test("a phrase that only holds a noun is neither salient nor a candidate", () => {
  const { salience, text, exclusion, id } = analyzeText(
    "花子は駅に着いた。静かに部屋を掃除した。鳥のように歌い、元気に笑った。",
  );
  expect(salience.map(({ phrase }) => text(phrase))).toEqual(["花子は", "駅に", "部屋を"]);
  for (const word of ["静か", "掃除", "鳥", "元気"]) expect(exclusion(id("笑った"), id(word))).toBe("not a noun");
});

test("says why a phrase was never a candidate", () => {
  const { exclusion, id, trace } = analyzeText(
    "駅で待った。犬に会った。公園で遊んだ。海で泳いだ。山で休んだ。観光名所で釣った。ゆっくり寝た。朝が来た。",
  );
  const why = (words) => exclusion(id("寝た"), id(words));
  expect(["寝た", "朝", "ゆっくり", "観光", "公園"].map(why)).toEqual([
    "predicate itself",
    "later sentence",
    "not a noun",
    "inside a compound",
    "too far",
  ]);
  // The first sentence, the salience list, and three sentences back.
  expect(["駅", "犬", "海"].map(why)).toEqual([undefined, undefined, undefined]);
  expect(trace({ predicate: id("ゆっくり"), case: "ガ" })).toBe("not a predicate");
});

test("neither the first sentence nor a stale topic is a candidate for ever", () => {
  const whyNot = (between) => {
    const { exclusion, id } = analyzeText(`駅で待った。犬は走った。${"寝た。".repeat(between)}起きた。`);
    return ["駅", "犬"].map((word) => exclusion(id("起きた"), id(word)));
  };
  expect([whyNot(10), whyNot(20)]).toEqual([
    [undefined, undefined],
    ["too far", "too far"],
  ]);
});

test("a repeated name is linked to its first mention", () => {
  const { document, id } = analyzeText("田中が来た。外は寒かった。田中は帰った。");
  const { relations } = phrasesOf(document).get(id("田中は")).phrase;
  expect(relations).toEqual([{ label: "=", target: { kind: "phrase", phrase: id("田中が"), text: "田中" } }]);
});
