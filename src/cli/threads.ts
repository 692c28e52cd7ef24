import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { least, range } from "d3-array";

/** On fewer sentences, a worker takes longer to start than it saves. */
const LARGE_INPUT = 2000;
/** A worker has this many items in hand, so that it never waits for the main thread. */
const QUEUE_LENGTH = 3;

export interface Task<Item, Result> {
  /** worker.ts makes `work` again from these two. */
  readonly command: "analyze" | "count" | "eval";
  readonly options?: object;
  /** How many threads may work, the main one included. */
  readonly jobs: number;
  readonly work: (item: Item) => Promise<Result>;
  readonly sentencesIn: (item: Item) => number;
}

export type Reply<Result> = { readonly result: Result } | "failed";

/** Shares the items among threads, and hands their results to `take` in the items' order. */
export async function forEachResult<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  task: Task<Item, Result>,
  take: (result: Result) => Promise<void> | void,
): Promise<void> {
  let workers: TaskWorker<Item, Result>[] = [];
  const untaken: { taken: Promise<void>; sentencesBefore: number }[] = [];
  let last: Promise<void> = Promise.resolve();
  let sentences = 0;
  try {
    for await (const item of items) {
      if (sentences >= LARGE_INPUT && workers.length === 0)
        workers = range(task.jobs - 1).map(() => new TaskWorker(task));
      const worker = least(workers, ({ waiting }) => waiting.length);
      const isSent = worker !== undefined && worker.waiting.length < QUEUE_LENGTH;
      const result = isSent ? worker.work(item) : task.work(item);
      last = last.then(async () => take(await result));
      // A failure is thrown in its turn, when `last` is awaited.
      for (const promise of [result, last]) promise.catch(() => {});
      untaken.push({ taken: last, sentencesBefore: sentences });
      sentences += task.sentencesIn(item);

      const isFarAhead = () =>
        untaken.length > QUEUE_LENGTH * task.jobs && sentences - untaken[0].sentencesBefore > LARGE_INPUT;
      if (!worker) await last;
      // Replies arrive only between turns of the event loop.
      else if (!isSent) await setImmediate();
      while (isFarAhead()) await untaken.shift()?.taken;
    }
  } finally {
    await last.finally(() => Promise.all(workers.map(({ thread }) => thread.terminate())));
  }
}

class TaskWorker<Item, Result> {
  readonly thread: Worker;
  readonly waiting: ((reply: Reply<Result>) => void)[] = [];

  constructor(private readonly task: Task<Item, Result>) {
    const { command, options } = task;
    this.thread = new Worker(new URL("worker.js", import.meta.url), { workerData: { command, options } });
    this.thread.on("message", (reply) => this.waiting.shift()?.(reply));
  }

  /** An error loses its class between threads, so an item that fails is done again in this one. */
  async work(item: Item): Promise<Result> {
    this.thread.postMessage(item);
    const reply = await new Promise<Reply<Result>>((resolve) => this.waiting.push(resolve));
    return reply === "failed" ? this.task.work(item) : reply.result;
  }
}
