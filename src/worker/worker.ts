import { expose } from "comlink";
import type { Model } from "../core/analysis/model.ts";
import type { Term } from "../core/analysis/trace.ts";
import { type Analysis, analyze } from "../core/analyzer.ts";
import type { StartFrom } from "../core/document/outline.ts";
import { InputError } from "../core/errors.ts";
import { outlineOfEntry } from "../core/formats/read.ts";
import { readText } from "../core/formats/text.ts";
import { loadModel, loadResources, type ModelName, modelFile, type Resources } from "../core/resources.ts";
import { CorpusFiles, type Listing } from "./corpus.ts";
import { type Download, download } from "./download.ts";
import { inspect, type Question } from "./inspection.ts";
import { overlayOf } from "./overlay.ts";
import { countsOf, errorsOf, type Result } from "./result.ts";

export interface Setting {
  readonly model: ModelName;
  readonly corpus: number;
  readonly startFrom: StartFrom;
}

/** What to analyse, and how. */
export type Source = { readonly model: ModelName; readonly text: string } | (Setting & { readonly index: number });

/** Long jobs are asked for a slice at a time. Other calls are answered in between, and to cancel is to stop asking. */
const SLICE_MS = 8;

let loadingResources: Promise<Resources> | undefined;
const loaded = new Map<ModelName, { resources: Resources; model: Model }>();
const corpora = new Map<number, CorpusFiles>();
let last: { readonly key: string; readonly analysis: Analysis } | undefined;

function held<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw new RangeError(`The worker has not loaded ${key}.`);
  return value;
}

function inputOf(source: Source) {
  if ("text" in source) return { outline: readText("text", source.text), startFrom: "text" as const };
  const corpus = held(corpora, source.corpus);
  const entry = corpus.entries[source.index];
  const startFrom = entry.format === "text" ? "text" : source.startFrom;
  return { outline: outlineOfEntry(entry, startFrom), startFrom, gold: corpus.goldOf(entry) };
}

/** The analysis on screen is kept, so that selecting one of its slots is quick. */
function analysisOnScreen(source: Source): Analysis {
  const key = JSON.stringify(source);
  const { resources, model } = held(loaded, source.model);
  if (last?.key !== key) last = { key, analysis: analyze(inputOf(source).outline, resources, model) };
  return last.analysis;
}

function resultOf(source: Source): Result {
  const { outline, gold, startFrom } = inputOf(source);
  const { resources, model } = held(loaded, source.model);
  if (!gold) return { errors: [] };
  try {
    const analysis = analyze(outline, resources, model);
    const errors = errorsOf(overlayOf(analysis, gold, startFrom));
    return { errors, counts: countsOf(gold, analysis.document), trainedOn: model.trainedOn.has(gold.id) };
  } catch (error) {
    if (error instanceof InputError) return { errors: [], refused: true };
    throw error;
  }
}

const api = {
  async load(root: string, name: ModelName, report: (progress: Download) => void): Promise<void> {
    const read = (path: string) => download(root, path, report);
    loadingResources ??= loadResources(read).catch((error) => {
      loadingResources = undefined;
      throw error;
    });
    const [resources, model] = await Promise.all([loadingResources, loadModel(read, modelFile(name))]);
    loaded.set(name, { resources, model });
  },

  overlay(source: Source) {
    const { gold, startFrom } = inputOf(source);
    return overlayOf(analysisOnScreen(source), gold, startFrom);
  },

  inspect: (source: Source, question: Question) => inspect(analysisOnScreen(source), question),

  comparePositions(model: ModelName, { source, positions }: NonNullable<Term["similarity"]>, mostNouns: number) {
    const { similarity, nouns } = held(loaded, model).resources.counts[source].compare(...positions);
    return { similarity, nouns: nouns.slice(0, mostNouns), more: Math.max(0, nouns.length - mostNouns) };
  },

  open(corpus: number, files: readonly File[]): void {
    corpora.set(corpus, new CorpusFiles(files));
  },

  async readSlice(corpus: number) {
    const files = held(corpora, corpus);
    const listings: Listing[] = [];
    let done = false;
    for (const end = performance.now() + SLICE_MS; !done && performance.now() < end; ) {
      const listing = await files.read();
      if (listing) listings.push(listing);
      else done = true;
    }
    return { listings, done, annotated: files.annotated, hasTrees: files.hasTrees };
  },

  close(corpus: number): void {
    corpora.delete(corpus);
  },

  runSlice(setting: Setting, from: number): Result[] {
    const { length } = held(corpora, setting.corpus).entries;
    const results: Result[] = [];
    const end = performance.now() + SLICE_MS;
    for (let index = from; index < length && performance.now() < end; index++) {
      results.push(resultOf({ ...setting, index }));
    }
    return results;
  },
};

export type Api = typeof api;

expose(api);
