import type { ModelId } from "../../core/resources.ts";

/** What the browser says of the computer. Only Chromium tells its memory. */
export interface Machine {
  readonly cores: number;
  readonly gigabytes?: number;
}

/** Slow models have workers of their own, so that a fast model's request never waits behind theirs. */
export type Speed = "fast" | "slow";

const SLOW_MODELS: readonly ModelId[] = ["neural"];

export const speedOf = (model?: ModelId): Speed => (model && SLOW_MODELS.includes(model) ? "slow" : "fast");

export interface PoolSize {
  readonly workers: number;
  /** The documents that a run hands each worker in advance, so that none idles while the session is busy. */
  readonly ahead: number;
  /** The documents that repay one more worker, which spends seconds on loading and on compiling before it is quick. */
  readonly worthAWorker: number;
}

const COSTS = {
  fast: { megabytes: 350, ahead: 16, worthAWorker: 1000 },
  slow: { megabytes: 850, ahead: 2, worthAWorker: 40 },
};

const MOST_WORKERS = 4;
const ASSUMED_GIGABYTES = 4;
const SHARE_OF_MEMORY = 0.25;

/** Beyond two cores, one is left to the page and the session. */
export function poolSize({ cores, gigabytes = ASSUMED_GIGABYTES }: Machine, speed: Speed): PoolSize {
  const { megabytes, ...rest } = COSTS[speed];
  const byMemory = Math.floor((gigabytes * 1024 * SHARE_OF_MEMORY) / megabytes);
  return { ...rest, workers: Math.max(1, Math.min(cores > 2 ? cores - 1 : cores, byMemory, MOST_WORKERS)) };
}
