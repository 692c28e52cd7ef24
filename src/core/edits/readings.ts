import { greatest, range } from "d3-array";
import { hiragana } from "../kana.ts";

/** The readings of the two halves of a morpheme. */
export type Readings = readonly [string, string];

/** Splits a reading or a lemma at a half that is spelt the same in it: お|茶 gives お|ちゃ. */
export function divide(field: string, first: string, second: string): Readings | undefined {
  const cutAt = (offset: number) => [field.slice(0, offset), field.slice(offset)] as const;
  if (field.length > first.length && hiragana(field).startsWith(hiragana(first))) return cutAt(first.length);
  if (field.length > second.length && hiragana(field).endsWith(hiragana(second))) return cutAt(-second.length);
  return undefined;
}

/**
 * Cuts a word's reading between two morae, where most halves get one of their `known` readings: がっ|こう for 学|校, since 校
 * can be こう. Among equals it goes by the halves' lengths.
 */
export function guessReadings(
  reading: string,
  [first, second]: readonly [string, string],
  known: readonly (readonly string[])[],
): Readings {
  const morae = reading.match(/.[ぁぃぅぇぉゃゅょァィゥェォャュョ]?/gu) ?? [];
  const cutAt = (place: number) => [morae.slice(0, place).join(""), morae.slice(place).join("")] as const;
  const byLength = Math.floor((morae.length * first.length) / (first.length + second.length));
  const confirmed = (place: number) => cutAt(place).filter((half, i) => known[i]?.includes(hiragana(half))).length;
  const best = greatest(
    range(1, morae.length),
    (place) => confirmed(place) - Math.abs(place - byLength) / morae.length,
  );
  return best === undefined ? [reading || first, second] : cutAt(best);
}
