import { conventionOf } from "../../document/document.ts";
import { InputError } from "../../errors.ts";
import { type Random, seeded } from "../../learning/random.ts";
import type { Template } from "../../learning/templates.ts";
import type { Progress } from "../../progress.ts";
import { contestsOf, fillingsOf, runPass } from "../cascade/pass.ts";
import { withHistory } from "../cascade/second-pass.ts";
import { createResolver, firstMentions, trainCoreference } from "../coreference/resolver.ts";
import type { Knowledge } from "../counts/knowledge.ts";
import { needsHistory, templatesWithout } from "../features/columns.ts";
import { goldHistory, History } from "../features/history.ts";
import { RECENTRING } from "../features/templates.ts";
import { judgeOf, type ModelData, type Pass } from "../model/model.ts";
import type { Recipe } from "../model/recipe.ts";
import { findPredicates, findPredicateWords, type Lesson, prepareLessons, type Reading } from "./examples.ts";
import { trainJoint } from "./joint.ts";
import { trainPaper } from "./paper.ts";
import { strongestFeatures } from "./strongest.ts";

export interface Training {
  readonly knowledge: Knowledge;
  readonly progress: Progress;
  /** A model of the joint judge, whose weights to go on from. */
  readonly start?: ModelData;
  /** The model is only to be scored, so its strongest features are not named. */
  readonly isTrial?: boolean;
}

const TRAINERS = { joint: trainJoint, paper: trainPaper };
const FOLDS = 2;

export function trainModel(readings: readonly Reading[], recipe: Recipe, training: Training): ModelData {
  const { judge, cases } = recipe;
  const { knowledge, progress, start, isTrial } = training;
  const convention = sharedConvention(readings);
  if (start && (judge !== "joint" || start.recipe.judge !== "joint")) {
    throw new InputError("Only a default model can be trained onward, and only from another.");
  }
  const random = seeded(recipe.seed);
  const predicateWords = new Set([...(start?.predicateWords ?? []), ...findPredicateWords(readings)]);
  let lessons = prepareLessons(readings, { knowledge, cases, predicateWords }, progress);

  const passes: Pass[] = [];
  const train = (step: string, templates: readonly Template[]) => {
    const onShare = (share: number) => progress(step, Math.floor(100 * share), 100);
    onShare(0);
    passes.push(TRAINERS[judge](lessons, templates, { random, start: start?.passes[passes.length], onShare }));
  };
  const templates = templatesWithout(recipe.without);
  train("Training the first pass", firstPassTemplates(recipe));
  if (templates.some(needsHistory)) {
    lessons = rememberOutOfFold(lessons, recipe, { random, progress, start: start?.passes[0] });
    train(
      "Training the second pass",
      judge === "joint" ? [...templates.filter(needsHistory), ...RECENTRING] : templates,
    );
  }
  return {
    recipe,
    convention,
    predicateWords,
    trainedOn: new Set([...(start?.trainedOn ?? []), ...readings.map(({ document }) => document.id)]),
    predicates: new Set([...(start?.predicates ?? []), ...findPredicates(readings)]),
    passes,
    strongest: isTrial
      ? []
      : strongestFeatures(
          lessons,
          passes.map((pass) => judgeOf(judge, pass)),
        ),
  };
}

export function sharedConvention(readings: readonly Reading[]) {
  const [convention = conventionOf({}), other] = new Set(readings.map(({ document }) => conventionOf(document)));
  if (other) throw new InputError("Some documents mark cases as written, and some for the base form. Use one kind.");
  return convention;
}

const firstPassTemplates = ({ without }: Recipe) => templatesWithout(without).filter((each) => !needsHistory(each));

/** Trains a first pass and a coreference resolver. The result gives another document the history that they make of it. */
export function trainHistorian(
  lessons: readonly Lesson[],
  recipe: Recipe,
  from: { random: Random; start?: Pass },
): (lesson: Lesson) => Lesson {
  const judge = judgeOf(recipe.judge, TRAINERS[recipe.judge](lessons, firstPassTemplates(recipe), from));
  const resolve = createResolver(trainCoreference(lessons, from.random));
  return (lesson) => {
    const { parse, document } = lesson;
    const contests = contestsOf(lesson.lineups, judge);
    const history =
      recipe.history === "gold"
        ? goldHistory(parse, document)
        : new History(parse, firstMentions(parse, resolve(parse)), fillingsOf(runPass(contests)));
    return { ...lesson, lineups: contests.map(({ lineup, referees }) => withHistory(lineup, history, referees)) };
  };
}

/** Each document's first pass is by models that never saw it, so it is no better than a user's text will get. */
export function rememberOutOfFold(
  lessons: readonly Lesson[],
  recipe: Recipe,
  { progress, ...from }: { random: Random; progress: Progress; start?: Pass },
): Lesson[] {
  const remembered: Lesson[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    progress("Predicting history out of fold", fold, FOLDS);
    const others = lessons.filter((_, i) => i % FOLDS !== fold);
    const remember = trainHistorian(others, recipe, from);
    for (let i = fold; i < lessons.length; i += FOLDS) remembered[i] = remember(lessons[i]);
  }
  progress("Predicting history out of fold", FOLDS, FOLDS);
  return remembered;
}
