import type { Doc } from "../document/document.ts";
import { type Outline, outlineOf, type StartFrom } from "../document/outline.ts";
import { InputError, type Place, type Warning } from "../errors.ts";
import { readKnp } from "./knp/read.ts";
import { parseKnpLine as parseLine } from "./knp/syntax.ts";
import { endsSentence, splitLattice as splitKnp } from "./lattice.ts";
import { type Bytes, type Line, openText, type TextEncoding } from "./lines.ts";
import { readText, splitText } from "./text.ts";

interface Origin {
  readonly id: string;
  readonly place: Place;
  /** The document's own lines, exactly as decoded. Those of a file's documents join up to the file. */
  readonly source: string;
  readonly encoding: TextEncoding;
  readonly warnings: readonly Warning[];
}

export type KnpEntry = Origin & { readonly format: "knp"; readonly document: Doc };
export type TextEntry = Origin & { readonly format: "text"; readonly outline: Outline };

/** One document of a user's file. */
export type Entry = KnpEntry | TextEntry;

/** Yields a file's documents one at a time. `mostLines` cuts plain text that has too few blank lines. */
export async function* readEntries(file: string, bytes: Bytes, mostLines = Infinity): AsyncGenerator<Entry> {
  const { encoding, sample, batches } = await openText(file, bytes);
  const origin = (lines: readonly Line[]) => ({
    place: { file, line: lines[0].number },
    source: lines.map(({ raw }) => raw).join(""),
    encoding,
  });
  if (formatOf(file, sample) === "knp") {
    for await (const lines of splitKnp(batches)) {
      const { document, warnings } = readKnp(file, lines);
      yield { ...origin(lines), format: "knp", id: document.id, document, warnings };
    }
    return;
  }
  const stem = file.replace(/^.*[/\\]|(\.\w+)+$/g, "").replace(/[^\p{L}\p{N}_-]+/gu, "_") || "text";
  let serial = 0;
  for await (const lines of splitText(batches, mostLines)) {
    const found = origin(lines);
    const outline = readText(`${stem}-${++serial}`, found.source);
    yield { ...found, format: "text", id: outline.id, outline, warnings: [] };
  }
}

function formatOf(file: string, sample: readonly Line[]): Entry["format"] {
  const conllu = sample.find(({ text }) => /^\d+(\t[^\t]*){9}$/.test(text));
  if (conllu) {
    throw new InputError("This looks like CoNLL-U. Only KNP and plain text are read.", { file, line: conllu.number });
  }
  const binary = sample.find(({ text }) => text.includes("\0"));
  if (binary) throw new InputError("This is not a text file.", { file, line: binary.number });
  // EOS alone could be a line of prose about cameras.
  const hasUnits = sample.some(({ text }) => /^[*+] (\d+ )?-?\d+[A-Z]/.test(text));
  const isKnp = ({ text }: Line) => (hasUnits && endsSentence(text)) || parseLine(text).kind === "word";
  return sample.some(isKnp) || /\.knp(\.gz)?$/i.test(file) ? "knp" : "text";
}

/** What the analyzer is given of an entry: by default, the most that it has. */
export function outlineOfEntry(entry: Entry, startFrom?: StartFrom): Outline {
  if (entry.format === "knp") return outlineOf(entry.document, startFrom ?? "trees");
  if (startFrom === undefined || startFrom === "text") return entry.outline;
  throw new InputError(`Plain text has no ${startFrom} to start from.`, entry.place);
}
