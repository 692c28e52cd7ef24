/** An edit takes a few trips to the worker. Keys pressed meanwhile wait, so each acts on what the one before it left. */
const waiting: (() => void)[] = [];

let underWay: Promise<void> | undefined;

export const isQueueBusy = () => underWay !== undefined;

export function enqueue(job: () => void): void {
  if (underWay) waiting.push(job);
  else job();
}

/** Runs a job after those before it, and keeps later ones waiting until it ends. */
export function enqueueAsync(job: () => Promise<unknown>): void {
  enqueue(() => {
    underWay = job().then(next, (error) => {
      next();
      throw error;
    });
  });
}

function next(): void {
  underWay = undefined;
  while (!underWay && waiting.length > 0) waiting.shift()?.();
}
