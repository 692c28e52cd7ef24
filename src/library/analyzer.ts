import { needsEncoder } from "../core/analysis/model/model.ts";
import { analyze, analyzeSync } from "../core/analyzer.ts";
import type { Doc } from "../core/document/document.ts";
import { type Outline, outlineOf, type StartFrom } from "../core/document/outline.ts";
import { overlay } from "../core/document/overlay.ts";
import type { Convention } from "../core/document/relation.ts";
import { InputError } from "../core/errors.ts";
import { readText } from "../core/formats/text.ts";
import { loadNamedModel } from "../node/models.ts";

export interface Analyzer {
  /** Whether its cases are those of the predicate as written, or of its base form. */
  readonly convention: Convention;
  /** The text is one document, in which a line end ends a sentence. */
  analyzeText(text: string, id?: string): Doc;
  /** The document's own relations are never looked at, and the model's stand in their place in the result. */
  analyze(doc: Doc, startFrom?: StartFrom): Doc;
  /** These two work with every model. The two above refuse a neural one. */
  analyzeTextAsync(text: string, id?: string): Promise<Doc>;
  analyzeAsync(doc: Doc, startFrom?: StartFrom): Promise<Doc>;
}

const onOwnWords = (doc: Doc, predicted: Doc, startFrom: StartFrom) =>
  startFrom === "text" ? predicted : overlay(doc, predicted, startFrom === "phrases");

/** `name` is a shipped model's, or the path of one from `darega train`. Each holds a dictionary, so load it once. */
export async function loadAnalyzer(name = "default"): Promise<Analyzer> {
  const { model, resources } = await loadNamedModel(name);
  const predict = async (outline: Outline) => (await analyze(outline, resources, model)).document;
  function predictSync(outline: Outline): Doc {
    if (needsEncoder(model)) throw new InputError(`${name} is a neural model. Use analyzeAsync or analyzeTextAsync.`);
    return analyzeSync(outline, resources, model).document;
  }
  return {
    convention: model.convention,
    analyzeText: (text, id = "text") => predictSync(readText(id, text)),
    analyze: (doc, startFrom = "trees") => onOwnWords(doc, predictSync(outlineOf(doc, startFrom)), startFrom),
    analyzeTextAsync: async (text, id = "text") => predict(readText(id, text)),
    analyzeAsync: async (doc, startFrom = "trees") =>
      onOwnWords(doc, await predict(outlineOf(doc, startFrom)), startFrom),
  };
}
