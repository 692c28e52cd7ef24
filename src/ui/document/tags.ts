import type { PhraseId } from "../../core/document/document.ts";
import { mentionOf } from "../../core/document/gold.ts";
import { caseOf, isArgument, type Relation, targetText } from "../../core/document/relation.ts";
import type { Suggestion } from "../../core/review/suggestions.ts";
import type { OverlaySlot, Sheet } from "../../state/document/document-index.ts";

/** How a chip writes one filler: OR φ 花子 ↑2. */
export interface Tag {
  readonly before: string;
  readonly name: string;
  readonly after: string;
}

export function distanceMark(sheet: Sheet, predicate: PhraseId, mention: PhraseId | string | undefined): string {
  const back = typeof mention === "number" ? sheet.sentencesBack(predicate, mention) : 0;
  return back === 0 ? "" : `${back > 0 ? "↑" : "↓"}${Math.abs(back)}`;
}

/** A case's column names the case, so its tags say only how their labels differ from it: ≒ or 判. */
export function relationTag(sheet: Sheet, from: PhraseId, relation: Relation): Tag {
  const { label, mode, target } = relation;
  const mention = mentionOf(relation);
  const zero = mention !== undefined && isArgument(label) && sheet.isZero(from, mention);
  // A tag may name just a part of its phrase, and would then look like another answer than the model's.
  const name = target.kind === "phrase" ? sheet.name(target.phrase) : "";
  return {
    before: [mode, label.replace(caseOf(label) ?? "", ""), zero && "φ"].filter(Boolean).join(" "),
    name: name.includes(targetText(target)) ? name : targetText(target),
    after: target.kind === "dangling" ? "⚠" : distanceMark(sheet, from, mention),
  };
}

export const goldTags = (sheet: Sheet, { predicate, gold }: OverlaySlot): Tag[] =>
  (gold?.relations ?? []).map((relation) => relationTag(sheet, predicate, relation));

export function modelTags(sheet: Sheet, { predicate, answer }: OverlaySlot): Tag[] {
  if (answer === "none") return [];
  const before = sheet.isZero(predicate, answer) ? "φ" : "";
  return [{ before, name: sheet.name(answer), after: distanceMark(sheet, predicate, answer) }];
}

export function proposalName(sheet: Sheet, { target }: Suggestion): string {
  const placed = typeof target === "number" ? sheet.phraseAt(target) : undefined;
  return placed ? sheet.name(placed.phrase.id) : String(target);
}

export const tagText = ({ before, name, after }: Tag) => [before, name, after].filter(Boolean).join(" ");
