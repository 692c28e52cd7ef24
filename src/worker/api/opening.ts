import { InputError } from "../../core/errors.ts";
import { NO_CORPUS } from "../../core/formats/archives/select.ts";
import type { TextEncoding } from "../../core/formats/encoding.ts";
import { keepSplit, type Opened, openCorpus, type Split } from "../../core/formats/open.ts";
import { receiptOf } from "../../core/formats/receipt.ts";
import type { Session } from "../session/session.ts";
import { type OnProgress, yielder } from "../yielding.ts";
import { addCorpus } from "./corpora.ts";

const CHUNK_BYTES = 1 << 16;
const FILES_AHEAD = 32;

/** The parts of a corpus that came with id lists. */
export interface Offer {
  readonly documents: number;
  readonly splits: readonly { readonly name: string; readonly documents: number }[];
}

/** Answers with a place among the splits, or with nothing for the whole corpus. */
export type ChooseSplit = (offer: Offer) => number | undefined | Promise<number | undefined>;

function read(files: readonly File[], onProgress: OnProgress, encoding?: TextEncoding): Promise<Opened> {
  // Each read is a round trip to the browser, and a folder has thousands of small files, so some are read ahead.
  const firstChunks = new Map<File, Promise<ArrayBuffer | undefined>>();
  const chunkOf = (file: File, start: number) =>
    file
      .slice(start, start + CHUNK_BYTES)
      .arrayBuffer()
      .catch(() => undefined);

  async function* chunksOf(file: File, place: number): AsyncGenerator<Uint8Array> {
    for (const next of files.slice(place, place + FILES_AHEAD)) {
      if (!firstChunks.has(next)) firstChunks.set(next, chunkOf(next, 0));
    }
    for (let start = 0; start < file.size; start += CHUNK_BYTES) {
      const chunk = await (start === 0 ? firstChunks.get(file) : chunkOf(file, start));
      if (!chunk) throw new InputError("This cannot be read as a file.", { file: file.name });
      yield new Uint8Array(chunk);
    }
    firstChunks.delete(file);
  }
  const given = files.map((file, place) => ({ name: file.name, size: file.size, bytes: chunksOf(file, place) }));
  return openCorpus(given, { encoding, onEntry: yielder(onProgress) });
}

function refusalOf({ failures: [first] }: Opened, name: string): InputError {
  return first ? new InputError(first.message, first) : new InputError(NO_CORPUS, { file: name });
}

/** "KWDLC-master dev (split_for_pas)": what tells two splits apart comes before a menu would clip it. */
const nameOfSplit = (corpus: string, { name }: Split) =>
  `${corpus.replace(/\.zip$/i, "")} ${name.replace(/^(.*)\/(.*)$/, "$2 ($1)")}`;

/** For files that are to be compared with a corpus, where a missing one would change the score. */
export async function readFiles(files: readonly File[], onProgress: OnProgress): Promise<Opened> {
  const opened = await read(files, onProgress);
  if (opened.failures.length > 0 || opened.files.length === 0) throw refusalOf(opened, files[0].name);
  return opened;
}

export const openingApi = (session: Session) => ({
  /** A bad file is listed in the receipt. This fails only if no file could be read. */
  async openFiles(
    serial: number,
    name: string,
    files: readonly File[],
    onProgress: OnProgress,
    chooseSplit?: ChooseSplit,
    encoding?: TextEncoding,
  ) {
    const whole = await read(files, onProgress, encoding);
    if (whole.files.length === 0) throw refusalOf(whole, name);
    const offer = {
      documents: receiptOf(whole).documents,
      splits: whole.splits.map(({ name, ids }) => ({ name, documents: ids.length })),
    };
    const choice = offer.splits.length > 0 ? await chooseSplit?.(offer) : undefined;
    const split = choice === undefined ? undefined : whole.splits[choice];
    const opened = split ? await keepSplit(whole, split) : whole;
    const summary = await addCorpus(session, serial, split ? nameOfSplit(name, split) : name, opened, onProgress);
    return { ...summary, receipt: receiptOf(opened) };
  },
});
