import type { Outline, OutlineSentence } from "../document/outline.ts";
import { splitSentences } from "../syntax/sentences.ts";
import { documentIdOf } from "./ids.ts";
import { type Line, splitLines } from "./lines.ts";
import { AS_WRITTEN, type TextChoices } from "./plain-text/choices.ts";
import { lineReader, type TextLine } from "./plain-text/lines.ts";
import { joinWrapped } from "./plain-text/wrapping.ts";

/** A document ends as `choices` say, at an S-ID of another one, or after `mostLines` lines of text. */
export async function* splitText(
  batches: AsyncIterable<readonly Line[]>,
  sample: readonly string[],
  choices: TextChoices,
  mostLines: number,
): AsyncGenerator<TextLine[]> {
  const read = lineReader(choices, sample);
  const ending = { "blank-line": "blank", line: "prose", heading: "end", file: "end" }[choices.documentEnd];
  let lines: TextLine[] = [];
  let written = 0;
  let ended = false;
  let awaitsSentence = false;
  let documentId: string | undefined;
  for await (const batch of batches) {
    for (const line of batch.map(read)) {
      const { kind, content } = line;
      if (kind === "prose" || kind === "id") {
        const isDue = !awaitsSentence && (written >= mostLines || (ended && kind === "prose"));
        if (written > 0 && (isDue || (kind === "id" && documentIdOf(content) !== documentId))) {
          yield lines;
          lines = [];
          written = 0;
        }
        if (kind === "id") documentId = documentIdOf(content);
        else written++;
        awaitsSentence = kind === "id";
        ended = false;
      }
      ended ||= kind === "end" || kind === ending;
      lines.push(line);
    }
  }
  if (lines.length > 0) yield lines;
}

/** Lines that follow one another within one turn. With an `id`, it is the one line of that sentence. */
interface Paragraph {
  readonly id?: string;
  readonly speaker?: string;
  readonly lines: string[];
}

function paragraphsOf(lines: readonly TextLine[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let open: Paragraph | undefined;
  let id: string | undefined;
  for (const { kind, content, speaker, opensTurn } of lines) {
    if (kind === "id") id = content;
    if (kind !== "prose" || opensTurn || open?.id !== undefined) open = undefined;
    if (kind !== "prose") continue;
    if (!open) paragraphs.push({ id, speaker, lines: [] });
    open = paragraphs[paragraphs.length - 1];
    open.lines.push(content);
    id = undefined;
  }
  return paragraphs;
}

/** A line end ends a sentence. The line after `# S-ID:…` is one sentence with that id; others are numbered under `name`. */
export function readTextLines(name: string, lines: readonly TextLine[], { joinLines }: TextChoices): Outline {
  const sentences: OutlineSentence[] = [];
  for (const { id, speaker, lines: own } of paragraphsOf(lines)) {
    const texts = id === undefined ? (joinLines ? joinWrapped(own) : own).flatMap(splitSentences) : own;
    for (const text of texts)
      sentences.push({ id: id ?? `${name}-${sentences.length + 1}`, text, ...(speaker && { speaker }) });
  }
  return { id: documentIdOf(sentences[0]?.id ?? "") ?? name, sentences };
}

/** The whole of `text` as one document, with nothing set aside. */
export const readText = (name: string, text: string): Outline =>
  readTextLines(name, splitLines(text).map(lineReader(AS_WRITTEN, [])), AS_WRITTEN);
