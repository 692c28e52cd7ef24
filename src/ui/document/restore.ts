import { type PhraseId, phraseText, type Sentence } from "../../core/document/document.ts";
import { argumentName } from "../../core/document/names.ts";
import type { Case } from "../../core/document/relation.ts";
import type { DocumentIndex, OverlaySlot } from "../../state/document/document-index.ts";

const PARTICLES: Record<Case, string> = { ガ: "が", ヲ: "を", ニ: "に", ガ２: "は" };

/** The outer subject is said before the others: 象は鼻が長い. */
const ORDER: readonly Case[] = ["ガ２", "ガ", "ニ", "ヲ"];

/** A sentence's zero pronouns, by the phrase that they go before. They never split a bunsetsu. */
export function zeroPronounsOf(docIndex: DocumentIndex, sentence: Sentence): Map<PhraseId, OverlaySlot[]> {
  const gaps = new Map<PhraseId, OverlaySlot[]>();
  for (const { id } of sentence.phrases) {
    const slots = docIndex.slotsOf(id).filter((slot) => docIndex.hasZeroPronoun(slot));
    if (slots.length === 0) continue;
    const before = docIndex.compound(id)[0].id;
    slots.sort((a, b) => ORDER.indexOf(a.case) - ORDER.indexOf(b.case));
    gaps.set(before, [...(gaps.get(before) ?? []), ...slots]);
  }
  return gaps;
}

/** The model's answer as it would be said: 青葉市が, the whole compound. */
export function restoredArgument(docIndex: DocumentIndex, { predicate, answer, case: name }: OverlaySlot): string {
  if (typeof answer === "string") return (docIndex.person(answer, predicate) ?? answer) + PARTICLES[name];
  const words = docIndex.compound(answer).flatMap(({ morphemes }) => morphemes);
  return argumentName({ morphemes: words.filter(({ subpos }) => subpos !== "括弧終") }) + PARTICLES[name];
}

export function restoredText(docIndex: DocumentIndex): string {
  const lines = docIndex.overlay.document.sentences.map((sentence) => {
    const gaps = zeroPronounsOf(docIndex, sentence);
    const restored = (id: PhraseId) => (gaps.get(id) ?? []).map((slot) => `（${restoredArgument(docIndex, slot)}）`);
    return sentence.phrases.flatMap((phrase) => [...restored(phrase.id), phraseText(phrase)]).join("");
  });
  return lines.join("\n");
}
