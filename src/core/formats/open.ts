import { InputError, type Place } from "../errors.ts";
import { LONGEST_SENTENCE } from "../syntax/sentences.ts";
import { type Bytes, concat } from "./bytes.ts";
import { encodeText, type TextEncoding } from "./encoding.ts";
import { readIdList } from "./ids.ts";
import { amount, LIMITS, megabytes } from "./limits.ts";
import { type Entry, readEntries, type TextEntry } from "./read.ts";
import { contentsOf, type NamedBytes, triage } from "./unpack.ts";

/** A file that the user gave. Its name has a slash if it came in a folder. Its bytes are read only if it is wanted. */
export interface GivenFile extends NamedBytes {
  readonly size: number;
}

export interface CorpusFile {
  /** Its path, through any archive. */
  readonly name: string;
  /** Unpacked, as `rewrite` takes them. */
  readonly bytes: Uint8Array;
  /** Its documents, each with its warnings. */
  readonly entries: readonly Entry[];
}

/** An id list that came with the corpus, such as `split_for_pas/dev`. */
export interface Split {
  readonly name: string;
  /** Those of its ids that were found. */
  readonly ids: readonly string[];
}

export interface Failure extends Place {
  readonly message: string;
}

export interface Opened {
  readonly files: readonly CorpusFile[];
  /** Files that could not be read. None of their documents is in `files`. */
  readonly failures: readonly Failure[];
  readonly passedOver: readonly string[];
  readonly splits: readonly Split[];
}

export interface OpenOptions {
  readonly encoding?: TextEncoding;
  /** Hears each document as it is read. Reading waits for it, and stops if it throws. */
  readonly onEntry?: (entry: Entry) => void | Promise<void>;
}

/** Reads files, folders and archives into memory. A bad file is listed, and the rest are still read. */
export async function openCorpus(
  given: readonly GivenFile[],
  { encoding, onEntry }: OpenOptions = {},
): Promise<Opened> {
  const files: CorpusFile[] = [];
  const failures: Failure[] = [];
  const lists: Split[] = [];
  const inFolders = triage(given.map(({ name }) => name).filter((name) => name.includes("/")));
  const unwanted = new Set(inFolders.passedOver);
  let passedOver = inFolders.passedOver;
  let held = 0;

  async function orListed(file: string, read: () => Promise<void>) {
    try {
      await read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push({ file, ...error.place, message: error.reason });
    }
  }
  async function readList({ name, bytes }: NamedBytes) {
    const ids = await readIdList(name, [await gather(name, bytes, LIMITS.unpacked - held)]);
    lists.push({ name: name.replace(/^(.*\/)?id\/|^.*\/|\.id(\.gz)?$/gi, ""), ids });
  }
  async function readFile({ name, bytes: chunks }: NamedBytes) {
    const bytes = await gather(name, chunks, LIMITS.unpacked - held);
    const entries: Entry[] = [];
    for await (const entry of readEntries(name, [bytes], Infinity, encoding)) {
      if (entry.format === "text") checkSentences(entry);
      entries.push(entry);
      await onEntry?.(entry);
    }
    if (entries.length === 0) throw new InputError("This file is empty.", { file: name });
    files.push({ name, bytes, entries });
    held += bytes.length;
  }

  for (const file of given.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    if (unwanted.has(file.name)) continue;
    await orListed(file.name, async () => {
      if (file.size > LIMITS.file) {
        throw new InputError(`This file has ${megabytes(file.size)}, over the limit of ${megabytes(LIMITS.file)}.`);
      }
      if (/\.id$/i.test(file.name)) return readList(file);
      const contents = await contentsOf(file);
      passedOver = passedOver.concat(contents.passedOver);
      for (const list of contents.idLists) await orListed(list.name, () => readList(list));
      for (const member of contents.corpus) await orListed(member.name, () => readFile(member));
    });
  }

  return { files, failures, passedOver, splits: splitsOver(files, lists) };
}

/** Plain text is parsed on opening, when it would be too late to leave out only this file. */
function checkSentences({ outline, place }: TextEntry): void {
  const long = outline.sentences.find(({ text }) => text.length > LONGEST_SENTENCE);
  if (!long) return;
  throw new InputError(
    `Sentence ${long.id} is over the limit of ${amount(LONGEST_SENTENCE)} characters. Split it.`,
    place,
  );
}

function splitsOver(files: readonly CorpusFile[], lists: readonly Split[]): Split[] {
  const found = new Set(files.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const splits = lists.map(({ name, ids }) => ({ name, ids: ids.filter((id) => found.has(id)) }));
  return splits.filter(({ ids }) => ids.length > 0);
}

/** Only the split's documents. A file that holds others too is cut down to its own lines for these, and read again. */
export async function keepSplit(opened: Opened, { ids }: Split): Promise<Opened> {
  const wanted = new Set(ids);
  const files: CorpusFile[] = [];
  for (const file of opened.files) {
    const kept = file.entries.filter(({ id }) => wanted.has(id));
    if (kept.length === file.entries.length) files.push(file);
    else if (kept.length > 0) {
      const bytes = concat(kept.map((entry) => entry.bytes ?? encodeText(entry.source, entry.encoding)));
      const entries: Entry[] = [];
      for await (const entry of readEntries(file.name, [bytes], Infinity, kept[0].encoding)) entries.push(entry);
      files.push({ name: file.name, bytes, entries });
    }
  }
  return { ...opened, files, splits: splitsOver(files, opened.splits) };
}

async function gather(file: string, bytes: Bytes, room: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > room) {
      throw new InputError(`This takes the corpus over the limit of ${megabytes(LIMITS.unpacked)}, unpacked.`, {
        file,
      });
    }
  }
  return concat(chunks);
}
