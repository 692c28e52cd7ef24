import { type PhraseId, phraseText, type Sentence } from "../../core/document/document.ts";
import type { Case } from "../../core/document/relation.ts";
import type { OverlaySlot, Sheet } from "../../state/sheet.ts";

const PARTICLES: Record<Case, string> = { ガ: "が", ヲ: "を", ニ: "に", ガ２: "は" };

/** The outer subject is said before the others: 象は鼻が長い. */
const ORDER: readonly Case[] = ["ガ２", "ガ", "ニ", "ヲ"];

/** The phrases of a phrase's bunsetsu, up to and with itself. */
function bunsetsuUpTo(sheet: Sheet, id: PhraseId) {
  const { sentence, index } = sheet.phrases.get(id);
  const { phrases, bunsetsu } = sheet.overlay.document.sentences[sentence];
  const first = bunsetsu.map(({ start }) => sheet.phrases.get(start).index).findLast((start) => start <= index);
  return phrases.slice(first, index + 1);
}

/** A sentence's zero pronouns, by the phrase that they go before. They never split a bunsetsu. */
export function zeroPronounsOf(sheet: Sheet, sentence: Sentence): Map<PhraseId, OverlaySlot[]> {
  const gaps = new Map<PhraseId, OverlaySlot[]>();
  for (const { id } of sentence.phrases) {
    const slots = sheet.slotsOf(id).filter((slot) => sheet.hasZeroPronoun(slot));
    if (slots.length === 0) continue;
    const before = bunsetsuUpTo(sheet, id)[0].id;
    slots.sort((a, b) => ORDER.indexOf(a.case) - ORDER.indexOf(b.case));
    gaps.set(before, [...(gaps.get(before) ?? []), ...slots]);
  }
  return gaps;
}

/** The model's answer as it would be said: 青葉市が, where the base phrase alone is 市. */
export function restoredArgument(sheet: Sheet, { answer, case: name }: OverlaySlot): string {
  if (answer === "none") return "";
  const compound = typeof answer === "string" ? [] : bunsetsuUpTo(sheet, answer).slice(0, -1);
  const prefix = compound.map(phraseText).join("");
  return `${prefix.replace(/\p{Ps}|\p{Pe}/gu, "")}${sheet.name(answer)}${PARTICLES[name]}`;
}

export function restoredText(sheet: Sheet): string {
  const lines = sheet.overlay.document.sentences.map((sentence) => {
    const gaps = zeroPronounsOf(sheet, sentence);
    const restored = (id: PhraseId) => (gaps.get(id) ?? []).map((slot) => `（${restoredArgument(sheet, slot)}）`);
    return sentence.phrases.flatMap((phrase) => [...restored(phrase.id), phraseText(phrase)]).join("");
  });
  return lines.join("\n");
}
