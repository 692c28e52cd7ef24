import { proxy } from "comlink";
import { create } from "zustand";
import type { Choices } from "../../core/formats/open.ts";
import type { TextChoices } from "../../core/formats/plain-text/choices.ts";
import type { TextPreview } from "../../core/formats/plain-text/preview.ts";
import type { Offer } from "../../worker/api/opening.ts";
import { cancellation } from "../../worker/cancellation.ts";
import { failureText } from "../app/failures.ts";
import { bundleOf, droppedFiles } from "../app/files.ts";
import { usePreferences } from "../app/preferences.ts";
import { worker } from "../app/worker.ts";
import { visit } from "../route/navigation.ts";
import {
  type Corpus,
  closeCorpus,
  corpusRoute,
  nextSerial,
  openCorpora,
  receive,
  showCorpus,
  updateCorpus,
} from "./corpora.ts";
import { offerToRestore } from "./stored.ts";
import { setUnreadable } from "./unreadable.ts";
import { FetchFailure, fetchWacDev } from "./wac.ts";

const WAC_DEV = "WAC dev";

/** Files as the user gave them. They are kept so that they can be read again with other choices. */
export interface GivenFiles {
  readonly name: string;
  readonly files: readonly File[];
  readonly choices?: Choices;
  /** The serial number of the corpus that they have given, and the split that it was cut down to. */
  readonly serial?: number;
  readonly split?: string;
  readonly isWac?: boolean;
}

export interface Choosing {
  readonly step: "choosing";
  readonly name: string;
  readonly offer: Offer;
  choose(split: number | undefined): void;
}

export interface Previewing {
  readonly step: "previewing";
  readonly name: string;
  readonly preview: TextPreview;
  /** With no change, it accepts the text as it is cut. */
  choose(change: Partial<TextChoices> | undefined): void;
}

/** How far the files that are on their way in have come. */
type OpeningStep =
  | { readonly step: "listing" }
  | { readonly step: "fetching"; readonly done: number; readonly all?: number }
  | { readonly step: "reading"; readonly name: string; readonly documents: number }
  | Choosing
  | Previewing
  | { readonly step: "failed"; readonly message: string }
  | { readonly step: "not fetched"; readonly path: string; readonly status?: number };

interface OpenedFiles {
  readonly given: GivenFiles;
  readonly showsBanner: boolean;
}

interface Opening {
  readonly underway?: OpeningStep;
  /** By the serial number of each corpus whose files were opened in this tab. */
  readonly opened: Readonly<Record<number, OpenedFiles>>;
  readonly showsReceipt: boolean;
}

export const useOpening = create<Opening>(() => ({ opened: {}, showsReceipt: false }));

let present = new AbortController();

export function stopOpening(): void {
  present.abort();
  useOpening.setState({ underway: undefined });
}

interface Reporter {
  readonly signal: AbortSignal;
  report(underway: OpeningStep | undefined): void;
}

/** One opening at a time: a new one cancels the last, which then reports nothing more. */
async function begin(first: OpeningStep, gather: (reporter: Reporter) => GivenFiles | Promise<GivenFiles>) {
  stopOpening();
  setUnreadable(undefined);
  showReceipt(false);
  present = new AbortController();
  const { signal } = present;
  const reporter: Reporter = { signal, report: (underway) => signal.aborted || useOpening.setState({ underway }) };
  reporter.report(first);
  visit(corpusRoute());
  let corpus: Corpus | undefined;
  try {
    const given = await gather(reporter);
    if (await worker.isBackup(given.files)) offerToRestore(given.files);
    else corpus = await read(given, reporter);
    reporter.report(undefined);
  } catch (error) {
    if (error instanceof FetchFailure) reporter.report({ step: "not fetched", path: error.path, status: error.status });
    else reporter.report({ step: "failed", message: failureText(error) });
  }
  return corpus;
}

async function read(given: GivenFiles, { signal, report }: Reporter): Promise<Corpus | undefined> {
  const { name, files } = given;
  function onProgress(documents: number) {
    // The worker does not wait for its reports of progress, so one may come after the reading has ended.
    if (useOpening.getState().underway?.step === "reading") report({ step: "reading", name, documents });
    return !signal.aborted;
  }
  const ask = <Answer>(question: (choose: (answer: Answer) => void) => OpeningStep) =>
    new Promise<Answer>((choose, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(cancellation()));
      report(question(choose));
    });
  const reportReading = () => report({ step: "reading", name, documents: 0 });
  const chooseSplit = (offer: Offer) =>
    ask<number | undefined>((choose) => ({ step: "choosing", name, offer, choose })).finally(reportReading);
  async function chooseCutting(preview: TextPreview) {
    const change = await ask<Partial<TextChoices> | undefined>((choose) => ({
      step: "previewing",
      name,
      preview,
      choose,
    }));
    // After a change the preview stays, until the next takes its place.
    if (!change) reportReading();
    return change;
  }

  if (signal.aborted) return;
  reportReading();
  const serial = nextSerial();
  const request = { ...given.choices, replaces: given.serial, split: given.split };
  const previews = usePreferences.getState().previewsText && !given.choices?.text;
  const [progress, split, cutting] = [
    proxy(onProgress),
    proxy(chooseSplit),
    previews ? proxy(chooseCutting) : undefined,
  ];
  const result = await worker.openFiles(serial, name, files, progress, split, request, cutting);
  const { receipt } = result;
  if (!("id" in result)) {
    if (!signal.aborted) setUnreadable({ name, receipt, given });
    return;
  }
  // Without storage the earlier corpus is not replaced, and this one has another name.
  const earlier = openCorpora.get().find((corpus) => corpus.serial === given.serial);
  if (earlier && earlier.name === result.name && earlier.id !== result.id) closeCorpus(earlier.serial);
  const corpus = receive(serial, result);
  updateCorpus(corpus.serial, () => ({ receipt }));
  const isPlain = receipt.files.every((file) => file.encoding === "utf-8") && !given.isWac && !given.choices;
  // A preview has already shown that the text is not garbled.
  const wasPreviewed = previews && receipt.files.every(({ format }) => format === "text");
  const showsBanner = !(isPlain || wasPreviewed) || receipt.failures.length > 0 || receipt.passedOver.length > 0;
  const choices = { ...given.choices, text: result.text };
  setOpened(corpus.serial, { given: { ...given, choices, serial: corpus.serial, split: result.split }, showsBanner });
  if (!signal.aborted) showCorpus(corpus.file);
  return corpus;
}

const setOpened = (serial: number, files: OpenedFiles) =>
  useOpening.setState(({ opened }) => ({ opened: { ...opened, [serial]: files } }));

export const closeBanner = (serial: number) =>
  setOpened(serial, { ...useOpening.getState().opened[serial], showsBanner: false });

export const showReceipt = (showsReceipt: boolean) => useOpening.setState({ showsReceipt });

/** Gives the corpus, which may have been open already, unless the files made none. */
export const openFiles = async (chosen: readonly File[]) =>
  chosen.length > 0 ? begin({ step: "listing" }, () => bundleOf(chosen)) : undefined;

export function openDropped(transfer: DataTransfer) {
  const dropped = droppedFiles(transfer);
  const name = transfer.files[0]?.name ?? "";
  return begin({ step: "listing" }, async () => {
    const files = await dropped;
    return files.length > 0 ? bundleOf(files) : { name, files };
  });
}

/** Reads the same files with more choices made. A corpus that they have given is replaced, and keeps its edits. */
export function openAgain(given: GivenFiles, more: Choices) {
  // An encoding for all files overrules those that were named for some.
  const encodings = more.encoding ? {} : { ...given.choices?.encodings, ...more.encodings };
  return begin({ step: "listing" }, () => ({ ...given, choices: { ...given.choices, ...more, encodings } }));
}

export const openWacDev = () =>
  begin({ step: "fetching", done: 0 }, async ({ signal, report }) => {
    const files = await fetchWacDev(signal, (done, all) => report({ step: "fetching", done, all }));
    return { name: WAC_DEV, files, isWac: true };
  });
