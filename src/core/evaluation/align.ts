import { bisector } from "d3-array";
import type { PhraseId, Phrases, PlacedPhrase } from "../document/document.ts";

const FUNCTION_WORD = /^(助詞|助動詞|判定詞|特殊|記号|補助記号|接尾辞)$/;

/**
 * Maps each phrase of one segmentation of a text to the phrase that stands for it in another: the one with the same
 * span, or else the one that holds its last content character. 株式会社が stands for 会社が, not for 株式.
 */
export function alignPhrases(from: Phrases, to: Phrases): Map<PhraseId, PhraseId> {
  const holders: PlacedPhrase[] = [];
  for (const placed of to.all) while (holders.length < placed.end) holders.push(placed);

  const last = holders.length - 1;
  return new Map(from.all.map((placed) => [placed.phrase.id, holders[Math.min(coreOf(placed), last)].phrase.id]));
}

/** Where a phrase's last content character is in its document's text. */
export function coreOf({ phrase, start, end }: PlacedPhrase): number {
  const content = phrase.morphemes.findLastIndex(({ pos }, i) => i === 0 || !FUNCTION_WORD.test(pos));
  const trailing = phrase.morphemes.slice(content + 1).reduce((sum, { surface }) => sum + surface.length, 0);
  return Math.max(start, end - trailing - 1);
}

const BY_END = bisector(({ end }: PlacedPhrase) => end);

/** The phrase that holds a character. */
export const phraseAt = ({ all }: Phrases, at: number) => all[Math.min(BY_END.right(all, at), all.length - 1)];

/** As `coreOf`, for any stretch of the text. */
export const coreWithin = (phrases: Phrases, start: number, end: number) =>
  Math.max(start, Math.min(coreOf(phraseAt(phrases, end - 1)), end - 1));
