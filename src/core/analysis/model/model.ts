import * as v from "valibot";
import { CASES, CONVENTIONS, type Convention } from "../../document/relation.ts";
import type { Encoder } from "../../encoder/encoder.ts";
import { InputError } from "../../errors.ts";
import { packWeights, readBundle, roundWeights, TEMPLATES, unpackWeights, writeBundle } from "../../learning/bundle.ts";
import type { Weights } from "../../learning/rows.ts";
import type { Template } from "../../learning/templates.ts";
import type { PredicateWords } from "../candidates/candidates.ts";
import { STAGES } from "../cascade/trace.ts";
import { jointJudge } from "../judges/joint.ts";
import type { Judge } from "../judges/judge.ts";
import { paperJudge } from "../judges/paper.ts";
import { PROVENANCE, type Provenance } from "./provenance.ts";
import { RECIPE, type Recipe } from "./recipe.ts";

/** What one pass has learnt: the joint judge's one table, named `scorer`, or the paper's SVMs. */
export interface Pass {
  readonly templates: readonly Template[];
  readonly weights: Readonly<Record<string, Weights>>;
}

/** A hash cannot be read backwards, so a model file names its strongest features. */
const NAMED_FEATURE = v.object({
  case: v.picklist(CASES),
  stage: v.optional(v.picklist(STAGES)),
  feature: v.string(),
  weight: v.number(),
});
export type NamedFeature = v.InferOutput<typeof NAMED_FEATURE>;

export interface ModelData {
  readonly recipe: Recipe;
  /** Of its training documents, and so of its answers. */
  readonly convention: Convention;
  readonly predicateWords: PredicateWords;
  /** The ids of its training documents. */
  readonly trainedOn: ReadonlySet<string>;
  /** The lemma of every phrase that had an argument in them. */
  readonly predicates: ReadonlySet<string>;
  /** The first, without history, gives the history of the second. A model without features A to E has only one. */
  readonly passes: readonly Pass[];
  readonly strongest: readonly NamedFeature[];
  readonly provenance?: Provenance;
  /** Of a cross-validated model: each was trained like it, but without some of its documents. */
  readonly folds?: readonly ModelData[];
}

export interface Model extends ModelData {
  readonly judges: readonly Judge[];
  readonly folds?: readonly Model[];
  /** A neural model's file holds only its linear part. Whoever loads it adds the encoder, which all such models share. */
  readonly encoder?: Encoder;
}

export const needsEncoder = ({ recipe }: Pick<ModelData, "recipe">) => recipe.judge === "neural";

/** A cross-validated model leaves each of its own training documents to the fold that never saw it. */
export const modelFor = (model: Model, document: string): Model =>
  (model.trainedOn.has(document) && model.folds?.find((fold) => !fold.trainedOn.has(document))) || model;

export const judgeOf = (kind: Recipe["judge"], { templates, weights }: Pass): Judge =>
  kind === "paper" ? paperJudge(templates, weights) : jointJudge(templates, weights.scorer);

export const withJudges = (data: ModelData): Model => ({
  ...data,
  judges: data.passes.map((pass) => judgeOf(data.recipe.judge, pass)),
  folds: data.folds?.map(withJudges),
});

/** The file format that each judge's models need. */
const FORMATS: Readonly<Record<Recipe["judge"], number>> = { joint: 1, paper: 1, neural: 2 };
const NEWEST_FORMAT = Math.max(...Object.values(FORMATS));

const HEADER = v.object({
  recipe: RECIPE,
  convention: v.picklist(CONVENTIONS),
  predicateWords: v.array(v.string()),
  trainedOn: v.array(v.string()),
  predicates: v.array(v.string()),
  passes: v.pipe(v.array(v.object({ templates: TEMPLATES, weights: v.array(v.string()) })), v.minLength(1)),
  strongest: v.array(NAMED_FEATURE),
  provenance: v.optional(PROVENANCE),
  /** The parts that hold them, each a model file. */
  folds: v.optional(v.array(v.string()), []),
});

/** Smaller weights are dropped, which keeps the files small. */
const FLOORS = { joint: 0.02, paper: 0.008, neural: 0.005 };

/** The model as it will answer once it has been written and read. */
export const asWritten = (data: ModelData): ModelData => ({
  ...data,
  passes: data.passes.map(({ templates, weights }) => ({
    templates,
    weights: Object.fromEntries(
      Object.entries(weights).map(([name, each]) => [name, roundWeights(each, FLOORS[data.recipe.judge])]),
    ),
  })),
});

export function writeModel({
  recipe,
  convention,
  predicateWords,
  trainedOn,
  predicates,
  passes,
  strongest,
  provenance,
  folds = [],
}: ModelData): Uint8Array {
  const foldFiles = Object.fromEntries(folds.map((fold, i) => [`fold ${i}`, writeModel(fold)]));
  const header = {
    recipe,
    convention,
    predicateWords: [...predicateWords],
    trainedOn: [...trainedOn],
    predicates: [...predicates],
    passes: passes.map(({ templates, weights }) => ({ templates, weights: Object.keys(weights) })),
    strongest,
    provenance,
    folds: Object.keys(foldFiles),
  };
  const parts = passes.flatMap(({ weights }, pass) =>
    Object.entries(weights).map(([name, each]) => [`${pass} ${name}`, packWeights(each, FLOORS[recipe.judge])]),
  );
  return writeBundle({ kind: "model", format: FORMATS[recipe.judge] }, header, {
    ...Object.fromEntries(parts),
    ...foldFiles,
  });
}

export function readModel(file: string, bytes: Uint8Array): Model {
  const { header, part } = readBundle(file, bytes, { kind: "model", format: NEWEST_FORMAT }, HEADER);
  const passes = header.passes.map(({ templates, weights }, pass) => ({
    templates,
    weights: Object.fromEntries(weights.map((name) => [name, unpackWeights(part(`${pass} ${name}`))])),
  }));
  const sets = {
    predicateWords: new Set(header.predicateWords),
    trainedOn: new Set(header.trainedOn),
    predicates: new Set(header.predicates),
  };
  const folds = header.folds.map((name) => readModel(file, part(name)));
  try {
    return withJudges({ ...header, ...sets, passes, folds });
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, { file }) : error;
  }
}
