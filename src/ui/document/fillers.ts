import type { PhraseId } from "../../core/document/document.ts";
import { mentionOf } from "../../core/document/gold.ts";
import { caseOf, isArgument, isCase, type Relation, targetText } from "../../core/document/relation.ts";
import type { AnySlot } from "../../core/inspection/overlay.ts";
import type { Proposal } from "../../core/review/proposals.ts";
import type { DocumentIndex } from "../../state/document/document-index.ts";

/** How a chip writes one filler: OR φ 花子 ↑2. */
export interface ShownFiller {
  readonly before: string;
  readonly name: string;
  readonly after: string;
}

/** What follows a name: how many sentences away it is, or who 著者 or 読者 is. */
export function distanceMark(
  docIndex: DocumentIndex,
  predicate: PhraseId,
  mention: PhraseId | string | undefined,
): string {
  if (typeof mention === "string") return docIndex.person(mention, predicate) ?? "";
  const back = typeof mention === "number" ? docIndex.sentencesBack(predicate, mention) : 0;
  return back === 0 ? "" : `${back > 0 ? "↑" : "↓"}${Math.abs(back)}`;
}

/** A case's column names the case, so its fillers say only how their labels differ from it: ≒ or 判. */
export function shownFiller(docIndex: DocumentIndex, from: PhraseId, relation: Relation): ShownFiller {
  const { label, mode, target } = relation;
  const mention = mentionOf(relation);
  const zero = mention !== undefined && isArgument(label) && docIndex.isZero(from, mention);
  // A tag may name just a part of its phrase, and would then look like another answer than the model's.
  const name = target.kind === "phrase" ? docIndex.name(target.phrase) : "";
  return {
    before: [mode, label.replace(caseOf(label) ?? "", ""), zero && "φ"].filter(Boolean).join(" "),
    name: name.includes(targetText(target)) ? name : targetText(target),
    after: target.kind === "dangling" ? "⚠" : distanceMark(docIndex, from, mention),
  };
}

export const goldFillers = (docIndex: DocumentIndex, { predicate, gold }: AnySlot): ShownFiller[] =>
  (gold?.relations ?? []).map((relation) => shownFiller(docIndex, predicate, relation));

export function modelFillers(docIndex: DocumentIndex, { predicate, case: name, answer }: AnySlot): ShownFiller[] {
  if (answer === "none") return [];
  const before = isCase(name) ? (docIndex.isZero(predicate, answer) ? "φ" : "") : name;
  return [{ before, name: docIndex.name(answer), after: distanceMark(docIndex, predicate, answer) }];
}

export function proposalName(docIndex: DocumentIndex, { target }: Proposal): string {
  const placed = typeof target === "number" ? docIndex.phraseAt(target) : undefined;
  return placed ? docIndex.name(placed.phrase.id) : String(target);
}

export const fillerText = ({ before, name, after }: ShownFiller) => [before, name, after].filter(Boolean).join(" ");
