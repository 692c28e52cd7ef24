import { type PhraseId, type Phrases, phrasesOf } from "../document/document.ts";
import { renumbered } from "../document/renumber.ts";
import { coreOf, phraseAt } from "../evaluation/align.ts";
import { annotationFrom, type DocumentAnswers, predictionsOf } from "../imports/answers.ts";
import type { Excerpt } from "./excerpt.ts";
import { type Answers, type Overlay, type OverlaySlot, slotKey } from "./overlay.ts";

/** What another run says of a slot. */
export type OtherAnswer = Pick<OverlaySlot, "answer" | "gold">;

/** Undefined for a character in an excerpt's gap. */
function heldAt(phrases: Phrases, at: number) {
  const placed = phraseAt(phrases, at);
  return placed && placed.start <= at && at < placed.end ? placed : undefined;
}

/** An imported run's answers on a page, in the shape of a model's. Its phrases are gold's, numbered in reading order. */
export function importedAnswers({ doc, page }: Excerpt, given: DocumentAnswers | undefined): Answers {
  const phrases = phrasesOf(doc);
  const answers = (given?.answers ?? []).filter(({ at, relation, argument }) => {
    const sentence = heldAt(phrases, at)?.sentence ?? -1;
    const isShown = sentence >= (relation === "=" ? 0 : page.first) && sentence < page.end;
    return isShown && (typeof argument !== "number" || heldAt(phrases, argument));
  });
  const annotation = annotationFrom(renumbered(doc), { convention: given?.convention ?? "as-written", answers });
  return { document: annotation.document, predictions: predictionsOf(annotation), salience: [] };
}

/** Lays a second run's answers beside an overlay's own. The two may cut the text into different phrases. */
export function withOtherRun(ours: Overlay, theirs: Overlay): Overlay {
  const [own, other] = [ours, theirs].map(({ document }) => phrasesOf(document));
  const inOurs = (id: PhraseId) => phraseAt(own, coreOf(other.get(id))).phrase.id;
  const otherAnswers = new Map<string, OtherAnswer>();
  for (const { predicate, case: name, answer, gold } of [...theirs.slots, ...theirs.nounSlots]) {
    const key = slotKey({ predicate: inOurs(predicate), case: name });
    // Of two phrases that stand for one of ours, the first that answers is taken, as in scoring.
    if ((otherAnswers.get(key)?.answer ?? "none") !== "none" || (answer === "none" && !gold?.required)) continue;
    otherAnswers.set(key, { answer: typeof answer === "number" ? inOurs(answer) : answer, gold });
  }
  return { ...ours, otherAnswers };
}
