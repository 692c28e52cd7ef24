import type { Slot } from "../../../core/document/relation.ts";
import { sketch } from "../../../core/evaluation/testing/sketch.ts";
import { inspect } from "../../../core/inspection/inspection.ts";
import { overlayOfSketch } from "../../../core/inspection/testing/overlay.ts";
import { Sheet } from "../document-index.ts";
import type { View } from "../view.ts";

/** The sheet of a system's answers, and of gold if there is any. Sentences are written as for `sketch`. */
export const sheetOf = (system: readonly string[], gold?: readonly string[]) =>
  new Sheet(overlayOfSketch(sketch(...system), gold && sketch(...gold)));

export function viewOf(sheet: Sheet, selected: Slot, analysis: Parameters<typeof inspect>[0]): View {
  const slot = sheet.slot(selected);
  return { sheet, slot, inspection: inspect(analysis, { slot }), mode: "inspect" };
}
