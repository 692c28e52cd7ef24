import type { Doc } from "../document/document.ts";
import { type Outline, outlineOf, type StartFrom } from "../document/outline.ts";
import { InputError, type Place, type Warning } from "../errors.ts";
import { type Bytes, concat } from "./bytes.ts";
import { readCabocha } from "./cabocha/read.ts";
import { readConllu } from "./conllu/read.ts";
import { splitConllu } from "./conllu/syntax.ts";
import { type Format, formatOf } from "./detect.ts";
import type { TextEncoding } from "./encoding.ts";
import { stemOf } from "./ids.ts";
import { readKnp } from "./knp/read.ts";
import { splitLattice } from "./lattice.ts";
import { amount, LIMITS } from "./limits.ts";
import { type Line, openText } from "./lines.ts";
import { readNaist } from "./naist/read.ts";
import { choicesFor, type TextChoices } from "./plain-text/choices.ts";
import { looksWrapped } from "./plain-text/wrapping.ts";
import { readStatus } from "./status.ts";
import { readTextLines, splitText } from "./text.ts";
import { readTokenized } from "./tokenized.ts";

interface Origin {
  readonly id: string;
  readonly place: Place;
  /** The document's own lines, exactly as decoded. Those of a file's documents join up to the file. */
  readonly source: string;
  readonly encoding: TextEncoding;
  /** `source` as stored, where encoding it again might not give the same. */
  readonly bytes?: Uint8Array;
  readonly warnings: readonly Warning[];
}

export type ParsedEntry = Origin & { readonly format: Exclude<Format, "text">; readonly document: Doc };
export type TextEntry = Origin & {
  readonly format: "text";
  readonly outline: Outline;
  /** Its file has words, and perhaps phrases, but no trees. */
  readonly isTokenized?: boolean;
  /** How its file was cut, if it is plain text. */
  readonly choices?: TextChoices;
  readonly looksWrapped?: boolean;
};

/** One document of a user's file. */
export type Entry = ParsedEntry | TextEntry;

const READERS = { knp: readKnp, naist: readNaist, cabocha: readCabocha, conllu: readConllu };

export interface ReadOptions {
  /** Detected by default. */
  readonly encoding?: TextEncoding;
  /** For plain text. What is left out is detected. */
  readonly text?: Partial<TextChoices>;
  /** Cuts plain text that has too few blank lines. */
  readonly mostLines?: number;
}

/** Yields a file's documents one at a time. */
export async function* readEntries(file: string, bytes: Bytes, options: ReadOptions = {}): AsyncGenerator<Entry> {
  const { encoding, sample, batches } = await openText(file, bytes, options.encoding);
  const format = formatOf(file, sample);
  // macOS spells デ as two characters. Other formats are stored as they came, and their edits go by these names.
  const stem = stemOf(format === "text" || format === "tokenized" ? file.normalize() : file);
  let serial = 0;
  const nextName = () => `${stem}-${++serial}`;
  const originOf = (lines: readonly Line[]) => ({
    place: { file, line: lines[0].number },
    source: lines.map(({ raw }) => raw).join(""),
    encoding,
    ...(lines[0].bytes && { bytes: concat(lines.flatMap((line) => line.bytes ?? [])) }),
  });

  if (format === "text") {
    const texts = sample.map(({ text }) => text);
    const choices = choicesFor(texts, options.text);
    const about = { format, choices, looksWrapped: looksWrapped(texts), warnings: [] };
    const split = (bounded: Batches) => splitText(bounded, texts, choices, options.mostLines ?? Infinity);
    for await (const lines of withinLimits(file, batches, split)) {
      const outline = readTextLines(nextName(), lines, choices);
      yield { ...originOf(lines), ...about, id: outline.id, outline };
    }
    return;
  }
  for await (const lines of withinLimits(file, batches, format === "conllu" ? splitConllu : splitLattice)) {
    if (format === "tokenized") {
      const { outline, warnings } = readTokenized(file, lines, nextName());
      yield { ...originOf(lines), format: "text", isTokenized: true, id: outline.id, outline, warnings };
    } else {
      const origin = originOf(lines);
      const { document, warnings } = READERS[format](file, lines, nextName());
      const status = readStatus(origin.source);
      yield { ...origin, format, id: document.id, document: status ? { ...document, status } : document, warnings };
    }
  }
}

type Batches = AsyncIterable<readonly Line[]>;

/** The documents that `split` finds. It holds one at a time, so bounding that one bounds memory. */
async function* withinLimits<L extends Line>(
  file: string,
  batches: Batches,
  split: (batches: Batches) => AsyncIterable<L[]>,
) {
  let [line, characters] = [1, 0];
  async function* bounded() {
    for await (const batch of batches) {
      for (const { raw } of batch) characters += raw.length;
      if ((batch[0]?.number ?? 0) - line > LIMITS.documentLines || characters > LIMITS.documentCharacters) {
        const [lines, length] = [amount(LIMITS.documentLines), amount(LIMITS.documentCharacters)];
        const en = `This document is over the limit of ${lines} lines or ${length} characters. Split it.`;
        const ja = `この文書は上限の ${lines} 行または ${length} 文字を超えています。分割してください。`;
        throw new InputError({ en, ja }, { file, line });
      }
      yield batch;
    }
  }
  for await (const lines of split(bounded())) {
    [line, characters] = [line + lines.length, 0];
    yield lines;
  }
}

/** What the analyzer is given of an entry: by default, the most that it has. */
export function outlineOfEntry(entry: Entry, startFrom?: StartFrom): Outline {
  if (entry.format !== "text") return outlineOf(entry.document, startFrom ?? "trees");
  const { id, sentences } = entry.outline;
  if (startFrom === "text") return { id, sentences: sentences.map(({ phrases: _, ...sentence }) => sentence) };
  const hasPhrases = sentences.some(({ phrases }) => phrases);
  if (startFrom === undefined || (startFrom === "phrases" && hasPhrases)) return entry.outline;
  throw new InputError(
    `${entry.isTokenized ? "This file" : "Plain text"} has no ${startFrom} to start from.`,
    entry.place,
  );
}
