import type { Model } from "../core/analysis/model/model.ts";
import { type Analysis, analyze } from "../core/analyzer.ts";
import type { Doc } from "../core/document/document.ts";
import type { StartFrom } from "../core/document/outline.ts";
import { overlay } from "../core/document/overlay.ts";
import { InputError } from "../core/errors.ts";
import { type Entry, outlineOfEntry } from "../core/formats/read.ts";
import { loadNamedModel } from "../node/models.ts";

export interface ModelOptions {
  /** A shipped model's name, a model file, or a folder that holds `default.model`. */
  readonly model: string;
  readonly startFrom?: StartFrom;
}

export interface Analysed {
  readonly analysis: Analysis;
  /** The predictions. If the file's own phrases were used, its morphemes are kept too. */
  readonly document: Doc;
}

export async function openModel({
  model: name,
  startFrom,
}: ModelOptions): Promise<{ model: Model; run(entry: Entry): Promise<Analysed> }> {
  const { model, resources } = await loadNamedModel(name);
  return {
    model,
    async run(entry) {
      const outline = outlineOfEntry(entry, startFrom);
      try {
        const analysis = await analyze(outline, resources, model);
        const keepsWords = entry.format === "knp" && startFrom !== "text";
        return {
          analysis,
          document: keepsWords
            ? overlay(entry.document, analysis.document, startFrom === "phrases")
            : analysis.document,
        };
      } catch (error) {
        throw error instanceof InputError ? new InputError(error.message, entry.place) : error;
      }
    },
  };
}
