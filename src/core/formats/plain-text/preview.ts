import { sum } from "d3-array";
import type { Entry } from "../read.ts";

const MOST_DOCUMENTS = 30;
/** Sentences are shared out among the documents shown, but each gets a few. */
const [MOST_SENTENCES, FEWEST_EACH] = [200, 5];

/** How the plain text among `entries` was cut, to be shown before it is stored. Undefined if there is none. */
export function previewOf(entries: readonly Entry[]) {
  const texts = entries.flatMap((entry) =>
    entry.format === "text" && entry.choices ? { ...entry, choices: entry.choices } : [],
  );
  if (texts.length === 0) return undefined;
  const shown = texts.slice(0, MOST_DOCUMENTS);
  const each = Math.max(Math.floor(MOST_SENTENCES / shown.length), FEWEST_EACH);
  const speakers = texts.flatMap(({ outline }) => outline.sentences.flatMap(({ speaker }) => speaker ?? []));
  return {
    choices: {
      ...texts[0].choices,
      aozora: texts.some(({ choices }) => choices.aozora),
      speakers: texts.some(({ choices }) => choices.speakers),
    },
    looksWrapped: texts.some(({ looksWrapped }) => looksWrapped),
    documents: texts.length,
    sentences: sum(texts, ({ outline }) => outline.sentences.length),
    speakers: [...new Set(speakers)],
    shown: shown.map(({ outline: { id, sentences } }) => ({
      id,
      length: sentences.length,
      sentences: sentences.slice(0, each),
    })),
  };
}

export type TextPreview = NonNullable<ReturnType<typeof previewOf>>;
