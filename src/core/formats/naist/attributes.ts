import type { Exophor } from "../../document/relation.ts";

/** The attribute that holds each case. */
export const CASE_KEYS = { ガ: "ga", ヲ: "o", ニ: "ni" } as const;

/** `exog` is anything outside the text but the writer and the reader. That is most often a person. */
export const EXOPHOR_VALUES: ReadonlyMap<string, Exophor> = new Map([
  ["exo1", "著者"],
  ["exo2", "読者"],
  ["exog", "不特定:人"],
]);

/** Whole pairs are scanned for, since a value can hold the `/` that parts them: `alt="causative/passive"`. */
const PAIR = /\b(\w+)=(?:"([^"]*)"|(\w+))/g;

export interface Attribute {
  readonly key: string;
  readonly value: string;
}

/** Analysers' spellings are read as the corpus's: `ID` as `id`, `wo` as `o`. Of ChaPAS's n best, the first counts. */
export function attributesOf(tags: string): Attribute[] {
  if (!tags.includes("=")) return [];
  return [...tags.split("|")[0].matchAll(PAIR)].map(([, key, quoted, bare]) => ({
    key: key.toLowerCase().replace(/^wo$/, "o"),
    value: quoted ?? bare,
  }));
}

export const valuesOf = (tags: string, key: string) =>
  attributesOf(tags).flatMap((each) => (each.key === key ? [each.value] : []));

/**
 * Sets an attribute, or removes it if `value` is undefined, and leaves the rest as written. A new one goes in
 * alphabetical order, as in the corpus. `old` picks among repeats of a key.
 */
export function withAttribute(tags: string, separator: string, key: string, value?: string, old?: string): string {
  const pairs = [...tags.matchAll(PAIR)];
  const pair = `${key}="${value}"`;
  const found = pairs.find((each) => each[1].replace(/^wo$/, "o") === key && (old === undefined || each[2] === old));
  if (found) {
    const [before, after] = [tags.slice(0, found.index), tags.slice(found.index + found[0].length)];
    if (value !== undefined) return before + pair + after;
    return before === "" ? after.replace(/^(?: && |[ /])/, "") : before.replace(/(?: && |[ /])$/, "") + after;
  }
  if (value === undefined) return tags;
  const next = pairs.find((each) => each[1] > key);
  if (next) return tags.slice(0, next.index) + pair + separator + tags.slice(next.index);
  return pairs.length > 0 ? tags.trimEnd() + separator + pair : pair;
}
