import { type Analysis, analyze } from "../core/analyzer.ts";
import { answerByPages, type Predicted } from "../core/by-pages.ts";
import type { Outline, StartFrom } from "../core/document/outline.ts";
import { overlay } from "../core/document/overlay.ts";
import { pageOf, pageOutline, pageSentences } from "../core/document/pages.ts";
import { InputError } from "../core/errors.ts";
import { type Entry, outlineOfEntry } from "../core/formats/read.ts";
import { loadNamedModel } from "../node/models.ts";

export interface ModelOptions {
  /** A shipped model's name, a model file, or a folder that holds `default.model`. */
  readonly model: string;
  readonly startFrom?: StartFrom;
  /** How many cores to use. */
  readonly jobs?: number;
}

export async function openModel({ model: name, startFrom, jobs }: ModelOptions) {
  const { model, resources } = await loadNamedModel(name, jobs);
  const analyzeOutline = (outline: Outline, { place }: Entry) =>
    analyze(outline, resources, model).catch((error) => {
      throw error instanceof InputError ? new InputError(error.message, place) : error;
    });
  return {
    parse: resources.parse,
    /** An encoder uses several cores by itself. */
    hasOwnThreads: model.encoder !== undefined,

    /** If the file's own phrases were used, its morphemes are kept too. */
    async answer(entry: Entry): Promise<Predicted> {
      const predicted = await answerByPages(outlineOfEntry(entry, startFrom), (page) => analyzeOutline(page, entry));
      if (entry.format !== "knp" || startFrom === "text") return predicted;
      return { ...predicted, document: overlay(entry.document, predicted.document, startFrom === "phrases") };
    },

    /** The analysis behind one sentence's answers: in plain text its page's, and against gold the one that is scored. */
    async analyzeAround(entry: Entry, sentence: number): Promise<Analysis> {
      const outline = outlineOfEntry(entry, startFrom);
      if (entry.format !== "text") return analyzeOutline(outline, entry);
      const page = pageOf(sentence, outline.sentences.length);
      const analysis = await analyzeOutline(pageOutline(outline, page), entry);
      const earlier = outline.sentences.slice(0, page.context).map(({ id }) => ({ id, phrases: [], bunsetsu: [] }));
      const sentences = [...earlier, ...pageSentences(analysis.document, page)];
      return { ...analysis, document: { ...analysis.document, sentences } };
    },
  };
}
