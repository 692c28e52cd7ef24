import { writeFile } from "node:fs/promises";
import { conventionOf } from "../../core/document/document.ts";
import { InputError } from "../../core/errors.ts";
import { isError } from "../../core/evaluation/compare.ts";
import { writeCsv } from "../../core/evaluation/csv.ts";
import type { Finding } from "../../core/evaluation/findings.ts";
import { Scoreboard } from "../../core/evaluation/scores.ts";
import { Totals } from "../../core/evaluation/totals.ts";
import type { InputOptions } from "../inputs.ts";
import type { ModelOptions } from "../models.ts";
import { print } from "../output.ts";
import { evaluationJson, evaluationTables } from "./eval-report.ts";
import { fromFile, fromModel } from "./eval-runs.ts";

type Options = ModelOptions & InputOptions & { system?: string; errors?: string; json?: boolean };

const conventionWarning = (documents: number) =>
  `warning: In ${documents} of these documents one side marks cases as written, and the other for the base form, ` +
  "so passives and causatives count as errors. In 花子が母に褒められた, ガ is 花子 as written and 母 for the base form.";

export async function evaluate(inputs: readonly string[], options: Options): Promise<void> {
  const board = new Scoreboard();
  const totals = new Totals();
  const errors: Finding[] = [];
  const documents = { scored: 0, unanswered: 0, trainedOn: 0, conventionsDiffer: 0 };
  const run = options.system === undefined ? fromModel(inputs, options) : fromFile(inputs, options.system, options);
  for await (const scored of run) {
    board.add(scored.gold, scored.system);
    totals.add(scored.findings);
    if (options.errors !== undefined) errors.push(...scored.findings.filter(({ outcome }) => isError(outcome)));
    documents.scored++;
    if (!scored.system) documents.unanswered++;
    else if (conventionOf(scored.system) !== conventionOf(scored.gold)) documents.conventionsDiffer++;
    if (scored.trainedOn) documents.trainedOn++;
  }
  if (documents.scored === 0) throw new InputError("The gold input has no documents.");
  if (documents.trainedOn > 0)
    console.error(
      `warning: The model was trained on ${documents.trainedOn} of these documents, so it scores too well.`,
    );
  // The warning goes to standard output with the table, which is often saved or pasted without standard error.
  const mismatch = documents.conventionsDiffer > 0 ? `${conventionWarning(documents.conventionsDiffer)}\n` : "";
  if (options.json) process.stderr.write(mismatch);

  if (options.errors !== undefined) await writeFile(options.errors, writeCsv(errors));
  const measured = options.system ?? `model ${options.model}, from ${options.startFrom ?? "trees"}`;
  const evaluation = { board, totals, hasStages: options.system === undefined };
  await print(
    options.json
      ? `${JSON.stringify({ measured, documents, ...evaluationJson(evaluation) }, null, 2)}\n`
      : `${documents.scored} documents, ${measured}\n${mismatch}\n${evaluationTables(evaluation)}`,
  );
}
