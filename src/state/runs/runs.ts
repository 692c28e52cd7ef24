import { queryOptions, useQueries, useQuery } from "@tanstack/react-query";
import { addCounts, f1, noCounts } from "../../core/evaluation/scores.ts";
import type { Result, RunState as Run, RunId } from "../../worker/session/run.ts";
import { queryClient } from "../app/queries.ts";
import { worker } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";
import { useRoute } from "../route/navigation.ts";
import { shownRuns } from "./run-list.ts";

export type { Result, Run };

const NOT_BEGUN: Run = { results: new Map(), version: 0, stopped: false };

/** The worker does the run. Each fetch brings only the results that the page lacks. */
export const runQuery = (id: RunId) =>
  queryOptions({
    queryKey: ["run", id],
    async queryFn({ queryKey }): Promise<Run> {
      const known = queryClient.getQueryData<Run>(queryKey) ?? NOT_BEGUN;
      const newer = await worker.runSince(id, known.version);
      return newer ? { ...newer, results: new Map([...known.results, ...newer.results]) } : NOT_BEGUN;
    },
  });

export const onRunChanged = (id: RunId) => queryClient.invalidateQueries(runQuery(id));
export const onRunDropped = (id: RunId) => queryClient.resetQueries(runQuery(id));

/** As the page last saw it. */
export const runOf = (id: RunId): Run => queryClient.getQueryData(runQuery(id).queryKey) ?? NOT_BEGUN;

export const useRun = (id: RunId) => useQuery(runQuery(id)).data ?? NOT_BEGUN;

export const useRuns = (ids: readonly RunId[]) =>
  useQueries({ queries: ids.map(runQuery) }).map(({ data }) => data ?? NOT_BEGUN);

/** The run that the Corpus screen shows. Unlike `useShownRuns`, it does not follow the selection. */
export function useChosenRun(corpus: Corpus) {
  useRoute((route) => shownRuns(corpus, route).run.name);
  const named = shownRuns(corpus, useRoute.getState()).run;
  return { named, run: useRun(named.id) };
}

export const setStopped = (id: RunId, stopped: boolean) => worker.setStopped(id, stopped);

export function summaryOf(run: Run) {
  const results = [...run.results.values()];
  const scored = results.flatMap(({ counts }) => counts ?? []);
  return {
    f1: f1(scored.reduce(addCounts, noCounts())),
    /** Against gold as it was opened, if any has been edited. */
    uncorrected: results.some(({ uncorrected }) => uncorrected)
      ? f1(results.flatMap(({ counts, uncorrected }) => uncorrected ?? counts ?? []).reduce(addCounts, noCounts()))
      : undefined,
    scored: scored.length,
    refused: results.filter(({ refused }) => refused).length,
    conventionsDiffer: results.filter(({ conventionsDiffer }) => conventionsDiffer).length,
    trainedOn: results.filter(({ trainedOn }) => trainedOn).length,
  };
}
