import { groups } from "d3-array";
import { InputError, type Place } from "../../errors.ts";
import { concat } from "../bytes.ts";
import { encodeText, isUnicode, type TextEncoding } from "../encoding.ts";
import { endsSentence } from "../lattice.ts";
import { type Line, splitLines, withBytes } from "../lines.ts";
import { type Entry, type ReadOptions, readEntries } from "../read.ts";

// KNBC and the Kyoto annotation tool keep a folder for each document, and in it a file for each sentence. Such a
// folder is read and edited as one file, and taken apart again on export.

/** `doc/doc-1`, `doc/doc-1-2` and so on. */
const SENTENCE_FILE = /^((?:.*[/\\])?([^/\\]+))[/\\]\2(?:-\d+)+$/;

export const isSentenceFile = (path: string) => SENTENCE_FILE.test(path);

/** Files that are read as one. `name` is that of their folder, or of the one file. */
export interface FileGroup<File> {
  readonly name: string;
  readonly parts: readonly File[];
}

export interface Part {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const byNumber = new Intl.Collator("en", { numeric: true }).compare;

/** Each folder of sentences in numeric order, and any other file by itself. */
export function groupSentenceFiles<File extends { readonly name: string }>(files: readonly File[]): FileGroup<File>[] {
  return groups(files, ({ name }, i) => SENTENCE_FILE.exec(name)?.[1] ?? i).map(([folder, parts]) => ({
    name: typeof folder === "string" ? folder : parts[0].name,
    parts: parts.sort((a, b) => byNumber(a.name, b.name)),
  }));
}

export const isFolder = ({ name, parts }: FileGroup<{ readonly name: string }>) => name !== parts[0].name;

/** With a last line end, so that the next file does not run on from it. UTF-16LE's ends in a zero. */
const ended = (bytes: Uint8Array) =>
  [0x0a, 0x0d, 0].includes(bytes.at(-1) ?? 0) ? bytes : concat([bytes, Uint8Array.of(0x0a)]);

export const joinedBytes = (group: FileGroup<Part>) =>
  isFolder(group) ? concat(group.parts.map(({ bytes }) => ended(bytes))) : group.parts[0].bytes;

/** The documents of a group. Errors and warnings name the sentence's own file and line. */
export async function* readGroup(group: FileGroup<Part>, options: ReadOptions = {}): AsyncGenerator<Entry> {
  const entries = readEntries(group.name, [joinedBytes(group)], options);
  if (!isFolder(group)) return yield* entries;
  const lengths = group.parts.map(({ bytes }) => linesIn(ended(bytes), options.encoding ?? "utf-8").length);
  function placeOf({ line }: Place): Place {
    if (line === undefined) return { file: group.name };
    let part = 0;
    while (part < lengths.length - 1 && line > lengths[part]) line -= lengths[part++];
    return { file: group.parts[part].name, line };
  }
  try {
    for await (const entry of entries) {
      yield { ...entry, warnings: entry.warnings.map((warning) => ({ ...warning, ...placeOf(warning) })) };
    }
  } catch (error) {
    if (!(error instanceof InputError && error.place)) throw error;
    throw new InputError({ en: error.reason, ja: error.japanese }, placeOf(error.place));
  }
}

function linesIn(bytes: Uint8Array, encoding: TextEncoding): Line[] {
  const lines = splitLines(new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes));
  return isUnicode(encoding) ? lines : withBytes(lines, bytes);
}

/**
 * Takes an edited folder apart. No edit adds or removes a sentence, so each file gets as many as it had. `from` is
 * the encoding of the parts, and `to` that of `edited`.
 */
export function splitLike(parts: readonly Part[], from: TextEncoding, edited: Uint8Array, to: TextEncoding): Part[] {
  const rest = linesIn(edited, to);
  const endsIn = (lines: readonly Line[]) => lines.flatMap(({ text }, i) => (endsSentence(text) ? [i] : []));
  return parts.map(({ name, bytes }) => {
    const old = linesIn(bytes, from);
    const ends = endsIn(old);
    const gained = ends.length > 0 ? endsIn(rest)[ends.length - 1] - ends[ends.length - 1] : 0;
    const own = concat(rest.splice(0, old.length + gained).map((line) => line.bytes ?? encodeText(line.raw, to)));
    return { name, bytes: ended(bytes) === bytes ? own : own.subarray(0, -1) };
  });
}
