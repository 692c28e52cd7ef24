import { conventionOf } from "../../document/document.ts";
import { InputError } from "../../errors.ts";
import { type Random, seeded } from "../../learning/random.ts";
import type { Template } from "../../learning/templates.ts";
import type { Progress } from "../../progress.ts";
import { fillingsOf, runPass, scoreSlots } from "../cascade/pass.ts";
import { withHistory } from "../cascade/second-pass.ts";
import { createResolver, firstMentions, trainCoreference } from "../coreference/resolver.ts";
import type { Knowledge } from "../counts/knowledge.ts";
import { needsHistory, templatesWithout } from "../features/columns.ts";
import { goldHistory, History } from "../features/history.ts";
import { RECENTRING } from "../features/templates.ts";
import { LINEAR_WEIGHT } from "../judges/neural.ts";
import { judgeOf, type ModelData, type Pass } from "../model/model.ts";
import type { Recipe } from "../model/recipe.ts";
import {
  findPredicates,
  findPredicateWords,
  isFullyLabelled,
  type ParsedGold,
  prepareExamples,
  type TrainingExample,
} from "./examples.ts";
import { trainJoint } from "./joint.ts";
import { trainPaper } from "./paper.ts";
import { strongestFeatures } from "./strongest.ts";

export interface Training {
  readonly knowledge: Knowledge;
  readonly progress: Progress;
  /** A model of the recipe's judge, whose weights to go on from. For a neural one, the gold has the encoder's scores. */
  readonly start?: ModelData;
  /** The model is only to be scored, so its strongest features are not named. */
  readonly isTrial?: boolean;
}

const TRAINERS = { joint: trainJoint, paper: trainPaper, neural: trainJoint };
const FOLDS = 2;

export function trainModel(parsedGold: readonly ParsedGold[], recipe: Recipe, training: Training): ModelData {
  const { judge, cases } = recipe;
  const { knowledge, progress, start, isTrial } = training;
  const convention = sharedConvention(parsedGold);
  if (start) checkOnward(recipe, start);
  else if (judge === "neural") return besideEncoder(trainModel(parsedGold, { ...recipe, judge: "joint" }, training));
  const random = seeded(recipe.seed);
  const predicateWords = new Set([...(start?.predicateWords ?? []), ...findPredicateWords(parsedGold)]);
  let examples = prepareExamples(parsedGold, { knowledge, cases, predicateWords }, progress);

  const passes: Pass[] = [];
  const train = (step: string, templates: readonly Template[]) => {
    const onShare = (share: number) => progress(step, Math.floor(100 * share), 100);
    onShare(0);
    passes.push(TRAINERS[judge](examples, templates, { random, start: start?.passes[passes.length], onShare }));
  };
  const templates = templatesWithout(recipe.without);
  train("Training the first pass", firstPassTemplates(recipe));
  if (templates.some(needsHistory)) {
    examples = predictHistoryOutOfFold(examples, recipe, { random, progress, start: start?.passes[0] });
    train(
      "Training the second pass",
      judge === "paper" ? templates : [...templates.filter(needsHistory), ...RECENTRING],
    );
  }
  return {
    recipe,
    convention,
    predicateWords,
    trainedOn: new Set([
      ...(start?.trainedOn ?? []),
      ...parsedGold.filter(isFullyLabelled).map(({ document }) => document.id),
    ]),
    predicates: new Set([...(start?.predicates ?? []), ...findPredicates(parsedGold)]),
    passes,
    strongest: isTrial
      ? []
      : strongestFeatures(
          examples,
          passes.map((pass) => judgeOf(judge, pass)),
        ),
  };
}

export function checkOnward(recipe: Recipe | undefined, start: ModelData): void {
  if (recipe?.judge === "paper" || recipe?.judge !== start.recipe.judge)
    throw new InputError("Only a default or a neural model can be trained onward, and only from another of its kind.");
}

/**
 * The encoder is all but always right on its own training text, and a linear model trained over it there would learn
 * nothing. So a new neural model's linear part is trained alone, and then given less weight.
 */
function besideEncoder({ recipe, passes, strongest, ...rest }: ModelData): ModelData {
  return {
    ...rest,
    recipe: { ...recipe, judge: "neural" },
    passes: passes.map(({ templates, weights: { scorer } }) => ({
      templates,
      weights: { scorer: { ...scorer, step: LINEAR_WEIGHT * scorer.step } },
    })),
    strongest: strongest.map((each) => ({ ...each, weight: LINEAR_WEIGHT * each.weight })),
  };
}

export function sharedConvention(parsedGold: readonly ParsedGold[]) {
  const [convention = conventionOf({}), other] = new Set(parsedGold.map(({ document }) => conventionOf(document)));
  if (other) throw new InputError("Some documents mark cases as written, and some for the base form. Use one kind.");
  return convention;
}

const firstPassTemplates = ({ without }: Recipe) => templatesWithout(without).filter((each) => !needsHistory(each));

/** Trains a first pass and a coreference resolver. The result gives another document the history that they make of it. */
export function trainHistoryPredictor(
  examples: readonly TrainingExample[],
  recipe: Recipe,
  from: { random: Random; start?: Pass },
): (example: TrainingExample) => TrainingExample {
  const judge = judgeOf(recipe.judge, TRAINERS[recipe.judge](examples, firstPassTemplates(recipe), from));
  const resolve = createResolver(trainCoreference(examples.filter(isFullyLabelled), from.random));
  return (example) => {
    const { parse, document } = example;
    const scoredSlots = scoreSlots(example.candidateSets, judge);
    const history =
      recipe.history === "gold"
        ? goldHistory(parse, document)
        : new History(parse, firstMentions(parse, resolve(parse)), fillingsOf(runPass(scoredSlots)));
    return {
      ...example,
      candidateSets: scoredSlots.map(({ candidateSet, scorers }) => withHistory(candidateSet, history, scorers)),
    };
  };
}

/** Each document's first pass is by models that never saw it, so it is no better than a user's text will get. */
export function predictHistoryOutOfFold(
  examples: readonly TrainingExample[],
  recipe: Recipe,
  { progress, ...from }: { random: Random; progress: Progress; start?: Pass },
): TrainingExample[] {
  const withHistories: TrainingExample[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    progress("Predicting history out of fold", fold, FOLDS);
    const others = examples.filter((_, i) => i % FOLDS !== fold);
    const addHistory = trainHistoryPredictor(others, recipe, from);
    for (let i = fold; i < examples.length; i += FOLDS) withHistories[i] = addHistory(examples[i]);
  }
  progress("Predicting history out of fold", FOLDS, FOLDS);
  return withHistories;
}
