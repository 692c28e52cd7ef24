import { MOST_THREADS } from "../../core/encoder/encoder.ts";

/** What the browser says of the computer. Only Chromium tells its memory. */
export interface Machine {
  readonly cores: number;
  readonly gigabytes?: number;
  /** Whether the host's headers allow shared memory, which the encoder's threads need. */
  readonly isIsolated?: boolean;
}

/** Slow models, those with an encoder, have workers of their own, so that a fast model's request never waits behind theirs. */
export type Speed = "fast" | "slow";

export interface PoolSize {
  readonly workers: number;
  /** For the encoder, in each worker. */
  readonly threads: number;
  /** The documents that a run hands each worker in advance, so that none idles while the session is busy. */
  readonly ahead: number;
  /** How many documents justify one more worker, which takes seconds to load and warm up. */
  readonly documentsPerWorker: number;
}

const COSTS = {
  fast: { megabytes: 350, ahead: 16, documentsPerWorker: 1000 },
  slow: { megabytes: 850, ahead: 2, documentsPerWorker: 40 },
};

const MOST_WORKERS = 4;
const ASSUMED_GIGABYTES = 4;
const SHARE_OF_MEMORY = 0.25;

/** Beyond two cores, one is left to the page and the session. */
export function poolSize({ cores, gigabytes = ASSUMED_GIGABYTES, isIsolated }: Machine, speed: Speed): PoolSize {
  const { megabytes, ...rest } = COSTS[speed];
  const byMemory = Math.floor((gigabytes * 1024 * SHARE_OF_MEMORY) / megabytes);
  const usable = cores > 2 ? cores - 1 : cores;
  const threads = speed === "slow" && isIsolated ? Math.min(usable, MOST_THREADS) : 1;
  return { ...rest, threads, workers: Math.max(1, Math.min(Math.floor(usable / threads), byMemory, MOST_WORKERS)) };
}
