import { least, range } from "d3-array";
import { create } from "zustand";
import { messageOf } from "../../core/errors.ts";
import { addCounts, f1, noCounts } from "../../core/evaluation/scores.ts";
import type { ModelId } from "../../core/resources.ts";
import type { Result, RunId } from "../../worker/api/runs.ts";
import { worker } from "../../worker/client.ts";
import { queueIdle } from "../app/input-queue.ts";
import { type Corpus, corpusOf, settingOf } from "../corpora/corpora.ts";
import { isReady, useLoading } from "../models/loading.ts";
import { useRoute } from "../route/navigation.ts";
import { CORPUS_SCREENS, type Route } from "../route/route.ts";
import { shownRuns } from "./run-list.ts";

export type { Result };

/** A run, as far as it has come. */
export interface Run {
  readonly results: readonly Result[];
  readonly stopped: boolean;
  readonly failure?: string;
}

type Runs = Readonly<Record<string, Run>>;

export const useRuns = create<Runs>(() => ({}));

const NOT_BEGUN: Run = { results: [], stopped: false };
const REPORT_EVERY_MS = 400;
const MOST_IN_SLICE = 100;

export const runOf = (runs: Runs, id: RunId) => runs[JSON.stringify(id)] ?? NOT_BEGUN;

/** The run of the chosen model and trees over a corpus. */
export function useRun(corpus: Corpus) {
  const model = useRoute((route) => route.model);
  const parse = useRoute((route) => route.parse);
  const setting = settingOf(corpus, { model, parse });
  return { setting, run: useRuns((runs) => runOf(runs, setting)) };
}

const update = (id: RunId, change: Partial<Run>) =>
  useRuns.setState((runs) => ({ [JSON.stringify(id)]: { ...runOf(runs, id), ...change } }));

export const setStopped = (id: RunId, stopped: boolean) => update(id, { stopped, failure: undefined });

/** The runs that a view shows. */
function runsFor(route: Route): RunId[] {
  const corpus = corpusOf(route.file);
  if (!corpus?.annotated || !CORPUS_SCREENS.includes(route.screen) || route.screen === "models") return [];
  const { run, against } = shownRuns(corpus, route);
  return [run, against].flatMap((named) => named?.id ?? []);
}

/** The chosen model is always among them: with it comes the parser, which tags any run's slots. */
export const modelsNeeded = (route: Route): ModelId[] => [
  route.model,
  ...runsFor(route).flatMap((id) => ("model" in id ? id.model : [])),
];

/** A model that the view needs and does not have yet. */
export function useAwaitedModel(): ModelId | undefined {
  const route = useRoute();
  return useLoading(({ models }) => modelsNeeded(route).find((model) => models[model] !== "ready"));
}

/** Of the runs that the screen is waiting for, the one that is behind. Any other is left, to be taken up again. */
function wantedRun() {
  const route = useRoute.getState();
  const corpus = corpusOf(route.file);
  if (!corpus || !modelsNeeded(route).every(isReady)) return undefined;
  const unfinished = runsFor(route)
    .map((id) => ({ id, ...runOf(useRuns.getState(), id) }))
    .map((run) => ({ ...run, due: dueIn(run, corpus) }))
    .filter(({ due }) => due.length > 0);
  return least(unfinished, ({ results }) => results.length);
}

/** The documents that have been edited since they were scored, and then those that the run has not reached. */
function dueIn({ results, stopped, failure }: Run, { documents }: Corpus): number[] {
  if (failure) return [];
  return range(stopped ? results.length : documents.length).filter(
    (index) => results.at(index)?.revision !== documents[index].revision,
  );
}

export async function advanceRuns(): Promise<void> {
  for (let run = wantedRun(); run; run = wantedRun()) {
    const { id, due } = run;
    const results = [...run.results];
    try {
      for (const end = performance.now() + REPORT_EVERY_MS; due.length > 0 && performance.now() < end; ) {
        await queueIdle();
        const slice = await worker.runSlice(id, due.slice(0, MOST_IN_SLICE));
        for (const [i, index] of due.splice(0, slice.length).entries()) results[index] = slice[i];
      }
      update(id, { results });
    } catch (error) {
      update(id, { results, stopped: true, failure: messageOf(error) });
    }
  }
}

export function summaryOf({ results }: Run) {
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
