import type { Analysis } from "../../../core/analyzer.ts";
import type { Slot } from "../../../core/document/relation.ts";
import { sketch } from "../../../core/evaluation/testing/sketch.ts";
import { inspect } from "../../../core/inspection/inspection.ts";
import { overlayOfSketch } from "../../../core/inspection/testing/overlay.ts";
import { DocumentIndex } from "../document-index.ts";
import type { View } from "../view.ts";

/** The index of a system's answers, and of gold if there is any. Sentences are written as for `sketch`. */
export const docIndexOf = (system: readonly string[], gold?: readonly string[]) =>
  new DocumentIndex(overlayOfSketch(sketch(...system), gold && sketch(...gold)));

export function viewOf(
  docIndex: DocumentIndex,
  selected: Slot,
  stub: Pick<Analysis, "trace" | "terms" | "exclusion">,
): View {
  const analysis = { ...stub, document: docIndex.overlay.document, scoredSlots: [] };
  const slot = docIndex.slot(selected);
  return { docIndex, slot, inspection: inspect(analysis, { slot }), mode: "inspect" };
}
