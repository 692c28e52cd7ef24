import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Doc } from "../core/document/document.ts";
import { InputError, locate } from "../core/errors.ts";
import { openText } from "../core/formats/lines.ts";
import { type Entry, type KnpEntry, readEntries } from "../core/formats/read.ts";
import { corpusFiles, type NamedBytes, unpack } from "../core/formats/unpack.ts";

export interface InputOptions {
  /** A file that lists the ids of the documents to keep. */
  readonly ids?: string;
}

const WARNINGS_SHOWN = 5;

/** The files that the inputs name, folders opened. `-` is standard input, which is also the default. */
export async function listFiles(inputs: readonly string[]): Promise<string[]> {
  const lists = (inputs.length > 0 ? inputs : ["-"]).map(async (input) => {
    if (input === "-" || !(await stat(input)).isDirectory()) return [input];
    const paths = corpusFiles(await readdir(input, { recursive: true }));
    if (paths.length === 0) throw new InputError("This folder holds no .knp, .txt or .org file.", { file: input });
    return paths.map((path) => join(input, path));
  });
  return (await Promise.all(lists)).flat();
}

/** Each file's bytes, unpacked. `onRead` hears the size of each chunk as it is stored. */
export async function* openFiles(
  paths: readonly string[],
  onRead?: (bytes: number) => void,
): AsyncGenerator<NamedBytes> {
  for (const path of paths) {
    const chunks = async function* () {
      for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
        onRead?.(chunk.length);
        yield chunk as Uint8Array;
      }
    };
    yield* unpack({ name: path === "-" ? "stdin" : path, bytes: chunks() });
  }
}

/** The inputs' documents, one at a time. The first few warnings go to standard error. */
export async function* readInputs(inputs: readonly string[], { ids }: InputOptions = {}): AsyncGenerator<Entry> {
  const wanted = ids === undefined ? undefined : await readIds(ids);
  let warnings = 0;
  let kept = 0;
  for await (const { name, bytes } of openFiles(await listFiles(inputs))) {
    for await (const entry of readEntries(name, bytes)) {
      if (wanted && !wanted.has(entry.id)) continue;
      for (const warning of entry.warnings) {
        if (++warnings <= WARNINGS_SHOWN) console.error(locate(warning, `warning: ${warning.message}`));
      }
      kept++;
      yield entry;
    }
  }
  if (warnings > WARNINGS_SHOWN) console.error(`… and ${warnings - WARNINGS_SHOWN} more warnings.`);
  if (ids !== undefined && kept === 0) throw new InputError("None of these ids is in the input.", { file: ids });
}

/** For commands that need gold. */
export async function* readAnnotated(inputs: readonly string[], options: InputOptions = {}): AsyncGenerator<KnpEntry> {
  for await (const entry of readInputs(inputs, options)) {
    if (entry.format !== "knp") throw new InputError("This is plain text, and annotated KNP is needed.", entry.place);
    yield entry;
  }
}

export async function readTrainingData(inputs: readonly string[], options: InputOptions): Promise<Doc[]> {
  const documents: Doc[] = [];
  for await (const { document } of readAnnotated(inputs, options)) documents.push(document);
  const isAnnotated = documents.some(({ sentences }) =>
    sentences.some(({ phrases }) => phrases.some(({ relations }) => relations.length > 0)),
  );
  if (!isAnnotated) throw new InputError("The input has no <rel> tags to learn from.");
  return documents;
}

async function readIds(file: string): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const lines of (await openText(file, createReadStream(file))).batches) {
    for (const { text } of lines) ids.add(text.trim());
  }
  return ids;
}
