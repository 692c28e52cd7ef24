import { proxy } from "comlink";
import { create } from "zustand";
import type { Point } from "../../core/analysis/model/provenance.ts";
import { type Client, connect, WorkerStopped } from "../../worker/connect.ts";
import type { JobProgress, Trainer } from "../../worker/entries/trainer.ts";
import { failureText } from "../app/failures.ts";
import { platform, worker } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";

/** A training or an experiment. Either takes a core and much memory, so there is one at a time. */
export interface Job extends Omit<JobProgress, "point"> {
  readonly title: string;
  readonly curve: readonly Point[];
  cancel(): void;
}

interface Jobs {
  readonly job?: Job;
  /** `message` is absent if the worker itself died. */
  readonly failure?: { readonly title: string; readonly message?: string };
}

export const useJob = create<Jobs>(() => ({}));

export const dismissJobFailure = () => useJob.setState({ failure: undefined });

function onEvent({ point, ...change }: JobProgress): void {
  useJob.setState(({ job }) => ({
    job: job && { ...job, ...change, curve: point ? [...job.curve, point] : job.curve },
  }));
}

/** The documents go over a few at a time, so that the page never stalls on copying them. */
async function handOver(corpus: Corpus, trainer: Client<Trainer>): Promise<void> {
  for (let from = 0; from < corpus.documents.length; ) {
    const { documents, next } = await worker.goldSlice(corpus.serial, from);
    await trainer.add(documents);
    from = next;
  }
}

/** Does `work` in a new worker that holds the corpus as it now stands. Undefined if that is cancelled or fails. */
export async function runJob<T>(
  title: string,
  corpus: Corpus,
  work: (trainer: Client<Trainer>, report: typeof onEvent) => Promise<T>,
): Promise<T | undefined> {
  if (useJob.getState().job) return undefined;
  const { api: trainer, stop } = connect<() => Trainer>(platform.startTrainer(), undefined);
  const running = new AbortController();
  const report = (change: JobProgress) => running.signal.aborted || onEvent(change);

  const result = await new Promise<T | undefined>((end) => {
    const fail = (message?: string) => {
      if (running.signal.aborted) return;
      useJob.setState({ failure: { title, message } });
      end(undefined);
    };
    useJob.setState({ job: { title, curve: [], cancel: () => end(undefined) }, failure: undefined });
    handOver(corpus, trainer)
      .then(() => work(trainer, proxy(report)))
      .then(end, (error) => fail(error instanceof WorkerStopped ? undefined : failureText(error)));
  });
  running.abort();
  stop();
  useJob.setState({ job: undefined });
  return result;
}
