import { type Phrase, type PhraseId, phraseText, type Sentence } from "../../core/document/document.ts";
import type { Case } from "../../core/document/relation.ts";
import { type DocumentIndex, type OverlaySlot, spokenRank } from "../../state/document/document-index.ts";
import { finalAnswer } from "../../state/try/corrected.ts";

export const PARTICLES: Record<Case, string> = { ガ: "が", ヲ: "を", ニ: "に", ガ２: "は" };

/** The start of the name that a phrase lies inside, or else that phrase. 『風と共に去りぬ』 holds a verb, and 中村はじめ may be read as one. */
function startOfName(docIndex: DocumentIndex, { phrases }: Sentence, phrase: Phrase): Phrase {
  const earlier = phrases.slice(0, docIndex.phrases.get(phrase.id).index);
  const bracketed = earlier.findLast((each) => /[『』]/.test(phraseText(each)));
  if (bracketed && /『[^』]*$/.test(phraseText(bracketed))) return docIndex.compound(bracketed.id)[0];
  const previous = earlier.at(-1);
  return previous?.morphemes.at(-1)?.subpos === "人名" ? docIndex.compound(previous.id)[0] : phrase;
}

/** A sentence's zero pronouns, by the phrase that they go before. They never split a bunsetsu or a name. */
export function zeroPronounsOf(docIndex: DocumentIndex, sentence: Sentence): Map<PhraseId, OverlaySlot[]> {
  const gaps = new Map<PhraseId, OverlaySlot[]>();
  for (const { id } of sentence.phrases) {
    const slots = docIndex.slotsOf(id).filter((slot) => docIndex.hasZeroPronoun(slot));
    if (slots.length === 0) continue;
    const before = startOfName(docIndex, sentence, docIndex.compound(id)[0]).id;
    slots.sort((a, b) => spokenRank(a) - spokenRank(b));
    gaps.set(before, [...(gaps.get(before) ?? []), ...slots]);
  }
  return gaps;
}

/** A slot's answer as it would be said: 青葉市が. Nothing, if the user has struck it out. */
export function restoredArgument(docIndex: DocumentIndex, slot: OverlaySlot): string {
  const answer = finalAnswer(slot);
  if (answer === "none") return "";
  const person = typeof answer === "string" ? docIndex.person(answer, slot.predicate) : undefined;
  return (person ?? docIndex.name(answer)) + PARTICLES[slot.case];
}

/** The model's answers go in （）, and the user's in 【】. `note` says so, if there are any of those. */
export function restoredText(docIndex: DocumentIndex, note?: string): string {
  const { document, slots, page } = docIndex.overlay;
  function restored(slot: OverlaySlot): string {
    const argument = restoredArgument(docIndex, slot);
    return argument && (slot.gold ? `【${argument}】` : `（${argument}）`);
  }
  const lines = document.sentences.slice(page?.first, page?.end).map((sentence) => {
    const gaps = zeroPronounsOf(docIndex, sentence);
    const label = sentence.speaker === undefined ? "" : `${sentence.speaker}：`;
    return (
      label +
      sentence.phrases.flatMap((phrase) => [...(gaps.get(phrase.id) ?? []).map(restored), phraseText(phrase)]).join("")
    );
  });
  return [...lines, ...(note && slots.some(({ gold }) => gold) ? [note] : [])].join("\n");
}
