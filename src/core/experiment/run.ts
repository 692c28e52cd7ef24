import { onePool, poolsByType } from "../analysis/cascade/cascade.ts";
import { fillingsOf, runPass, scoreSlots } from "../analysis/cascade/pass.ts";
import { withHistory } from "../analysis/cascade/second-pass.ts";
import type { Prediction } from "../analysis/cascade/trace.ts";
import type { Knowledge } from "../analysis/counts/knowledge.ts";
import { PREDICATE } from "../analysis/features/attributes/predicate.ts";
import { templatesWithout } from "../analysis/features/columns.ts";
import { goldHistory } from "../analysis/features/history.ts";
import { judgeOf } from "../analysis/model/model.ts";
import { type HistoryKind, RECIPES } from "../analysis/model/recipe.ts";
import { type ParsedGold, prepareExamples, type TrainingExample } from "../analysis/training/examples.ts";
import { trainPaper } from "../analysis/training/paper.ts";
import { predictHistoryOutOfFold, sharedConvention, trainHistoryPredictor } from "../analysis/training/train.ts";
import { isVerbal } from "../document/gold.ts";
import { bootstrap, type Difference, type Interval, pairedBootstrap } from "../evaluation/bootstrap.ts";
import { judgeSlots } from "../evaluation/compare.ts";
import { addCounts, type Counts, chargesOf, noCounts } from "../evaluation/scores.ts";
import { type Random, seeded } from "../learning/random.ts";
import type { Progress } from "../progress.ts";
import { comparisonsAmong, EXTRAS, FUTURE_WORK, type Row, rowsUnder } from "./design.ts";
import { TYPES } from "./published.ts";
import { checkSize, FOLDS, sizeOf } from "./size.ts";

/** The three types, then all types on just the predicates that each future-work group concerns. */
export const COLUMNS = [...TYPES, ...FUTURE_WORK] as const;
export type Column = (typeof COLUMNS)[number];

type ByColumn<T> = Readonly<Record<Column, T>>;
const byColumn = <T>(make: (column: Column) => T) =>
  Object.fromEntries(COLUMNS.map((column) => [column, make(column)])) as ByColumn<T>;

export interface Results {
  readonly history: HistoryKind;
  readonly rows: readonly {
    readonly name: string;
    readonly scores: ByColumn<Counts>;
    readonly intervals: ByColumn<Interval>;
  }[];
  readonly comparisons: readonly {
    readonly row: string;
    readonly against: string;
    readonly differences: ByColumn<Difference>;
  }[];
}

/** Five-fold cross-validation by document, on verbal ガ with gold trees. Attributes are read once for all rows. */
export function runExperiment(
  parsedGold: readonly ParsedGold[],
  history: HistoryKind,
  knowledge: Knowledge,
  { random, progress, rows = rowsUnder(history) }: { random: Random; progress: Progress; rows?: readonly Row[] },
): Results {
  checkSize(sizeOf(parsedGold.map(({ document }) => document)), { isOnward: false, holdsOut: true });
  sharedConvention(parsedGold);
  const cases = history === "gold" ? (["ガ"] as const) : RECIPES.paper.cases;
  const examples = prepareExamples(parsedGold, { knowledge, cases, predicateWords: new Set() }, progress);
  const underGold = history === "gold" ? examples.map(verbalSubjects).map(rememberGold) : undefined;

  const counts = new Map(rows.map(({ name }) => [name, [] as ByColumn<Counts>[]]));
  for (let fold = 0; fold < FOLDS; fold++) {
    const isHeldOut = (_: unknown, i: number) => i % FOLDS === fold;
    progress(`Cross-validating under ${history} history`, fold * rows.length, FOLDS * rows.length);
    const withHistories = underGold ?? predictHistories(examples, isHeldOut, random).map(verbalSubjects);
    const trained = withHistories.filter((example, i) => !isHeldOut(example, i));
    // Every row starts from the same seed, so rows differ by their features alone.
    const seed = random() * 2 ** 32;
    rows.forEach((row, r) => {
      const answer = trainRow(row, trained, seed);
      for (const example of withHistories.filter(isHeldOut))
        counts.get(row.name)?.push(countsOf(example, answer(example)));
      progress(`Cross-validating under ${history} history`, fold * rows.length + r + 1, FOLDS * rows.length);
    });
  }

  const perDocument = (name: string, column: Column) => counts.get(name)?.map((each) => each[column]) ?? [];
  return {
    history,
    rows: rows.map(({ name }) => ({
      name,
      scores: byColumn((column) => perDocument(name, column).reduce(addCounts, noCounts())),
      // A separate random generator, so that a row has the same interval whichever others are run.
      intervals: byColumn((column) => bootstrap(perDocument(name, column), seeded(1))),
    })),
    comparisons: comparisonsAmong([...counts.keys()]).map(([row, against]) => ({
      row,
      against,
      differences: byColumn((column) =>
        pairedBootstrap(perDocument(row, column), perDocument(against, column), random),
      ),
    })),
  };
}

/** Keeps only the ガ slots of verbal predicates. ガ is the first slot, so the others are simply cut off. */
function verbalSubjects(example: TrainingExample): TrainingExample {
  const kept = [...example.candidateSets.keys()].filter((i) =>
    isVerbal(example.document, example.gold.phrases.all[example.candidateSets[i].predicate.id]),
  );
  return {
    ...example,
    candidateSets: kept.map((i) => ({
      ...example.candidateSets[i],
      slots: example.candidateSets[i].slots.slice(0, 1),
    })),
    answers: kept.map((i) => example.answers[i].slice(0, 1)),
  };
}

function rememberGold(example: TrainingExample): TrainingExample {
  const history = goldHistory(example.parse, example.document);
  return { ...example, candidateSets: example.candidateSets.map((candidateSet) => withHistory(candidateSet, history)) };
}

/** As for the shipped models: training documents get their history out of fold, and no first pass sees held-out ones. */
function predictHistories(
  examples: readonly TrainingExample[],
  isHeldOut: (example: TrainingExample, i: number) => boolean,
  random: Random,
): TrainingExample[] {
  const trained = examples.filter((example, i) => !isHeldOut(example, i));
  const inner = predictHistoryOutOfFold(trained, RECIPES.paper, { random, progress: () => {} });
  const addHistory = trainHistoryPredictor(trained, RECIPES.paper, { random });
  let next = 0;
  return examples.map((example, i) => (isHeldOut(example, i) ? addHistory(example) : inner[next++]));
}

function trainRow({ adds, hasOnePool }: Row, examples: readonly TrainingExample[], seed: number) {
  const poolsOf = hasOnePool ? onePool : poolsByType;
  const templates = templatesWithout(EXTRAS.filter((group) => !adds.includes(group)));
  const judge = judgeOf("paper", trainPaper(examples, templates, { random: seeded(seed), poolsOf }));
  return ({ candidateSets }: TrainingExample) => runPass(scoreSlots(candidateSets, judge, poolsOf));
}

const MARKERS = { copula: PREDICATE.isCopula, lightVerb: PREDICATE.lightVerbNoun, sense: PREDICATE.sense };

function countsOf({ document, gold, parse }: TrainingExample, predictions: readonly Prediction[]): ByColumn<Counts> {
  const answers = new Map(fillingsOf(predictions).map(({ predicate, filler }) => [predicate, filler]));
  const counts = byColumn(noCounts);
  for (const slot of judgeSlots(document, gold, (predicate) => answers.get(predicate), ["ガ"])) {
    const concerns = FUTURE_WORK.filter(
      (group) => MARKERS[group].read({ phrase: parse.phrases[slot.predicate], parse, register: 0 }) !== undefined,
    );
    for (const [type, field] of chargesOf(slot)) {
      if (slot.kind === "verbal" && type !== "EXO") for (const column of [type, ...concerns]) counts[column][field]++;
    }
  }
  return counts;
}
