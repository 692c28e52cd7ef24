import { skipToken, useQuery } from "@tanstack/react-query";
import { experimentCsv } from "../../core/experiment/csv.ts";
import { rowsUnder } from "../../core/experiment/design.ts";
import type { Results } from "../../core/experiment/run.ts";
import type { Size } from "../../core/experiment/size.ts";
import { saveFile } from "../app/downloads.ts";
import { putSetting, useSettings } from "../app/settings.ts";
import { platform, worker } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";
import { useRoute } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";
import { runJob } from "./job.ts";

/** The paper's history is gold. */
export const chosenHistory = ({ history = "gold" }: Route) => history;

/** The last experiment on the corpus under the chosen history. One takes minutes, so it is stored. */
export function useExperiment(corpus: Corpus) {
  const history = useRoute(chosenHistory);
  const experiment = useSettings("experiment").find(
    (each) => each.corpus === corpus.id && each.name === history,
  )?.value;
  const hashed = experiment?.goldHash;
  const { data: present = hashed } = useQuery({
    queryKey: ["gold hash", corpus.serial, corpus.revision],
    queryFn: hashed === undefined ? skipToken : () => worker.goldHash(corpus.serial),
  });
  return { experiment, isStale: hashed !== undefined && present !== hashed };
}

export const chosenRows = (route: Route) =>
  rowsUnder(chosenHistory(route)).filter(({ name }) => route.rows.split(",").includes(name));

export async function runRows(title: string, corpus: Corpus, { documents }: Size, route: Route): Promise<void> {
  const { seed } = route;
  const hashing = worker.goldHash(corpus.serial);
  const results = await runJob(title, corpus, (trainer, report) =>
    trainer.experiment(platform.root, chosenHistory(route), chosenRows(route), seed, report),
  );
  if (!results) return;
  const [rows, comparisons] = [[...results.rows], [...results.comparisons]];
  const value = { ...results, rows, comparisons, documents, seed, finished: Date.now(), goldHash: await hashing };
  await putSetting({ kind: "experiment", corpus: corpus.id, name: results.history, value });
}

export const exportExperiment = (stem: string, results: Results) =>
  saveFile(`${stem}-table.csv`, new Blob([experimentCsv([results])], { type: "text/csv" }));
