import { conventionOf, type Doc } from "../../core/document/document.ts";
import { hasRelations } from "../../core/document/gold.ts";
import { InputError, type Place } from "../../core/errors.ts";
import { isError } from "../../core/evaluation/compare.ts";
import { type Finding, findingsOf, nounFindingsOf, sideBySide } from "../../core/evaluation/findings.ts";
import { NOUN_RELATION_NAMES, Scoreboard } from "../../core/evaluation/scoreboard.ts";
import type { InputOptions } from "../inputs.ts";
import type { ModelOptions } from "../models.ts";
import { type Answered, fileRun, isModelName, modelRun, type Run } from "./eval-runs.ts";

export const ERROR_LISTS = ["arguments", ...Object.values(NOUN_RELATION_NAMES)] as const;
type ErrorList = (typeof ERROR_LISTS)[number];

export interface ScoringOptions extends ModelOptions, InputOptions {
  readonly system?: string;
  readonly against?: string;
  readonly errors?: string;
  readonly errorsIn: ErrorList;
}

export type GoldEntry = { readonly document: Doc; readonly place: Place };

type Cells = Pick<Scoreboard, "cells" | "nounCells">;

/** What one document adds to the report. It is plain data, as it may come from another thread. */
export interface Scored {
  readonly id: string;
  readonly cells: Cells;
  /** Absent if gold has only trees. */
  readonly arguments?: {
    readonly isAnswered: boolean;
    readonly conventionsDiffer: boolean;
    readonly trainedOn: boolean;
    readonly otherTrainedOn: boolean;
    /** Those of the other run, if both answer. */
    readonly otherCells?: Cells;
    readonly findings: readonly Finding[];
    readonly errors: readonly Finding[];
  };
}

/** A run that is a file is paired with all of `gold` at once. */
export async function openScoring(options: ScoringOptions, gold: readonly Doc[] = []) {
  const { model, system, against } = options;
  const run = await (system === undefined ? modelRun(model, options) : fileRun(system, gold, options));
  let other: Run | undefined;
  if (against !== undefined)
    other = await (isModelName(against) ? modelRun(against, options) : fileRun(against, gold, options));
  async function work({ document, place }: GoldEntry): Promise<Scored> {
    try {
      return await score(document, await run.answer(document), await other?.answer(document), options);
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, place) : error;
    }
  }
  return { work, run, other };
}

async function score(
  gold: Doc,
  ours: Answered,
  theirs: Answered | undefined,
  options: ScoringOptions,
): Promise<Scored> {
  if (!hasRelations(gold) && gold.status === undefined)
    return { id: gold.id, cells: new Scoreboard().addSyntax(gold, ours.system) };
  const onGoldTrees = await ours.onGoldTrees?.();
  const besideGoldTrees = onGoldTrees && { parse: ours.parse, annotation: onGoldTrees };
  const listed =
    options.errors === undefined ? [] : findingsIn(options.errorsIn, gold, ours, theirs ?? besideGoldTrees);
  return {
    id: gold.id,
    cells: new Scoreboard().add(gold, ours.system),
    arguments: {
      isAnswered: ours.system !== undefined,
      conventionsDiffer: ours.system !== undefined && conventionOf(ours.system) !== conventionOf(gold),
      trainedOn: ours.annotation?.trainedOn === true,
      otherTrainedOn: theirs?.annotation?.trainedOn === true,
      otherCells: ours.system && theirs?.system && new Scoreboard().add(gold, theirs.system),
      findings: findingsIn("arguments", gold, ours, besideGoldTrees),
      errors: listed.filter(({ outcome }) => isError(outcome)),
    },
  };
}

function findingsIn(list: ErrorList, gold: Doc, ours: Answered, theirs: Answered | undefined): Finding[] {
  const of = ({ parse, annotation }: Answered) =>
    list === "arguments"
      ? findingsOf(gold, parse, annotation)
      : nounFindingsOf(gold, parse, annotation).filter((each) => each.case === (list === "bridging" ? "ノ" : "="));
  return theirs ? sideBySide(of(ours), of(theirs)) : of(ours);
}
