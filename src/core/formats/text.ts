import type { Outline, OutlineSentence } from "../document/outline.ts";
import { splitSentences } from "../syntax/sentences.ts";
import { documentIdOf, sentenceIdOf } from "./ids.ts";
import { type Line, splitLines } from "./lines.ts";

const isBlank = ({ text }: Line) => text.trim() === "";

/** A blank line ends a document, as does an S-ID of another one, or `mostLines` lines of text. */
export async function* splitText(batches: AsyncIterable<readonly Line[]>, mostLines: number): AsyncGenerator<Line[]> {
  let lines: Line[] = [];
  let written = 0;
  let ended = false;
  let awaitsSentence = false;
  let documentId: string | undefined;
  for await (const batch of batches) {
    for (const line of batch) {
      const id = sentenceIdOf(line.text);
      if (isBlank(line)) ended = true;
      else {
        const opens = id === undefined ? ended && !awaitsSentence : documentIdOf(id) !== documentId;
        if (written > 0 && (opens || (written >= mostLines && !awaitsSentence))) {
          yield lines;
          lines = [];
          written = 0;
        }
        if (id === undefined) written++;
        else documentId = documentIdOf(id);
        awaitsSentence = id !== undefined;
        ended = false;
      }
      lines.push(line);
    }
  }
  if (lines.length > 0) yield lines;
}

/** A line end ends a sentence. The line after `# S-ID:…` is one sentence with that id; others are numbered under `id`. */
export function readText(id: string, text: string): Outline {
  const sentences: OutlineSentence[] = [];
  let named: string | undefined;
  for (const line of splitLines(text)) {
    const header = sentenceIdOf(line.text);
    if (header !== undefined) named = header;
    else if (!isBlank(line)) {
      const written = line.text.replace(/(?<![ \t])[ \t]+$/, "");
      const parts = named === undefined ? splitSentences(written) : [written];
      for (const part of parts) sentences.push({ id: named ?? `${id}-${sentences.length + 1}`, text: part });
      named = undefined;
    }
  }
  return { id: documentIdOf(sentences[0]?.id ?? "") ?? id, sentences };
}
