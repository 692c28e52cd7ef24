import { wrap } from "comlink";
import type { Model } from "../../core/analysis/model/model.ts";
import { loadResources, type ModelId, type ReadFile, type Resources, type Unpacker } from "../../core/resources.ts";
import { Workspace } from "../../storage/workspace.ts";
import { type Download, download } from "../download.ts";
import type { OpenCorpus } from "./open-corpus.ts";

/** Long jobs are asked for a slice at a time. Other calls are answered in between, and to cancel is to stop asking. */
export const SLICE_MS = 12;

export const workspace = new Workspace();

export const loaded = new Map<ModelId, { resources: Resources; model: Model }>();

/** By the serial number that the page gave each. */
export const corpora = new Map<number, OpenCorpus>();

export function held<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw new RangeError(`The worker has not loaded ${key}.`);
  return value;
}

export const journalOf = (corpus: number) => held(corpora, corpus).journal;

/** Every model has the same, so any that has been loaded will do. */
export function loadedResources(): Resources {
  const [{ resources }] = loaded.values();
  return resources;
}

/** A second thread unpacks the largest files, which leaves this one to read the models and the corpus. */
function loadBesideUnpacker(read: ReadFile): Promise<Resources> {
  const thread = new Worker(new URL("../entries/unpacker.ts", import.meta.url), { type: "module" });
  return new Promise<Resources>((resolve, reject) => {
    thread.addEventListener("error", (event) => {
      event.preventDefault();
      reject(new Error("A script of the site could not be loaded. Check the connection."));
    });
    loadResources(read, wrap<Unpacker>(thread)).then(resolve, reject);
  }).finally(() => thread.terminate());
}

let resources: Promise<Resources> | undefined;

/** Downloads them once, unless that fails. */
export function resourcesFrom(root: string, report?: (progress: Download) => void): Promise<Resources> {
  resources ??= loadBesideUnpacker((path) => download(root, path, report)).catch((error) => {
    resources = undefined;
    throw error;
  });
  return resources;
}
