import { Tokenizer } from "@huggingface/tokenizers";

/** The trainer puts these first in every vocabulary. */
export const SPECIAL = { start: 0, end: 2, mask: 4, space: 5 } as const;

/** A longer phrase, such as a URL, is read by its two ends. */
const LONGEST_PHRASE = 24;

/** Cuts one base phrase into subwords, so that no subword crosses two. It never gives none. */
export type SubwordCutter = (text: string) => readonly number[];

/** `vocabulary` is the content of a `tokenizer.json`. */
export function createSubwordCutter(vocabulary: object): SubwordCutter {
  const tokenizer = new Tokenizer(vocabulary, {});
  return (text) => {
    const { ids } = tokenizer.encode(text);
    if (ids.length === 0) return [SPECIAL.space];
    return ids.length > LONGEST_PHRASE ? ids.toSpliced(LONGEST_PHRASE / 2, ids.length - LONGEST_PHRASE) : ids;
  };
}
