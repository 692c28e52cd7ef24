import { InputError, type Warning, warningAt } from "../errors.ts";
import { LONGEST_SENTENCE } from "../syntax/sentences.ts";
import { type Selection, selectFiles } from "./archives/select.ts";
import { type FileGroup, groupSentenceFiles, type Part, readGroup } from "./archives/sentence-files.ts";
import { contentsOf } from "./archives/unpack.ts";
import { concat, type GivenFile, gather, type NamedBytes } from "./bytes.ts";
import { encodeText, type TextEncoding } from "./encoding.ts";
import { readIdList } from "./ids.ts";
import { amount, LIMITS, megabytes, overLimit } from "./limits.ts";
import type { TextChoices } from "./plain-text/choices.ts";
import { type Entry, readEntries, type TextEntry } from "./read.ts";

/** A file, or a folder of sentence files, unpacked. Names are paths, through any archive. */
export interface CorpusFile extends FileGroup<Part> {
  /** Its documents, each with its warnings. */
  readonly entries: readonly Entry[];
}

/** An id list that came with the corpus, such as `split_for_pas/dev`. */
export interface Split {
  readonly name: string;
  /** Those of its ids that were found. */
  readonly ids: readonly string[];
  /** The others. */
  readonly absent?: readonly string[];
}

export interface Opened {
  readonly files: readonly CorpusFile[];
  /** Files that could not be read. None of their documents is in `files`. */
  readonly failures: readonly Failure[];
  readonly passedOver: readonly string[];
  /** How many of `passedOver` are text files, which `withText` reads. */
  readonly texts: number;
  readonly splits: readonly Split[];
}

export interface Failure extends Warning {
  /** Its name in `encodings`, if it was unpacked, so that another encoding might help. */
  readonly source?: string;
}

/** What a user can decide about the reading of files. */
export interface Choices {
  /** For the files that `encodings` does not name. Detected by default. */
  readonly encoding?: TextEncoding;
  /** By a `CorpusFile`'s name. */
  readonly encodings?: Readonly<Record<string, TextEncoding>>;
  /** Reads the text files of a folder or an archive although it has annotated ones. */
  readonly withText?: boolean;
  readonly text?: Partial<TextChoices>;
}

export interface OpenOptions extends Choices {
  /** Hears each document as it is read. Reading waits for it, and stops if it throws. */
  readonly onEntry?: (entry: Entry) => void | Promise<void>;
}

/** Reads files, folders and archives into memory. A bad file is listed, and the rest are still read. */
export async function openCorpus(given: readonly GivenFile[], options: OpenOptions = {}): Promise<Opened> {
  const encodings = new Map(Object.entries(options.encodings ?? {}));
  const files: CorpusFile[] = [];
  const failures: Failure[] = [];
  const lists: Split[] = [];
  const selections: Selection<NamedBytes>[] = [];
  let held = 0;

  async function orListed<T>(file: string, read: () => Promise<T>, source?: string): Promise<T | undefined> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const failure = warningAt({ file, ...error.place }, { en: error.reason, ja: error.japanese });
      failures.push(source === undefined ? failure : { ...failure, source });
    }
  }
  async function readList({ name, bytes }: NamedBytes) {
    const ids = await readIdList(name, [await gather(name, bytes, LIMITS.unpacked, held)]);
    lists.push({ name: name.replace(/^(.*\/)?id\/|^.*\/|\.id(\.gz)?$/gi, ""), ids });
  }
  async function readFile({ name, parts: unread }: FileGroup<NamedBytes>) {
    let size = 0;
    const parts: Part[] = [];
    for (const part of unread) {
      const bytes = await gather(part.name, part.bytes, LIMITS.unpacked, held + size);
      parts.push({ name: part.name, bytes });
      size += bytes.length;
    }
    const readAll = async () => {
      const entries: Entry[] = [];
      const encoding = encodings.get(name) ?? options.encoding;
      for await (const entry of readGroup({ name, parts }, { encoding, text: options.text })) {
        if (entry.format === "text") checkSentences(entry);
        entries.push(entry);
        await options.onEntry?.(entry);
      }
      if (entries.length === 0) throw new InputError({ en: "This file is empty.", ja: "空のファイルです。" });
      files.push({ name, parts, entries });
      held += size;
    };
    await orListed(name, readAll, name);
  }

  const inFolders = selectFiles(
    given.filter(({ name }) => name.includes("/")),
    options.withText,
  );
  selections.push(inFolders);
  const unwanted = new Set(inFolders.passedOver);
  const wanted = given.filter((file) => !unwanted.has(file)).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const group of groupSentenceFiles(wanted)) {
    await orListed(group.name, async () => {
      group.parts.forEach(checkSize);
      if (group.parts.length > 1) return readFile(group);
      const [file] = group.parts;
      if (/\.id$/i.test(file.name)) return readList(file);
      const contents = await contentsOf(file, options.withText);
      selections.push(contents);
      for (const list of contents.idLists) await orListed(list.name, () => readList(list));
      for (const member of groupSentenceFiles(contents.corpus)) await orListed(member.name, () => readFile(member));
    });
  }

  const passedOver = selections.flatMap((each) => each.passedOver.map(({ name }) => name));
  const texts = selections.flatMap((each) => each.texts).length;
  return { files, failures, passedOver, texts, splits: splitsOver(files, lists) };
}

function checkSize({ size }: GivenFile): void {
  if (size <= LIMITS.file) return;
  const { en, ja } = overLimit(LIMITS.file);
  throw new InputError({
    en: `This file has ${megabytes(size)}, ${en}`,
    ja: `このファイルは ${megabytes(size)} あり、${ja}`,
  });
}

/** Plain text is parsed on opening, when it would be too late to leave out only this file. */
function checkSentences({ outline, place }: TextEntry): void {
  const long = outline.sentences.find(({ text }) => text.length > LONGEST_SENTENCE);
  if (!long) return;
  throw new InputError(
    {
      en: `Sentence ${long.id} is over the limit of ${amount(LONGEST_SENTENCE)} characters. Split it.`,
      ja: `文 ${long.id} は上限の ${amount(LONGEST_SENTENCE)} 文字を超えています。分割してください。`,
    },
    place,
  );
}

function splitsOver(files: readonly CorpusFile[], lists: readonly Split[]): Split[] {
  const found = new Set(files.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const splits = lists.map(({ name, ids }) => ({
    name,
    ids: ids.filter((id) => found.has(id)),
    absent: ids.filter((id) => !found.has(id)),
  }));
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
      const options = { encoding: kept[0].encoding, text: kept[0].format === "text" ? kept[0].choices : undefined };
      for await (const entry of readEntries(file.name, [bytes], options)) entries.push(entry);
      files.push({ name: file.name, parts: [{ name: file.name, bytes }], entries });
    }
  }
  return { ...opened, files, splits: splitsOver(files, opened.splits) };
}
