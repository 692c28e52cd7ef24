import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import { NO_CORPUS, selectFiles } from "../core/formats/archives/select.ts";
import {
  type FileGroup,
  groupSentenceFiles,
  isFolder,
  isSentenceFile,
  readGroup,
} from "../core/formats/archives/sentence-files.ts";
import { contentsOf } from "../core/formats/archives/unpack.ts";
import { gather, type NamedBytes } from "../core/formats/bytes.ts";
import { LIMITS } from "../core/formats/limits.ts";
import { type Entry, type ReadOptions, readEntries } from "../core/formats/read.ts";

/** Hears of the text files in a folder or an archive that were passed over for its annotated ones. */
export type OnTexts = (input: string, count: number) => void;

/** The files that the inputs name, folders opened. `-` is standard input, which is also the default. */
export async function listFiles(inputs: readonly string[], onTexts?: OnTexts): Promise<string[]> {
  const lists = (inputs.length > 0 ? inputs : ["-"]).map(async (input) => {
    if (input === "-" || !(await stat(input)).isDirectory()) return [input];
    const paths = await readdir(input, { recursive: true });
    const kinds = await Promise.all(paths.map((path) => stat(join(input, path)).catch(() => undefined)));
    // The folder's own name tells whether its files are sentences, even when it is given as `.`.
    const top = basename(resolve(input)).replace(/^\.+/, "");
    const files = paths.filter((_, i) => !kinds[i]?.isDirectory()).map((path) => ({ path, name: `${top}/${path}` }));
    const { corpus, texts } = selectFiles(files);
    if (corpus.length === 0) throw new InputError(NO_CORPUS, { file: input });
    if (texts.length > 0) onTexts?.(input, texts.length);
    const isUnnamed = ({ name, path }: (typeof files)[number]) =>
      isSentenceFile(name) && !isSentenceFile(join(input, path));
    return corpus.map((file) => (isUnnamed(file) ? resolve : join)(input, file.path));
  });
  return (await Promise.all(lists)).flat();
}

interface Listeners {
  /** Hears the size of each chunk as it is stored. */
  readonly onRead?: (bytes: number) => void;
  readonly onTexts?: OnTexts;
}

/** Each file, unpacked, with a folder of sentence files as one. */
export async function* openFiles(
  paths: readonly string[],
  { onRead, onTexts }: Listeners = {},
): AsyncGenerator<FileGroup<NamedBytes>> {
  async function* chunksOf(path: string) {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      onRead?.(chunk.length);
      yield chunk as Uint8Array;
    }
  }
  const files = paths.map((path) => ({ name: path === "-" ? "stdin" : path, bytes: chunksOf(path) }));
  for (const group of groupSentenceFiles(files)) {
    if (isFolder(group)) yield group;
    else {
      const { corpus, texts } = await contentsOf(group.parts[0]);
      if (texts.length > 0) onTexts?.(group.name, texts.length);
      yield* groupSentenceFiles(corpus);
    }
  }
}

/** A single file is streamed, and so can be of any size. */
export async function* entriesOf(group: FileGroup<NamedBytes>, options: ReadOptions = {}): AsyncGenerator<Entry> {
  if (!isFolder(group)) return yield* readEntries(group.name, group.parts[0].bytes, options);
  const parts = [];
  for (const { name, bytes } of group.parts) parts.push({ name, bytes: await gather(name, bytes, LIMITS.file) });
  yield* readGroup({ name: group.name, parts }, options);
}
