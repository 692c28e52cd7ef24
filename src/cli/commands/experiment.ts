import { HISTORIES, type HistoryKind } from "../../core/analysis/model/recipe.ts";
import { parseGold } from "../../core/analysis/training/examples.ts";
import type { Difference } from "../../core/evaluation/bootstrap.ts";
import { f1, precision, recall } from "../../core/evaluation/scores.ts";
import { experimentCsv } from "../../core/experiment/csv.ts";
import { FUTURE_WORK, ROWS } from "../../core/experiment/design.ts";
import { TYPES } from "../../core/experiment/published.ts";
import { type Results, runExperiment } from "../../core/experiment/run.ts";
import { seeded } from "../../core/learning/random.ts";
import { loadResources } from "../../core/resources.ts";
import { siteFiles } from "../../node/shipped.ts";
import { type InputOptions, readTrainingData } from "../inputs.ts";
import { figure, print, showProgress, signed, table } from "../output.ts";

interface Options extends InputOptions {
  readonly history?: HistoryKind;
  readonly seed: number;
  readonly tables?: string;
  readonly rows?: readonly string[];
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function experiment(inputs: readonly string[], options: Options): Promise<void> {
  const documents = await readTrainingData(inputs, options);
  const { parse, knowledge } = await loadResources(siteFiles(options.tables));
  const progress = showProgress();
  const parsedGold = parseGold(documents, parse, progress);
  const rows = options.rows && ROWS.filter(({ name }) => options.rows?.includes(name));
  const all: Results[] = [];
  for (const history of options.history ? [options.history] : HISTORIES) {
    const results = runExperiment(parsedGold, history, knowledge, { random: seeded(options.seed), progress, rows });
    all.push(results);
    if (!options.json && !options.csv) await print(report(results, documents.length));
  }
  if (options.csv) await print(experimentCsv(all));
  if (options.json) await print(`${JSON.stringify({ documents: documents.length, results: all }, null, 2)}\n`);
}

const interval = ({ gain, low, high }: Difference) => `${signed(gain)} [${signed(low)}, ${signed(high)}]`;

function report({ history, rows, comparisons }: Results, documents: number): string {
  const scores = table([
    ["", ...TYPES.flatMap((type) => [`${type} P`, "R", "F1"])],
    ...rows.map(({ name, scores }) => [
      name,
      ...TYPES.flatMap((type) => [precision, recall, f1].map((rate) => figure(rate(scores[type])))),
    ]),
  ]);
  const gains = table([
    ["F1 gain [95% interval]", ...TYPES, "Predicates concerned"],
    ...comparisons.map(({ row, against, differences }) => {
      const group = FUTURE_WORK.find((name) => row.endsWith(name));
      return [
        `${row} over ${against}`,
        ...TYPES.map((type) => interval(differences[type])),
        group ? interval(differences[group]) : "",
      ];
    }),
  ]);
  const slots = TYPES.map((type) => `${rows[0].scores[type].gold} ${type}`).join(", ");
  return `Verbal ガ under ${history} history: ${documents} documents; ${slots} slots\n\n${scores}\n${gains}\n`;
}
