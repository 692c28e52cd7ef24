import type { Model } from "../core/analysis/model.ts";
import type { ModelName, Resources } from "../core/resources.ts";
import type { CorpusFiles } from "./corpus.ts";

/** Long jobs are asked for a slice at a time. Other calls are answered in between, and to cancel is to stop asking. */
export const SLICE_MS = 12;

export const loaded = new Map<ModelName, { resources: Resources; model: Model }>();

/** By the serial number that the page gave each. */
export const corpora = new Map<number, CorpusFiles>();

export function held<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw new RangeError(`The worker has not loaded ${key}.`);
  return value;
}
