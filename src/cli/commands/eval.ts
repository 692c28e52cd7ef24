import { InputError } from "../../core/errors.ts";
import { writeCsv } from "../../core/evaluation/csv.ts";
import type { Finding } from "../../core/evaluation/findings.ts";
import { Scoreboard } from "../../core/evaluation/scoreboard.ts";
import { Totals } from "../../core/evaluation/totals.ts";
import { replaceFile } from "../../node/replace-file.ts";
import { readAnnotated } from "../inputs.ts";
import { listIds, print } from "../output.ts";
import { forEachResult } from "../threads.ts";
import { type BoardPair, comparisonJson, comparisonTables } from "./eval-comparison.ts";
import { evaluationJson, evaluationTables } from "./eval-report.ts";
import { isModelName } from "./eval-runs.ts";
import { type GoldEntry, openScoring, type Scored, type ScoringOptions } from "./eval-scoring.ts";

interface Options extends ScoringOptions {
  readonly intervals?: boolean;
  readonly json?: boolean;
  readonly jobs: number;
}

const conventionWarning = (documents: number) =>
  `warning: In ${documents} of these documents one side marks cases as written, and the other for the base form, ` +
  "so passives and causatives count as errors. In 花子が母に褒められた, ガ is 花子 as written and 母 for the base form.";

export async function evaluate(inputs: readonly string[], options: Options): Promise<void> {
  const { scores, run, other } = await scoreAll(inputs, options);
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
async function scoreAll(inputs: readonly string[], options: Options) {
  const { system, against, startFrom } = options;
  const isAgainstModel = against !== undefined && isModelName(against);
  if (system !== undefined && startFrom !== undefined && !isAgainstModel)
    throw new InputError("--start-from is for a model, and cannot be used with --system alone.");
  const hasFile = system !== undefined || (against !== undefined && !isAgainstModel);
  async function* readGold(): AsyncGenerator<GoldEntry> {
    for await (const { document, place } of readAnnotated(inputs, options)) yield { document, place };
  }
  const held: GoldEntry[] = [];
  if (hasFile) for await (const entry of readGold()) held.push(entry);

  const documents = held.map(({ document }) => document);
  const { work, run, other } = await openScoring(options, documents);
  const jobs = hasFile || run.hasOwnThreads || other?.hasOwnThreads ? 1 : options.jobs;
  const sentencesIn = ({ document }: GoldEntry) => document.sentences.length;
  const task = { command: "eval", options, jobs, work, sentencesIn } as const;
  const scores = new Scores(options.intervals);
  await forEachResult(hasFile ? held : readGold(), task, (scored) => scores.add(scored));
  return { scores, run, other };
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

  constructor(keepsEachDocument?: boolean) {
    this.byDocument = keepsEachDocument ? [] : undefined;
  }

  add({ id, cells, arguments: scored }: Scored): void {
    const board = new Scoreboard().addBoard(cells);
    this.board.addBoard(board);
    this.byDocument?.push(board);
    if (!scored) return void this.withoutGold.push(id);

    const { documents } = this;
    documents.scored++;
    if (!scored.isAnswered) documents.unanswered++;
    if (scored.conventionsDiffer) documents.conventionsDiffer++;
    if (scored.trainedOn) documents.trainedOn++;
    if (scored.otherTrainedOn) this.otherTrainedOn++;
    if (scored.otherCells) this.pairs.push([board, new Scoreboard().addBoard(scored.otherCells)]);
    this.totals.add(scored.findings);
    this.errors.push(...scored.errors);
  }
}
