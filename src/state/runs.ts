import { create } from "zustand";
import { addCounts, f1, noCounts } from "../core/evaluation/scores.ts";
import { worker } from "../worker/client.ts";
import type { Result } from "../worker/result.ts";
import type { Setting } from "../worker/worker.ts";
import { type Corpus, corpusOf, settingOf, useCorpora } from "./corpora.ts";
import { isReady, messageOf } from "./loading.ts";
import { useRoute } from "./navigation.ts";

export type { Result };

/** One model's pass over a corpus, as far as it has come. */
export interface Run {
  readonly results: readonly Result[];
  readonly stopped: boolean;
  readonly failure?: string;
}

type Runs = Readonly<Record<string, Run>>;

export const useRuns = create<Runs>(() => ({}));

const NOT_BEGUN: Run = { results: [], stopped: false };
const REPORT_EVERY_MS = 200;

export const runOf = (runs: Runs, setting: Setting) => runs[JSON.stringify(setting)] ?? NOT_BEGUN;

/** The run of the chosen model and trees over a corpus. */
export function useRun(corpus: Corpus) {
  const model = useRoute((route) => route.model);
  const parse = useRoute((route) => route.parse);
  const setting = settingOf(corpus, { model, parse });
  return { setting, run: useRuns((runs) => runOf(runs, setting)) };
}

const update = (setting: Setting, change: Partial<Run>) =>
  useRuns.setState((runs) => ({ [JSON.stringify(setting)]: { ...runOf(runs, setting), ...change } }));

export const setStopped = (setting: Setting, stopped: boolean) => update(setting, { stopped, failure: undefined });

/** The run that the screen is waiting for. Any other is left where it is, to be taken up again. */
function wantedRun() {
  const route = useRoute.getState();
  const corpus = corpusOf(useCorpora.getState(), route.file);
  if (route.screen !== "corpus" || !corpus?.annotated || !isReady(route.model)) return undefined;
  const setting = settingOf(corpus, route);
  const { results, stopped } = runOf(useRuns.getState(), setting);
  const { length } = corpus.documents;
  return stopped || results.length === length ? undefined : { setting, results: [...results], length };
}

export async function advanceRuns(): Promise<void> {
  for (let run = wantedRun(); run; run = wantedRun()) {
    const { setting, results, length } = run;
    try {
      for (const end = performance.now() + REPORT_EVERY_MS; results.length < length && performance.now() < end; ) {
        results.push(...(await worker.runSlice(setting, results.length)));
      }
      update(setting, { results });
    } catch (error) {
      update(setting, { results, stopped: true, failure: messageOf(error) });
    }
  }
}

export function summaryOf({ results }: Run) {
  const scored = results.flatMap(({ counts }) => counts ?? []);
  return {
    f1: f1(scored.reduce(addCounts, noCounts())),
    scored: scored.length,
    refused: results.filter(({ refused }) => refused).length,
    trainedOn: results.filter(({ trainedOn }) => trainedOn).length,
  };
}
