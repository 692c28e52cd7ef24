import { create } from "zustand";
import { persist } from "zustand/middleware";
import { experimentCsv } from "../../core/experiment/csv.ts";
import { rowsUnder } from "../../core/experiment/design.ts";
import type { Results } from "../../core/experiment/run.ts";
import type { Size } from "../../core/experiment/size.ts";
import { saveFile } from "../app/files.ts";
import { platform } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";
import type { Route } from "../route/route.ts";
import { runJob } from "./job.ts";

export interface Experiment extends Results {
  readonly documents: number;
  readonly seed: number;
  readonly finished: number;
}

/** The last experiment on each corpus under each history. One takes minutes, so it outlasts the tab. */
export const useExperiments = create<Readonly<Record<string, Experiment | undefined>>>()(
  persist(() => ({}), { name: "darega.experiments" }),
);

/** The paper's history is gold. */
export const historyOf = ({ history = "gold" }: Route) => history;

export const experimentKey = ({ id }: Corpus, route: Route) => `${historyOf(route)} ${id}`;

export const chosenRows = (route: Route) =>
  rowsUnder(historyOf(route)).filter(({ name }) => route.rows.split(",").includes(name));

export async function runRows(title: string, corpus: Corpus, { documents }: Size, route: Route): Promise<void> {
  const { seed } = route;
  const results = await runJob(title, corpus, (trainer, report) =>
    trainer.experiment(platform.root, historyOf(route), chosenRows(route), seed, report),
  );
  if (!results) return;
  const experiment = { ...results, documents, seed, finished: Date.now() };
  useExperiments.setState({ [experimentKey(corpus, route)]: experiment });
}

export const exportExperiment = (stem: string, results: Results) =>
  saveFile(`${stem}-table.csv`, new Blob([experimentCsv([results])], { type: "text/csv" }));
