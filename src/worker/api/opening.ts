import { describeWarning, InputError, type Wording, warningAt } from "../../core/errors.ts";
import { NO_CORPUS } from "../../core/formats/archives/select.ts";
import { type Choices, keepSplit, type Opened, openCorpus, type Split } from "../../core/formats/open.ts";
import type { TextChoices } from "../../core/formats/plain-text/choices.ts";
import { previewOf, type TextPreview } from "../../core/formats/plain-text/preview.ts";
import { type Receipt, receiptOf } from "../../core/formats/receipt.ts";
import type { Summary } from "../session/open-corpus.ts";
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

/** Answers with a change to how the text is cut, or with nothing to accept it. */
export type ChooseCutting = (preview: TextPreview) => Promise<Partial<TextChoices> | undefined>;

interface OpenRequest extends Choices {
  /** The serial number of the corpus that these files gave before. It keeps its name and its edits. */
  readonly replaces?: number;
  /** The split that was chosen then. */
  readonly split?: string;
}

const UNREADABLE = { en: "This cannot be read as a file.", ja: "ファイルとして読み込めません。" };

/** If no file could be read, there is at least one failure to say why. */
async function read(name: string, files: readonly File[], onProgress: OnProgress, choices?: Choices): Promise<Opened> {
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
      if (!chunk) throw new InputError(UNREADABLE, { file: file.name });
      yield new Uint8Array(chunk);
    }
    firstChunks.delete(file);
  }
  const given = files.map((file, place) => ({ name: file.name, size: file.size, bytes: chunksOf(file, place) }));
  const opened = await openCorpus(given, { ...choices, onEntry: yielder(onProgress) });
  const isSilent = opened.files.length + opened.failures.length === 0;
  return isSilent ? { ...opened, failures: [warningAt({ file: name }, NO_CORPUS)] } : opened;
}

/** Reads again for as long as the user changes how plain text is cut. */
async function readAsChosen(
  readWith: (text: Choices["text"]) => Promise<Opened>,
  text: Choices["text"],
  choose?: ChooseCutting,
): Promise<{ opened: Opened; text: Choices["text"] }> {
  const opened = await readWith(text);
  const preview = choose && previewOf(opened.files.flatMap(({ entries }) => entries));
  const change = preview && (await choose(preview));
  return change ? readAsChosen(readWith, { ...text, ...change }, choose) : { opened, text };
}

/** "KWDLC-master dev (split_for_pas)": what tells two splits apart comes before a menu would clip it. */
const nameOfSplit = (corpus: string, { name }: Split) =>
  `${corpus.replace(/\.(zip|tar|tar\.gz|tgz)$/i, "")} ${name.replace(/^(.*)\/(.*)$/, "$2 ($1)")}`;

/** For files that are to be compared with a corpus, where a missing one would change the score. */
export async function readFiles(files: readonly File[], language: keyof Wording): Promise<Opened> {
  const opened = await read(files[0].name, files, () => true);
  if (opened.failures.length === 0) return opened;
  throw new InputError(opened.failures.map((failure) => describeWarning(failure, language)).join("\n"));
}

export const openingApi = (session: Session) => ({
  /** A bad file is listed in the receipt. If no file could be read, the receipt is all that there is. */
  async openFiles(
    serial: number,
    name: string,
    files: readonly File[],
    onProgress: OnProgress,
    chooseSplit?: ChooseSplit,
    { replaces: earlier, split: chosen, ...choices }: OpenRequest = {},
    chooseCutting?: ChooseCutting,
  ): Promise<(Summary & { receipt: Receipt; split?: string; text?: Choices["text"] }) | { receipt: Receipt }> {
    const readWith = (text: Choices["text"]) => read(name, files, onProgress, { ...choices, text });
    const { opened: whole, text } = await readAsChosen(readWith, choices.text, chooseCutting);
    if (whole.files.length === 0) return { receipt: receiptOf(whole) };
    const replaces = earlier === undefined ? undefined : session.corpora.get(earlier)?.journal;
    const split = replaces ? whole.splits.find((each) => each.name === chosen) : await askForSplit(whole, chooseSplit);
    const opened = split ? await keepSplit(whole, split) : whole;
    const receipt = receiptOf(opened, split);
    const corpus = { name: split ? nameOfSplit(name, split) : name, opened, receipt, replaces };
    return { ...(await addCorpus(session, serial, corpus, onProgress)), receipt, split: split?.name, text };
  },
});

async function askForSplit({ files, splits }: Opened, choose?: ChooseSplit): Promise<Split | undefined> {
  if (splits.length === 0) return undefined;
  const choice = await choose?.({
    documents: files.flatMap(({ entries }) => entries).length,
    splits: splits.map(({ name, ids }) => ({ name, documents: ids.length })),
  });
  return choice === undefined ? undefined : splits[choice];
}
