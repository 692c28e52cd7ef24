import { type Model, modelFor } from "../analysis/model/model.ts";
import { type Analysis, analyze } from "../analyzer.ts";
import type { Doc } from "../document/document.ts";
import { outlineOf, type StartFrom } from "../document/outline.ts";
import type { EncodeOptions } from "../encoder/encode.ts";
import type { Resources } from "../resources.ts";
import type { Parse } from "../syntax/parse.ts";
import type { Annotation } from "./findings.ts";

/** Runs a model on a gold document. `trees` is the parse of gold's own trees, passed in to avoid parsing twice. */
export async function annotate(
  gold: Doc,
  trees: Parse,
  startFrom: StartFrom,
  resources: Resources,
  model: Model,
  onWindow?: EncodeOptions["onWindow"],
): Promise<Annotation> {
  const parse = startFrom === "trees" ? () => trees : resources.parse;
  const stages = await analyze(outlineOf(gold, startFrom), { ...resources, parse }, model, onWindow);
  return annotationOf(stages, model, gold.id);
}

export function annotationOf(stages: Analysis, model: Model, document: string): Annotation {
  const { predicates, trainedOn } = modelFor(model, document);
  return { document: stages.document, stages, seen: predicates, trainedOn: trainedOn.has(document) };
}
