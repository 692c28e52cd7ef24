import { proxy } from "comlink";
import { create } from "zustand";
import { messageOf } from "../../core/errors.ts";
import type { TextEncoding } from "../../core/formats/encoding.ts";
import type { Receipt } from "../../core/formats/receipt.ts";
import type { Offer } from "../../worker/api/opening.ts";
import { bundleOf, droppedFiles } from "../app/files.ts";
import { worker } from "../app/worker.ts";
import { visit } from "../route/navigation.ts";
import { corpusRoute, nextSerial, receive, showCorpus } from "./corpora.ts";
import { FetchFailure, fetchWacDev } from "./wac.ts";

const WAC_DEV = "WAC dev";

/** Files as the user gave them. They are kept so that they can be read again in another encoding. */
export interface Given {
  readonly name: string;
  readonly files: readonly File[];
  readonly isWac?: boolean;
}

export interface Choosing {
  readonly step: "choosing";
  readonly name: string;
  readonly offer: Offer;
  choose(split: number | undefined): void;
}

/** How far the files that are on their way in have come. */
type Underway =
  | { readonly step: "listing" }
  | { readonly step: "fetching"; readonly done: number; readonly all?: number }
  | { readonly step: "reading"; readonly name: string; readonly documents: number }
  | Choosing
  | { readonly step: "failed"; readonly message: string; readonly given?: Given }
  | { readonly step: "not fetched"; readonly path: string; readonly status?: number };

export interface Arrival {
  readonly given: Given;
  readonly receipt: Receipt;
  /** The banner until it is closed, and the summary while it is open. */
  readonly shown: readonly ("banner" | "summary")[];
}

interface Opening {
  readonly underway?: Underway;
  /** By the serial number of each corpus whose files were opened in this tab. */
  readonly arrivals: Readonly<Record<number, Arrival>>;
}

export const useOpening = create<Opening>(() => ({ arrivals: {} }));

let present = new AbortController();

export function stopOpening(): void {
  present.abort();
  useOpening.setState({ underway: undefined });
}

interface Watch {
  readonly signal: AbortSignal;
  report(underway: Underway | undefined): void;
}

/** One opening at a time: a new one cancels the last, which then reports nothing more. */
async function begin(first: Underway, gather: (watch: Watch) => Given | Promise<Given>, encoding?: TextEncoding) {
  stopOpening();
  present = new AbortController();
  const { signal } = present;
  const watch: Watch = { signal, report: (underway) => signal.aborted || useOpening.setState({ underway }) };
  let given: Given | undefined;
  watch.report(first);
  visit(corpusRoute());
  try {
    given = await gather(watch);
    await read(given, watch, encoding);
    watch.report(undefined);
  } catch (error) {
    if (error instanceof FetchFailure) watch.report({ step: "not fetched", path: error.path, status: error.status });
    else watch.report({ step: "failed", message: messageOf(error), given });
  }
}

async function read(given: Given, { signal, report }: Watch, encoding?: TextEncoding): Promise<void> {
  const { name, files } = given;
  function onProgress(documents: number) {
    // The worker does not wait for its reports of progress, so one may come after the reading has ended.
    if (useOpening.getState().underway?.step === "reading") report({ step: "reading", name, documents });
    return !signal.aborted;
  }
  const chooseSplit = (offer: Offer) =>
    new Promise<number | undefined>((choose, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(new Error("This was cancelled.")));
      report({ step: "choosing", name, offer, choose });
    }).finally(() => report({ step: "reading", name, documents: 0 }));

  if (signal.aborted) return;
  report({ step: "reading", name, documents: 0 });
  const serial = nextSerial();
  const { receipt, ...summary } = await worker.openFiles(
    serial,
    name,
    files,
    proxy(onProgress),
    proxy(chooseSplit),
    encoding,
  );
  const corpus = receive(serial, summary);
  const isPlain = receipt.kinds.every((kind) => kind.encoding === "utf-8") && !given.isWac;
  const needsBanner = !isPlain || receipt.failures.length > 0 || receipt.passedOver.length > 0;
  setArrival(corpus.serial, { given, receipt, shown: needsBanner ? ["banner"] : [] });
  if (!signal.aborted) showCorpus(corpus.file);
}

const setArrival = (serial: number, arrival: Arrival) =>
  useOpening.setState(({ arrivals }) => ({ arrivals: { ...arrivals, [serial]: arrival } }));

export function showArrival(serial: number, part: Arrival["shown"][number], visible: boolean): void {
  const arrival = useOpening.getState().arrivals[serial];
  const others = arrival.shown.filter((each) => each !== part);
  setArrival(serial, { ...arrival, shown: visible ? [...others, part] : others });
}

export async function openFiles(chosen: readonly File[]): Promise<void> {
  if (chosen.length > 0) await begin({ step: "listing" }, () => bundleOf(chosen));
}

export function openDropped(transfer: DataTransfer): Promise<void> {
  const dropped = droppedFiles(transfer);
  const name = transfer.files[0]?.name ?? "";
  return begin({ step: "listing" }, async () => {
    const files = await dropped;
    return files.length > 0 ? bundleOf(files) : { name, files };
  });
}

export const openAgain = (given: Given, encoding: TextEncoding) => begin({ step: "listing" }, () => given, encoding);

export const openWacDev = () =>
  begin({ step: "fetching", done: 0 }, async ({ signal, report }) => {
    const files = await fetchWacDev(signal, (done, all) => report({ step: "fetching", done, all }));
    return { name: WAC_DEV, files, isWac: true };
  });
