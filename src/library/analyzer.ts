import { analyze } from "../core/analyzer.ts";
import type { Doc } from "../core/document/document.ts";
import { outlineOf, type StartFrom } from "../core/document/outline.ts";
import { overlay } from "../core/document/overlay.ts";
import type { Convention } from "../core/document/relation.ts";
import { readText } from "../core/formats/text.ts";
import { loadNamedModel } from "../node/models.ts";

export interface Analyzer {
  /** Whether its cases are those of the predicate as written, or of its base form. */
  readonly convention: Convention;
  /** The text is one document, in which a line end ends a sentence. */
  analyzeText(text: string, id?: string): Doc;
  /** The document's own relations are never looked at, and the model's stand in their place in the result. */
  analyze(doc: Doc, startFrom?: StartFrom): Doc;
}

/** `name` is `default`, `paper` or the path of a model from `darega train`. Each holds a dictionary, so load it once. */
export async function loadAnalyzer(name = "default"): Promise<Analyzer> {
  const { model, resources } = await loadNamedModel(name);
  return {
    convention: model.convention,
    analyzeText: (text, id = "text") => analyze(readText(id, text), resources, model).document,
    analyze(doc, startFrom = "trees") {
      const predicted = analyze(outlineOf(doc, startFrom), resources, model).document;
      return startFrom === "text" ? predicted : overlay(doc, predicted, startFrom === "phrases");
    },
  };
}
