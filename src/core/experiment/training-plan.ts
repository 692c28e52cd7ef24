import { sum } from "d3-array";
import { asWritten, type ModelData, withJudges } from "../analysis/model/model.ts";
import type { HeldOut, Point } from "../analysis/model/provenance.ts";
import type { Recipe } from "../analysis/model/recipe.ts";
import { isFullyLabelled, type ParsedGold } from "../analysis/training/examples.ts";
import { trainModel } from "../analysis/training/train.ts";
import { findArguments } from "../analyzer.ts";
import { type ComparedSlot, compareSlots } from "../evaluation/compare.ts";
import { countsOf, f1 } from "../evaluation/scores.ts";
import { seeded, shuffle } from "../learning/random.ts";
import type { Progress } from "../progress.ts";
import type { Resources } from "../resources.ts";
import { checkSize, FOLDS, sizeOf } from "./size.ts";

/** A model to train, and the held-out evaluations to run first. */
export interface TrainingPlan {
  readonly corpus: string;
  readonly corrections?: number;
  readonly recipe: Recipe;
  readonly from?: { readonly name: string; readonly model: ModelData };
  readonly drawsCurve: boolean;
  readonly crossValidates: boolean;
}

/** One training run of a plan: a point of the learning curve, a fold, or the final model. */
export interface TrainingRun {
  readonly kind: "curve" | "fold" | "model";
  /** Counted from 1, within its kind. */
  readonly number: number;
  readonly of: number;
  /** The share of the plan's work that is done before this run starts. */
  readonly after: number;
}

export interface Watchers {
  readonly progress: Progress;
  onRun?(run: TrainingRun): void;
  onPoint?(point: Point): void;
}

const CURVE_SHARES = [1 / 8, 1 / 4, 1 / 2, 1];

/** Assigns documents to folds round-robin. Those that share an id stay together, since a model knows them by id. */
function dealFolds(parsedGold: readonly ParsedGold[]) {
  const ids = [...new Set(parsedGold.map(({ document }) => document.id))];
  const folds = new Map(ids.map((id, place) => [id, place % FOLDS]));
  return Array.from({ length: FOLDS }, (_, fold) => ({
    heldOut: parsedGold.filter(({ document }) => folds.get(document.id) === fold),
    trained: parsedGold.filter(({ document }) => folds.get(document.id) !== fold),
  }));
}

/** Nested samples of increasing size. */
function samplesOf(parsedGold: readonly ParsedGold[], seed: number): ParsedGold[][] {
  const ranks = shuffle([...parsedGold.keys()], seeded(seed));
  const sizes = new Set(CURVE_SHARES.map((share) => Math.ceil(share * parsedGold.length)));
  return [...sizes].map((size) => parsedGold.filter((_, place) => ranks[place] < size));
}

const heldOutOf = (slots: readonly ComparedSlot[]): HeldOut => ({
  all: f1(countsOf(slots)),
  zero: f1(countsOf(slots, "zero")),
});

/** Every run starts from the recipe's seed, so the curve and the folds do not affect the final model. */
export function runTrainingPlan(
  parsedGold: readonly ParsedGold[],
  { corpus, corrections, recipe, from, drawsCurve, crossValidates }: TrainingPlan,
  { knowledge, resolve }: Pick<Resources, "knowledge" | "resolve">,
  { progress, onRun, onPoint }: Watchers,
): ModelData {
  const documents = parsedGold.filter(isFullyLabelled).map(({ document }) => document);
  const size = sizeOf(documents);
  checkSize(size, { isOnward: from !== undefined, holdsOut: drawsCurve || crossValidates });
  const folds = dealFolds(parsedGold);
  const runs = {
    curve: drawsCurve ? samplesOf(folds[0].trained, recipe.seed) : [],
    fold: crossValidates ? folds.map(({ trained }) => trained) : [],
    model: [parsedGold],
  };
  const work = sum(Object.values(runs).flat(), ({ length }) => length);

  let done = 0;
  function train(kind: TrainingRun["kind"], place: number): ModelData {
    onRun?.({ kind, number: place + 1, of: runs[kind].length, after: done / work });
    done += runs[kind][place].length;
    const training = { knowledge, progress, start: from?.model, isTrial: kind !== "model" };
    return asWritten(trainModel(runs[kind][place], recipe, training));
  }
  function examine(data: ModelData, heldOut: readonly ParsedGold[]): ComparedSlot[] {
    const model = withJudges(data);
    return heldOut.filter(isFullyLabelled).flatMap((parsed, place, all) => {
      progress("Scoring held-out documents", place + 1, all.length);
      return compareSlots(parsed.document, findArguments(parsed, { resolve, knowledge }, model).document);
    });
  }

  const curve: Point[] = [];
  function plot(model: ModelData, documents: number): void {
    curve.push({ documents, ...heldOutOf(examine(model, folds[0].heldOut)) });
    onPoint?.(curve[curve.length - 1]);
  }
  if (drawsCurve && from) plot(from.model, 0);
  // The curve ends on the first fold's model, which is not trained twice.
  let first: ModelData | undefined;
  for (const [place, sample] of runs.curve.entries()) {
    first = train("curve", place);
    plot(first, sample.length);
  }
  if (first && crossValidates) done += folds[0].trained.length;
  const foldModels = runs.fold.map((_, fold) => (fold === 0 && first ? first : train("fold", fold)));
  const slots = foldModels.flatMap((model, fold) => examine(model, folds[fold].heldOut));

  const provenance = {
    corpus,
    corrections,
    ...size,
    from: from && { name: from.name, seen: documents.filter(({ id }) => from.model.trainedOn.has(id)).length },
    curve,
    crossValidated: crossValidates ? heldOutOf(slots) : undefined,
  };
  return { ...train("model", 0), provenance, folds: foldModels };
}
