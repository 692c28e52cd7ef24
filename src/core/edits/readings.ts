import type { Word } from "./edit.ts";

/** The readings of the two halves of a morpheme. */
export type Readings = readonly [string, string];

export const hiragana = (text: string) =>
  text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** Splits a reading or a lemma at a half that is spelt the same in it: お|茶 gives お|ちゃ. */
export function divide(field: string, first: string, second: string): Readings | undefined {
  const cutAt = (offset: number) => [field.slice(0, offset), field.slice(offset)] as const;
  if (field.length > first.length && hiragana(field).startsWith(hiragana(first))) return cutAt(first.length);
  if (field.length > second.length && hiragana(field).endsWith(hiragana(second))) return cutAt(-second.length);
  return undefined;
}

/** Shares out a word's morae by the lengths of its halves, for the user to correct: ちゅう|しん for 中|心. */
export function guessReadings({ surface, reading }: Word, offset: number): Readings {
  const morae = reading.match(/.[ぁぃぅぇぉゃゅょァィゥェォャュョ]?/gu) ?? [];
  const cut = Math.max(1, Math.floor((morae.length * offset) / surface.length));
  return [morae.slice(0, cut).join("") || surface.slice(0, offset), morae.slice(cut).join("") || surface.slice(offset)];
}
