import { expose } from "comlink";
import type { Term } from "../../core/analysis/cascade/trace.ts";
import { type Analysis, analyze } from "../../core/analyzer.ts";
import { outlineOf } from "../../core/document/outline.ts";
import { readText } from "../../core/formats/text.ts";
import { inspect, type Question } from "../../core/inspection/inspection.ts";
import { overlayOf } from "../../core/inspection/overlay.ts";
import type { ModelId } from "../../core/resources.ts";
import { corporaApi } from "../api/corpora.ts";
import { editingApi } from "../api/editing.ts";
import { errorsApi } from "../api/errors.ts";
import { exportingApi } from "../api/exporting.ts";
import { fetchModel, modelsApi } from "../api/models.ts";
import { openingApi } from "../api/opening.ts";
import { positionsApi } from "../api/positions.ts";
import { reviewApi } from "../api/review.ts";
import { runsApi, type Setting } from "../api/runs.ts";
import { weightsApi } from "../api/weights.ts";
import type { Download } from "../download.ts";
import { corpora, held, loaded, resourcesFrom } from "../session/session.ts";
import { type Mode, overlayFor } from "../session/worksheet.ts";

/** What to analyse, and how. */
export type ViewSource =
  | { readonly model: ModelId; readonly text: string }
  | (Setting & { readonly index: number; readonly revision: number; readonly mode: Mode });

let last: { readonly key: string; readonly analysis: Analysis } | undefined;

const outlineFor = (source: ViewSource) =>
  "text" in source
    ? readText("text", source.text)
    : outlineOf(held(corpora, source.corpus).current(source.index), source.startFrom);

/** The analysis on screen is kept, so that selecting a slot is quick, and so is an edit that the analyzer cannot see. */
function analysisOnScreen(source: ViewSource): Analysis {
  const outline = outlineFor(source);
  const key = JSON.stringify([source.model, outline]);
  const { resources, model } = held(loaded, source.model);
  if (last?.key !== key) last = { key, analysis: analyze(outline, resources, model) };
  return last.analysis;
}

const api = {
  ...openingApi,
  ...corporaApi,
  ...editingApi,
  ...exportingApi,
  ...runsApi,
  ...errorsApi,
  ...reviewApi,
  ...modelsApi,
  ...weightsApi,
  ...positionsApi,

  async load(root: string, name: ModelId, report: (progress: Download) => void): Promise<void> {
    const [resources, model] = await Promise.all([resourcesFrom(root, report), fetchModel(root, name, report)]);
    loaded.set(name, { resources, model });
  },

  overlay(source: ViewSource) {
    const analysis = analysisOnScreen(source);
    if ("text" in source) return overlayOf(analysis, undefined, "text");
    return overlayFor(held(corpora, source.corpus), source.index, analysis, source.startFrom, source.mode);
  },

  inspect: (source: ViewSource, question: Question) => inspect(analysisOnScreen(source), question),

  comparePositions(model: ModelId, { source, positions }: NonNullable<Term["similarity"]>, mostNouns: number) {
    const { similarity, nouns } = held(loaded, model).resources.counts[source].compare(...positions);
    return { similarity, nouns: nouns.slice(0, mostNouns), more: Math.max(0, nouns.length - mostNouns) };
  },
};

export type Api = typeof api;

expose(api);
