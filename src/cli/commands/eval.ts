import type { Doc } from "../../core/document/document.ts";
import { ARGUMENT_TYPES } from "../../core/document/relation.ts";
import { InputError } from "../../core/errors.ts";
import { type Counts, f1, precision, recall, Scoreboard } from "../../core/evaluation/scores.ts";
import type { KnpEntry } from "../../core/formats/read.ts";
import { type InputOptions, readAnnotated } from "../inputs.ts";
import { type ModelOptions, openModel } from "../models.ts";
import { figure, print, table } from "../output.ts";

type Options = ModelOptions & InputOptions & { system?: string; json?: boolean };

export async function evaluate(inputs: readonly string[], options: Options): Promise<void> {
  const { answer, trainedOn } =
    options.system === undefined ? await fromModel(options) : await fromFile(options.system);
  const board = new Scoreboard();
  const documents = { scored: 0, unanswered: 0, trainedOn: 0 };
  for await (const entry of readAnnotated(inputs, options)) {
    const system = answer(entry);
    board.add(entry.document, system);
    documents.scored++;
    if (!system) documents.unanswered++;
    if (trainedOn.has(entry.id)) documents.trainedOn++;
  }
  if (documents.scored === 0) throw new InputError("The gold input has no documents.");
  if (documents.unanswered > 0)
    console.error(`${documents.unanswered} gold documents are not in ${options.system}, and count as unanswered.`);
  if (documents.trainedOn > 0)
    console.error(
      `warning: The model was trained on ${documents.trainedOn} of these documents, so it scores too well.`,
    );

  const measured = options.system ?? `model ${options.model}, from ${options.startFrom ?? "trees"}`;
  if (!options.json) return print(`${documents.scored} documents, ${measured}\n\n${summary(board)}`);
  const scores = Object.fromEntries([...board.cells].map(([name, counts]) => [name, withRates(counts)]));
  await print(
    `${JSON.stringify({ measured, documents, scores, coreference: withRates(board.coreference) }, null, 2)}\n`,
  );
}

async function fromModel(options: ModelOptions) {
  const { model, run } = await openModel(options);
  return { answer: (entry: KnpEntry): Doc | undefined => run(entry).document, trainedOn: model.trainedOn };
}

async function fromFile(path: string) {
  const byId = new Map<string, Doc[]>();
  for await (const { id, document } of readAnnotated([path])) byId.set(id, [...(byId.get(id) ?? []), document]);
  return { answer: ({ id }: KnpEntry) => byId.get(id)?.shift(), trainedOn: new Set<string>() };
}

const withRates = (counts: Counts) => ({ ...counts, p: precision(counts), r: recall(counts), f1: f1(counts) });

function summary({ cells, coreference }: Scoreboard): string {
  const columns = [...ARGUMENT_TYPES, "zero", "all"];
  const cell = (counts?: Counts) => (counts ? `${figure(f1(counts))} (${counts.gold})` : "-");
  const rows = ["verbal/ガ", "verbal/ヲ", "verbal/ニ", "verbal/ガ２", "verbal/all", "nominal/all", "all/all"];
  const padding = columns.slice(1).map(() => "");
  return table([
    ["F1 (gold slots)", ...columns],
    ...rows.map((row) => [row, ...columns.map((column) => cell(cells.get(`${row}/${column}`)))]),
    ...["syntax/phrases", "syntax/dependencies"].map((row) => [row, ...padding, cell(cells.get(row))]),
    ["coreference", ...padding, cell(coreference)],
  ]);
}
