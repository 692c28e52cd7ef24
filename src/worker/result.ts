import { type Doc, phrasesOf } from "../core/document/document.ts";
import type { Case } from "../core/document/relation.ts";
import { compareSlots, isError } from "../core/evaluation/compare.ts";
import { type Counts, chargesOf, noCounts } from "../core/evaluation/scores.ts";
import type { Overlay } from "./overlay.ts";

/** Names a slot by a character of its predicate, so that it outlives a change of parse. */
export interface Address {
  readonly at: number;
  readonly case: Case;
}

/** What a run over a corpus keeps of a document. */
export interface Result {
  readonly errors: readonly Address[];
  /** Over all slots. Absent without gold, or if the analyzer refused the document. */
  readonly counts?: Counts;
  readonly refused?: boolean;
  readonly trainedOn?: boolean;
}

export function errorsOf({ document, slots }: Overlay): Address[] {
  const phrases = phrasesOf(document);
  return slots
    .filter(({ gold }) => gold && isError(gold.outcome))
    .map((slot) => ({ at: phrases.get(slot.predicate).start, case: slot.case }));
}

export function countsOf(gold: Doc, system: Doc): Counts {
  const counts = noCounts();
  for (const [, field] of compareSlots(gold, system).flatMap(chargesOf)) counts[field]++;
  return counts;
}
