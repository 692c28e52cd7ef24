import { conventionOf, type Doc } from "../../core/document/document.ts";
import { hasRelations } from "../../core/document/gold.ts";
import { InputError, type Place } from "../../core/errors.ts";
import { isError } from "../../core/evaluation/compare.ts";
import { writeCsv } from "../../core/evaluation/csv.ts";
import { type Finding, findingsOf, nounFindingsOf, sideBySide } from "../../core/evaluation/findings.ts";
import { NOUN_RELATION_NAMES, Scoreboard } from "../../core/evaluation/scoreboard.ts";
import { Totals } from "../../core/evaluation/totals.ts";
import { replaceFile } from "../../node/replace-file.ts";
import { type InputOptions, readAnnotated } from "../inputs.ts";
import type { ModelOptions } from "../models.ts";
import { listIds, print } from "../output.ts";
import { type BoardPair, comparisonJson, comparisonTables } from "./eval-comparison.ts";
import { evaluationJson, evaluationTables } from "./eval-report.ts";
import { type Answered, fileRun, isModelName, modelRun, type Run } from "./eval-runs.ts";

export const ERROR_LISTS = ["arguments", ...Object.values(NOUN_RELATION_NAMES)] as const;
type ErrorList = (typeof ERROR_LISTS)[number];

interface Options extends ModelOptions, InputOptions {
  readonly system?: string;
  readonly against?: string;
  readonly intervals?: boolean;
  readonly errors?: string;
  readonly errorsIn: ErrorList;
  readonly json?: boolean;
}

type GoldEntry = { readonly document: Doc; readonly place: Place };

const conventionWarning = (documents: number) =>
  `warning: In ${documents} of these documents one side marks cases as written, and the other for the base form, ` +
  "so passives and causatives count as errors. In 花子が母に褒められた, ガ is 花子 as written and 母 for the base form.";

export async function evaluate(inputs: readonly string[], options: Options): Promise<void> {
  const { gold, run, other } = await openRuns(inputs, options);
  const scores = new Scores(options);
  for await (const { document, place } of gold) {
    try {
      await scores.add(document, await run.answer(document), await other?.answer(document));
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, place) : error;
    }
  }
  const { documents, withoutGold, pairs, errors } = scores;
  if (documents.scored + withoutGold.length === 0) throw new InputError("The gold input has no documents.");
  listIds(withoutGold, "gold documents have no arguments, and are left out of all but the syntax scores");
  const warnOfTraining = (which: string, trainedOn: number) =>
    trainedOn > 0 &&
    console.error(`warning: ${which} was trained on ${trainedOn} of these documents, so it scores too well.`);
  warnOfTraining("The model", documents.trainedOn);
  warnOfTraining(`The model ${options.against}`, scores.otherTrainedOn);
  // The warning goes to standard output with the table, which is often saved or pasted without standard error.
  const mismatch = documents.conventionsDiffer > 0 ? `${conventionWarning(documents.conventionsDiffer)}\n` : "";
  if (options.json) process.stderr.write(mismatch);

  if (options.errors !== undefined) {
    const filter = `errors in ${options.errorsIn}`;
    const provenance = { corpus: inputs.join(" "), run: run.name, ...(other && { against: other.name }), filter };
    replaceFile(options.errors, writeCsv(errors, provenance));
  }
  const evaluation = { ...scores, hasStages: options.system === undefined };
  if (!options.json) {
    const comparison = other ? `\n${comparisonTables(other.name, pairs)}` : "";
    return print(
      `${documents.scored} documents, ${run.name}\n${mismatch}\n${evaluationTables(evaluation)}${comparison}`,
    );
  }
  const json = {
    measured: run.name,
    documents: { ...documents, withoutGold: withoutGold.length },
    unplacedRows: run.unplaced,
    ...evaluationJson(evaluation),
    comparison: other && { against: other.name, unplacedRows: other.unplaced, ...comparisonJson(pairs) },
  };
  await print(`${JSON.stringify(json, null, 2)}\n`);
}

/** Models take gold as it streams in. A file is paired with all of it at once. */
async function openRuns(inputs: readonly string[], options: Options) {
  const { system, against, startFrom } = options;
  const isAgainstModel = against !== undefined && isModelName(against);
  if (system !== undefined && startFrom !== undefined && !isAgainstModel)
    throw new InputError("--start-from is for a model, and cannot be used with --system alone.");
  const hasFile = system !== undefined || (against !== undefined && !isAgainstModel);
  const held: GoldEntry[] = [];
  if (hasFile) for await (const { document, place } of readAnnotated(inputs, options)) held.push({ document, place });
  const documents = held.map(({ document }) => document);

  const run = await (system === undefined ? modelRun(options.model, startFrom) : fileRun(system, documents, options));
  let other: Run | undefined;
  if (against !== undefined)
    other = await (isAgainstModel ? modelRun(against, startFrom) : fileRun(against, documents, options));
  return { gold: hasFile ? held : readAnnotated(inputs, options), run, other };
}

/** All that is kept of the documents. What grows with the corpus is kept only if an option needs it. */
class Scores {
  readonly board = new Scoreboard();
  readonly totals = new Totals();
  readonly byDocument?: Scoreboard[];
  /** The documents that both runs answer. */
  readonly pairs: BoardPair[] = [];
  readonly errors: Finding[] = [];
  readonly withoutGold: string[] = [];
  readonly documents = { scored: 0, unanswered: 0, trainedOn: 0, conventionsDiffer: 0 };
  otherTrainedOn = 0;

  constructor(private readonly options: Options) {
    this.byDocument = options.intervals ? [] : undefined;
  }

  async add(gold: Doc, ours: Answered, theirs: Answered | undefined): Promise<void> {
    const isGold = hasRelations(gold) || gold.status !== undefined;
    const boardOf = ({ system }: Answered) => new Scoreboard()[isGold ? "add" : "addSyntax"](gold, system);
    const board = boardOf(ours);
    this.board.addBoard(board);
    this.byDocument?.push(board);
    if (!isGold) return void this.withoutGold.push(gold.id);

    const { documents, options } = this;
    documents.scored++;
    if (!ours.system) documents.unanswered++;
    else if (conventionOf(ours.system) !== conventionOf(gold)) documents.conventionsDiffer++;
    if (ours.annotation?.trainedOn) documents.trainedOn++;
    if (theirs?.annotation?.trainedOn) this.otherTrainedOn++;
    if (ours.system && theirs?.system) this.pairs.push([board, boardOf(theirs)]);

    const onGoldTrees = await ours.onGoldTrees?.();
    const besideGoldTrees = onGoldTrees && { parse: ours.parse, annotation: onGoldTrees };
    this.totals.add(findingsIn("arguments", gold, ours, besideGoldTrees));
    if (options.errors === undefined) return;
    const listed = findingsIn(options.errorsIn, gold, ours, theirs ?? besideGoldTrees);
    this.errors.push(...listed.filter(({ outcome }) => isError(outcome)));
  }
}

function findingsIn(list: ErrorList, gold: Doc, ours: Answered, theirs: Answered | undefined): Finding[] {
  const of = ({ parse, annotation }: Answered) =>
    list === "arguments"
      ? findingsOf(gold, parse, annotation)
      : nounFindingsOf(gold, parse, annotation).filter((each) => each.case === (list === "bridging" ? "ノ" : "="));
  return theirs ? sideBySide(of(ours), of(theirs)) : of(ours);
}
