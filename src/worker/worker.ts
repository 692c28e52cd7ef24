import { expose } from "comlink";
import type { Term } from "../core/analysis/trace.ts";
import { type Analysis, analyze } from "../core/analyzer.ts";
import { outlineOfEntry } from "../core/formats/read.ts";
import { readText } from "../core/formats/text.ts";
import { loadModel, loadResources, type ModelName, modelFile, type Resources } from "../core/resources.ts";
import { CorpusFiles, type Listing } from "./corpus.ts";
import { type Download, download } from "./download.ts";
import { corpora, held, loaded, SLICE_MS } from "./holdings.ts";
import { inspect, type Question } from "./inspection.ts";
import { overlayOf } from "./overlay.ts";
import { runsApi, type Setting } from "./runs.ts";
import { studiesApi } from "./studies.ts";

/** What to analyse, and how. */
export type Source = { readonly model: ModelName; readonly text: string } | (Setting & { readonly index: number });

let loadingResources: Promise<Resources> | undefined;
let last: { readonly key: string; readonly analysis: Analysis } | undefined;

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

const api = {
  ...runsApi,
  ...studiesApi,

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
};

export type Api = typeof api;

expose(api);
