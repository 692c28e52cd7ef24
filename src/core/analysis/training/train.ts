import { CASES, type Case } from "../../document/relation.ts";
import type { Random } from "../../learning/random.ts";
import type { Template } from "../../learning/templates.ts";
import type { Progress } from "../../progress.ts";
import { needsHistory, templatesWithout } from "../attributes/columns.ts";
import { createResolver, trainCoreference } from "../coreference/resolver.ts";
import type { Group } from "../groups.ts";
import type { History } from "../history.ts";
import { withHistory } from "../lineup.ts";
import { type JudgeKind, judgeOf, type ModelData } from "../model.ts";
import { predictedHistory, runPass } from "../pass.ts";
import type { Knowledge } from "../positions/knowledge.ts";
import { trainJoint } from "./joint.ts";
import { findPredicates, findPredicateWords, type Lesson, prepareLessons, type Reading } from "./lesson.ts";
import { trainPaper } from "./paper.ts";
import { strongestFeatures } from "./strongest.ts";

export interface Recipe {
  readonly judge: JudgeKind;
  readonly cases: readonly Case[];
  /** The feature groups that are switched off. */
  readonly without: readonly Group[];
}

/** `paper` is the paper's ALL. */
export const RECIPES = {
  default: { judge: "joint", cases: CASES, without: [] },
  paper: { judge: "paper", cases: ["ガ", "ヲ", "ニ"], without: ["sharing", "copula", "lightVerb", "sense"] },
} as const satisfies Record<string, Recipe>;

export interface Training {
  readonly random: Random;
  readonly progress: Progress;
}

const TRAINERS = { joint: trainJoint, paper: trainPaper };
const FOLDS = 2;

const firstPassTemplates = (without: readonly Group[]) =>
  templatesWithout(without).filter((template) => !needsHistory(template));

export function trainModel(
  readings: readonly Reading[],
  { judge, cases, without }: Recipe,
  knowledge: Knowledge,
  training: Training,
): ModelData {
  const { random, progress } = training;
  const predicateWords = findPredicateWords(readings);
  let lessons = prepareLessons(readings, { knowledge, cases, predicateWords }, progress);
  const train = (step: string, templates: readonly Template[]) => {
    progress(step, 0, 1);
    const pass = TRAINERS[judge](lessons, templates, random);
    progress(step, 1, 1);
    return pass;
  };

  const passes = [train("Training the first pass", firstPassTemplates(without))];
  if (templatesWithout(without).some(needsHistory)) {
    lessons = remember(lessons, outOfFoldHistories(lessons, judge, firstPassTemplates(without), training));
    passes.push(train("Training the second pass", templatesWithout(without)));
  }
  const trainedOn = new Set(readings.map(({ document }) => document.id));
  const strongest = strongestFeatures(lessons, judgeOf(judge, passes[passes.length - 1]));
  return { judge, cases, predicateWords, trainedOn, predicates: findPredicates(readings), passes, strongest };
}

export const remember = (lessons: readonly Lesson[], histories: readonly History[]): Lesson[] =>
  lessons.map((lesson, i) => ({
    ...lesson,
    lineups: lesson.lineups.map((lineup) => withHistory(lineup, histories[i])),
  }));

/** Trains a first pass and a coreference resolver, and returns the history that they make of another document. */
export function trainHistorian(
  lessons: readonly Lesson[],
  kind: JudgeKind,
  templates: readonly Template[],
  random: Random,
) {
  const judge = judgeOf(kind, TRAINERS[kind](lessons, templates, random));
  const resolve = createResolver(trainCoreference(lessons, random));
  return ({ parse, lineups }: Lesson) => predictedHistory(parse, resolve(parse), runPass(lineups, judge));
}

/** Each document's history comes from models that never saw it, so it is no better than a user's text will get. */
export function outOfFoldHistories(
  lessons: readonly Lesson[],
  kind: JudgeKind,
  templates: readonly Template[],
  { random, progress }: Training,
): History[] {
  const histories: History[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    progress("Predicting history out of fold", fold, FOLDS);
    const historyOf = trainHistorian(
      lessons.filter((_, i) => i % FOLDS !== fold),
      kind,
      templates,
      random,
    );
    for (let i = fold; i < lessons.length; i += FOLDS) histories[i] = historyOf(lessons[i]);
  }
  progress("Predicting history out of fold", FOLDS, FOLDS);
  return histories;
}
