import type { Line } from "../lines.ts";
import { documentIdOf, endsSentence, sentenceIdOf } from "./syntax.ts";

/** Nothing separates the documents of a KNP file. One ends where its part of the S-ID changes, or an S-ID repeats. */
export async function* splitKnp(batches: AsyncIterable<readonly Line[]>): AsyncGenerator<Line[]> {
  let lines: Line[] = [];
  let documentId: string | undefined;
  let between = false;
  const seen = new Set<string>();
  for await (const batch of batches) {
    for (const line of batch) {
      const id = sentenceIdOf(line.text);
      if (id !== undefined) {
        if (between && (documentIdOf(id) !== documentId || seen.has(id))) {
          yield lines;
          lines = [];
          seen.clear();
        }
        documentId = documentIdOf(id);
        seen.add(id);
        between = false;
      }
      between ||= endsSentence(line.text);
      lines.push(line);
    }
  }
  if (lines.length > 0) yield lines;
}
