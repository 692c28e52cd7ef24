import { sum } from "d3-array";
import { asWritten, type ModelData, withJudges } from "../analysis/model/model.ts";
import type { HeldOut, Point } from "../analysis/model/provenance.ts";
import type { Recipe } from "../analysis/model/recipe.ts";
import type { Reading } from "../analysis/training/examples.ts";
import { trainModel } from "../analysis/training/train.ts";
import { analyze } from "../analyzer.ts";
import { outlineOf } from "../document/outline.ts";
import { type ComparedSlot, compareSlots } from "../evaluation/compare.ts";
import { countsOf, f1 } from "../evaluation/scores.ts";
import { seeded, shuffle } from "../learning/random.ts";
import type { Progress } from "../progress.ts";
import type { Resources } from "../resources.ts";
import { checkSize, FOLDS, sizeOf } from "./size.ts";

/** A model to train, and the trials on held-out documents that go before it. */
export interface Course {
  readonly corpus: string;
  readonly corrections?: number;
  readonly recipe: Recipe;
  readonly from?: { readonly name: string; readonly model: ModelData };
  readonly drawsCurve: boolean;
  readonly crossValidates: boolean;
}

/** One of a course's trainings. */
export interface Leg {
  readonly kind: "curve" | "fold" | "model";
  /** Counted from 1, within its kind. */
  readonly number: number;
  readonly of: number;
  /** The share of the whole course that lies before it. */
  readonly after: number;
}

export interface Watchers {
  readonly progress: Progress;
  onLeg?(leg: Leg): void;
  onPoint?(point: Point): void;
}

const CURVE_SHARES = [1 / 8, 1 / 4, 1 / 2, 1];

/** Documents are dealt out in turn. Those that share an id stay together, since a model knows its documents by id. */
function dealFolds(readings: readonly Reading[]) {
  const ids = [...new Set(readings.map(({ document }) => document.id))];
  const folds = new Map(ids.map((id, place) => [id, place % FOLDS]));
  return Array.from({ length: FOLDS }, (_, fold) => ({
    heldOut: readings.filter(({ document }) => folds.get(document.id) === fold),
    trained: readings.filter(({ document }) => folds.get(document.id) !== fold),
  }));
}

/** Ever larger samples, each holding the one before. */
function samplesOf(readings: readonly Reading[], seed: number): Reading[][] {
  const ranks = shuffle([...readings.keys()], seeded(seed));
  const sizes = new Set(CURVE_SHARES.map((share) => Math.ceil(share * readings.length)));
  return [...sizes].map((size) => readings.filter((_, place) => ranks[place] < size));
}

const heldOutOf = (slots: readonly ComparedSlot[]): HeldOut => ({
  all: f1(countsOf(slots)),
  zero: f1(countsOf(slots, "zero")),
});

/** Every training starts from the recipe's seed, so the trials leave the model as it would be without them. */
export function runCourse(
  readings: readonly Reading[],
  { corpus, corrections, recipe, from, drawsCurve, crossValidates }: Course,
  { knowledge, resolve }: Pick<Resources, "knowledge" | "resolve">,
  { progress, onLeg, onPoint }: Watchers,
): ModelData {
  const documents = readings.map(({ document }) => document);
  const size = sizeOf(documents);
  checkSize(size, { isOnward: from !== undefined, holdsOut: drawsCurve || crossValidates });
  const folds = dealFolds(readings);
  const legs = {
    curve: drawsCurve ? samplesOf(folds[0].trained, recipe.seed) : [],
    fold: crossValidates ? folds.map(({ trained }) => trained) : [],
    model: [readings],
  };
  const work = sum(Object.values(legs).flat(), ({ length }) => length);

  let done = 0;
  function train(kind: Leg["kind"], place: number): ModelData {
    onLeg?.({ kind, number: place + 1, of: legs[kind].length, after: done / work });
    done += legs[kind][place].length;
    const training = { knowledge, progress, start: from?.model, isTrial: kind !== "model" };
    return asWritten(trainModel(legs[kind][place], recipe, training));
  }
  function examine(data: ModelData, heldOut: readonly Reading[]): ComparedSlot[] {
    const model = withJudges(data);
    return heldOut.flatMap(({ document, parse }, place) => {
      progress("Scoring held-out documents", place + 1, heldOut.length);
      const analysis = analyze(outlineOf(document, "trees"), { parse: () => parse, resolve, knowledge }, model);
      return compareSlots(document, analysis.document);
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
  for (const [place, sample] of legs.curve.entries()) {
    first = train("curve", place);
    plot(first, sample.length);
  }
  if (first && crossValidates) done += folds[0].trained.length;
  const foldModels = legs.fold.map((_, fold) => (fold === 0 && first ? first : train("fold", fold)));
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
