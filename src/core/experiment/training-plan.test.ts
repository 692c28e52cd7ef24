import { describe, expect, it } from "vitest";
import { FeatureUsage } from "../analysis/explain/feature-usage.ts";
import { HISTORY_GROUPS } from "../analysis/features/groups.ts";
import { type Model, type ModelData, modelFor, readModel, withJudges, writeModel } from "../analysis/model/model.ts";
import { RECIPES, type Recipe } from "../analysis/model/recipe.ts";
import { parseGold } from "../analysis/training/examples.ts";
import { analyzeSync } from "../analyzer.ts";
import { type Doc, type PhraseId, phraseId } from "../document/document.ts";
import { outlineOf } from "../document/outline.ts";
import { compareSlots } from "../evaluation/compare.ts";
import { countsOf, f1 } from "../evaluation/scores.ts";
import { models, resources, sample } from "../testing/shipped.ts";
import { sizeOf } from "./size.ts";
import { runTrainingPlan, type TrainingPlan, type TrainingRun } from "./training-plan.ts";

const progress = () => {};
const QUICK: Recipe = { ...RECIPES.default, without: HISTORY_GROUPS };

function trained(
  plan: Partial<TrainingPlan> = {},
  documents: readonly Doc[] = sample,
  onRun?: (run: TrainingRun) => void,
) {
  const whole = { corpus: "sample", recipe: QUICK, drawsCurve: false, crossValidates: false, ...plan };
  return withJudges(
    runTrainingPlan(parseGold(documents, resources.parse, progress), whole, resources, { progress, onRun }),
  );
}

const analysed = (model: Model, document: Doc) => analyzeSync(outlineOf(document, "trees"), resources, model);
const predictions = (model: Model, documents = sample) => documents.map((each) => analysed(model, each).predictions);
const scoreOf = (model: Model) =>
  f1(countsOf(sample.flatMap((each) => compareSlots(each, analysed(model, each).document)))) ?? 0;
const weightsOf = ({ passes }: ModelData) =>
  Buffer.concat(
    passes.flatMap(({ weights }) => Object.values(weights).map(({ values }) => Buffer.from(values.buffer))),
  );
const isSame = (one: ModelData, other: ModelData) => weightsOf(one).equals(weightsOf(other));

const plain = trained();
const full = trained({ recipe: RECIPES.default });

describe("training", () => {
  it.each(["default", "paper"] as const)("fits its own documents with the %s recipe", (name) => {
    const model = name === "default" ? full : trained({ recipe: RECIPES[name] });
    expect(model.passes).toHaveLength(2);
    expect(scoreOf(model)).toBeGreaterThan(70);
  });

  it("names its strongest features by the weights that it answers with", () => {
    const usage = new FeatureUsage<void>();
    for (const document of sample) usage.add(analysed(full, document).scoredSlots, () => {});
    const [{ weight, ...top }] = usage.usedFeatures();
    const named = full.strongest.find((each) => each.case === top.case && each.feature === top.feature);
    // A weight is named before it is rounded to a step of 0.02.
    expect(Math.abs(weight - (named?.weight ?? 0))).toBeLessThan(0.011);
  });

  it("gives the same weights for the same seed, and others for another", () => {
    expect(isSame(trained(), plain)).toBe(true);
    expect(isSame(trained({ recipe: { ...QUICK, seed: 2 } }), plain)).toBe(false);
  });

  it("uses no attribute of a group that is switched off", () => {
    const attributes = ({ passes }: Model) => passes.flatMap(({ templates }) => templates.flat());
    const ablated = trained({ recipe: { ...QUICK, without: [...HISTORY_GROUPS, "salience"] } });
    expect(attributes(plain)).toContain("pair.salienceRank");
    expect(attributes(ablated)).not.toContain("pair.salienceRank");
    expect(ablated.passes).toHaveLength(1);
  });

  it("learns only its second pass differently under gold history", () => {
    const gold = trained({ recipe: { ...RECIPES.default, history: "gold" } });
    const pass = (model: Model, i: number) => ({ ...model, passes: [model.passes[i]] });
    expect([0, 1].map((i) => isSame(pass(gold, i), pass(full, i)))).toEqual([true, false]);
  });

  it("keeps what it goes on from, however little it is given", () => {
    const from = { name: "default", model: models.default };
    const onward = trained({ recipe: RECIPES.default, from }, sample.slice(0, 1));
    expect(scoreOf(onward)).toBeGreaterThan(scoreOf(models.default) - 3);
    expect(onward.trainedOn.size).toBe(models.default.trainedOn.size + 1);
  });

  it("does not mind phrase ids that edits have put out of order", () => {
    const moved = (id: PhraseId) => phraseId(1000 - id);
    const isId = (key: string) => ["id", "head", "start", "phrase"].includes(key);
    const upset: Doc[] = JSON.parse(JSON.stringify(sample), (key, value) =>
      isId(key) && typeof value === "number" ? moved(phraseId(value)) : value,
    );
    expect(isSame(trained({}, upset), plain)).toBe(true);
  });
});

describe("trials on held-out documents", () => {
  const runs: TrainingRun[] = [];
  const validated = trained({ drawsCurve: true, crossValidates: true }, sample, (run) => runs.push(run));

  it("leave the model as it would be without them", () => {
    expect(isSame(validated, plain)).toBe(true);
  });

  it("answer each document as a model trained without its fold would", () => {
    const heldOut = sample.filter((_, i) => i % 5 === 2);
    const without = trained(
      {},
      sample.filter((_, i) => i % 5 !== 2),
    );
    expect(predictions(validated, heldOut)).toEqual(predictions(without, heldOut));
    expect(sample.filter(({ id }) => modelFor(validated, id).trainedOn.has(id))).toEqual([]);
    expect(modelFor(validated, "another document")).toBe(validated);
  });

  it("record the score of those answers, which is below that on seen documents", () => {
    expect(validated.provenance?.crossValidated?.all).toBe(scoreOf(validated));
    expect(scoreOf(validated)).toBeLessThan(scoreOf(plain) - 5);
  });

  it("keep documents that share an id in one fold", () => {
    const twice = trained({ crossValidates: true }, [sample[0], ...sample]);
    expect(modelFor(twice, sample[0].id).trainedOn.has(sample[0].id)).toBe(false);
  });

  it("draw a curve that rises to four fifths of the documents", () => {
    const { curve = [] } = validated.provenance ?? {};
    expect(curve.at(-1)?.documents).toBe(sample.length - Math.ceil(sample.length / 5));
    expect(curve[3].all).toBeGreaterThan(curve[0].all ?? 100);
  });

  it("report each training, and share the first fold with the curve", () => {
    expect(runs.map(({ kind, number }) => `${kind} ${number}`).join()).toBe(
      "curve 1,curve 2,curve 3,curve 4,fold 2,fold 3,fold 4,fold 5,model 1",
    );
    expect(runs.map(({ after }) => after)).toEqual(runs.map(({ after }) => after).sort((a, b) => a - b));
  });

  it("survive in the model file", () => {
    const read = readModel("x.model", writeModel(validated));
    expect(read.provenance).toEqual(validated.provenance);
    expect(predictions(read)).toEqual(predictions(validated));
    expect(read.folds?.map(({ trainedOn }) => trainedOn)).toEqual(validated.folds?.map(({ trainedOn }) => trainedOn));
  });

  it("say when the model gone on from has seen the documents", () => {
    const { provenance } = trained({ from: { name: "plain", model: plain }, drawsCurve: true });
    expect(provenance?.from).toEqual({ name: "plain", seen: sample.length });
    expect(provenance?.curve[0].documents).toBe(0);
  });
});

describe("a corpus that cannot teach", () => {
  it("is refused if it has only coreference", () => {
    const bare: Doc[] = JSON.parse(JSON.stringify(sample), (key, value) => (key === "label" ? "=" : value));
    expect(() => trained({}, bare)).toThrow("no ガ, ヲ or ニ arguments");
  });

  it("is refused if it is small, with its size and a way out", () => {
    const few = sample.slice(0, 2);
    expect(() => trained({}, few)).toThrow(new RegExp(`has ${sizeOf(few).arguments}\\. .*--from default`));
  });

  it("is not cross-validated with fewer documents than folds", () => {
    const from = { name: "default", model: models.default };
    expect(() => trained({ from, crossValidates: true }, sample.slice(0, 4))).toThrow("needs 5 or more");
  });
});
