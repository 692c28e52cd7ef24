import * as v from "valibot";
import { CONVENTIONS, type Convention } from "../document/relation.ts";
import { InputError } from "../errors.ts";
import { packWeights, readBundle, TEMPLATES, unpackWeights, writeBundle } from "../learning/bundle.ts";
import type { Weights } from "../learning/rows.ts";
import type { Template } from "../learning/templates.ts";
import type { PredicateWords } from "./candidates.ts";
import { jointJudge } from "./judges/joint.ts";
import type { Judge } from "./judges/judge.ts";
import { paperJudge } from "./judges/paper.ts";
import { RECIPE, type Recipe } from "./recipe.ts";

/** What one pass has learnt: the joint judge's one table, named `scorer`, or the paper's SVMs. */
export interface Pass {
  readonly templates: readonly Template[];
  readonly weights: Readonly<Record<string, Weights>>;
}

/** A hash cannot be read backwards, so a model file names its strongest features. */
const NAMED_FEATURE = v.object({
  case: v.string(),
  stage: v.optional(v.string()),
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
}

export interface Model extends ModelData {
  readonly judges: readonly Judge[];
}

export const judgeOf = (kind: Recipe["judge"], { templates, weights }: Pass): Judge =>
  kind === "joint" ? jointJudge(templates, weights.scorer) : paperJudge(templates, weights);

const HEADER = v.object({
  recipe: RECIPE,
  convention: v.picklist(CONVENTIONS),
  predicateWords: v.array(v.string()),
  trainedOn: v.array(v.string()),
  predicates: v.array(v.string()),
  passes: v.pipe(v.array(v.object({ templates: TEMPLATES, weights: v.array(v.string()) })), v.minLength(1)),
  strongest: v.array(NAMED_FEATURE),
});

/** Smaller weights are dropped, which keeps the files small. */
const FLOORS = { joint: 0.02, paper: 0.008 };

export function writeModel({
  recipe,
  convention,
  predicateWords,
  trainedOn,
  predicates,
  passes,
  strongest,
}: ModelData): Uint8Array {
  const header = {
    recipe,
    convention,
    predicateWords: [...predicateWords],
    trainedOn: [...trainedOn],
    predicates: [...predicates],
    passes: passes.map(({ templates, weights }) => ({ templates, weights: Object.keys(weights) })),
    strongest,
  };
  const parts = passes.flatMap(({ weights }, pass) =>
    Object.entries(weights).map(([name, each]) => [`${pass} ${name}`, packWeights(each, FLOORS[recipe.judge])]),
  );
  return writeBundle("model", header, Object.fromEntries(parts));
}

export function readModel(file: string, bytes: Uint8Array): Model {
  const { header, part } = readBundle(file, bytes, "model", HEADER);
  const passes = header.passes.map(({ templates, weights }, pass) => ({
    templates,
    weights: Object.fromEntries(weights.map((name) => [name, unpackWeights(part(`${pass} ${name}`))])),
  }));
  const sets = {
    predicateWords: new Set(header.predicateWords),
    trainedOn: new Set(header.trainedOn),
    predicates: new Set(header.predicates),
  };
  try {
    return { ...header, ...sets, passes, judges: passes.map((pass) => judgeOf(header.recipe.judge, pass)) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, { file }) : error;
  }
}
