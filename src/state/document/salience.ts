import { SALIENCE_SLOTS } from "../../core/analysis/cascade/trace.ts";
import type { PhraseId } from "../../core/document/document.ts";
import type { DocumentIndex } from "./document-index.ts";

/** How many entries have been made when the reader comes to a predicate. */
export function entriesBefore({ overlay, phrases }: DocumentIndex, predicate: PhraseId): number {
  return overlay.salience.filter(({ phrase }) => phrases.get(phrase).start < phrases.get(predicate).start).length;
}

/** Who holds each slot of the salience list once it has had so many entries. */
export function salienceList({ overlay }: DocumentIndex, entries: number) {
  const made = overlay.salience.slice(0, entries);
  return SALIENCE_SLOTS.map((slot) => ({ slot, holder: made.findLast((entry) => entry.slot === slot)?.phrase }));
}

/** The preference that says whether a document's timeline is open. */
export const timelineOf = (docIndex: DocumentIndex | undefined) => (docIndex?.isLong ? "longTimeline" : "timeline");
