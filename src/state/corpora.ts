import { create } from "zustand";
import { SITE_ROOT, worker } from "../worker/client.ts";
import type { Listing } from "../worker/corpus.ts";
import { download } from "../worker/download.ts";
import type { Setting } from "../worker/runs.ts";
import { SAMPLE } from "./fields/corpus.ts";
import { messageOf } from "./loading.ts";
import { routeTo, useRoute, visit } from "./navigation.ts";
import { CORPUS_SCREENS, parseRoute, type Route } from "./route.ts";

export interface Corpus {
  /** The worker's name for it. */
  readonly serial: number;
  readonly file: string;
  readonly documents: readonly Listing[];
  readonly annotated: boolean;
  readonly hasTrees: boolean;
}

interface Corpora {
  readonly open: readonly Corpus[];
  readonly opening?: { readonly serial: number; readonly file: string; readonly documents: number };
  /** Why the last of the user's files did not open. */
  readonly failure?: string;
  readonly sample?: "asked for" | { readonly failure: string };
}

export const useCorpora = create<Corpora>(() => ({ open: [] }));

let serials = 0;

/** `goOn` hears how many documents have been read, and can call the reading off. */
async function read(serial: number, file: string, files: readonly File[], goOn: (documents: number) => boolean) {
  const documents: Listing[] = [];
  let unwanted: number | undefined = serial;
  try {
    await worker.open(serial, files);
    while (goOn(documents.length)) {
      const { listings, done, annotated, hasTrees } = await worker.readSlice(serial);
      documents.push(...listings);
      if (!done) continue;
      const { open } = useCorpora.getState();
      const replaced = open.find((corpus) => corpus.file === file);
      const kept = open.filter((corpus) => corpus !== replaced);
      useCorpora.setState({ open: [...kept, { serial, file, documents, annotated, hasTrees }] });
      unwanted = replaced?.serial;
      return true;
    }
    return false;
  } finally {
    if (unwanted !== undefined) await worker.close(unwanted);
  }
}

export async function openSample(): Promise<void> {
  useCorpora.setState({ sample: "asked for" });
  try {
    const file = new File([await download(SITE_ROOT, "sample.knp")], "sample.knp");
    await read(++serials, SAMPLE, [file], () => true);
  } catch (error) {
    useCorpora.setState({ sample: { failure: messageOf(error) } });
  }
}

/** Files chosen together are read in order of name, and go by the first's. */
export function bundleOf(chosen: readonly File[]) {
  const files = chosen.toSorted((a, b) => a.name.localeCompare(b.name));
  return { files, name: files.length === 1 ? files[0].name : `${files[0].name} +${files.length - 1}` };
}

/** The present view if it is of a corpus, and otherwise the Corpus screen. */
function corpusRoute(): Route {
  const route = useRoute.getState();
  return CORPUS_SCREENS.includes(route.screen) ? route : routeTo("corpus");
}

export async function openFiles(chosen: readonly File[]): Promise<void> {
  if (chosen.length === 0) return;
  const { name: file, files } = bundleOf(chosen);
  const serial = ++serials;
  const wanted = () => useCorpora.getState().opening?.serial === serial;
  const report = (documents: number) => useCorpora.setState({ opening: { serial, file, documents } });
  useCorpora.setState({ failure: undefined });
  report(0);
  visit(corpusRoute());
  try {
    const opened = await read(serial, file, files, (documents) => {
      if (wanted()) report(documents);
      return wanted();
    });
    if (opened) showCorpus(file);
  } catch (error) {
    if (wanted()) useCorpora.setState({ failure: messageOf(error) });
  }
  if (wanted()) stopOpening();
}

export const stopOpening = () => useCorpora.setState({ opening: undefined });
export const dismissFailure = () => useCorpora.setState({ failure: undefined });

export function chooseFiles(take: (files: readonly File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => take([...(input.files ?? [])]));
  input.click();
}

/** A link that was waiting for this very file keeps its place. */
export function showCorpus(file: string): void {
  const route = corpusRoute();
  const { screen, model, parse, view } = route;
  visit(route.file === file ? route : { ...parseRoute(screen), file, model, parse, view });
}

export const corpusOf = ({ open }: Corpora, file: string) => open.find((corpus) => corpus.file === file);

/** -1 if the corpus has no such document. */
export const indexOfDocument = ({ documents }: Corpus, doc: string | undefined) =>
  doc === undefined ? 0 : documents.findIndex(({ id }) => id === doc);

export const settingOf = ({ serial }: Corpus, { model, parse }: Pick<Route, "model" | "parse">): Setting => ({
  model,
  corpus: serial,
  startFrom: parse === "own" ? "text" : "trees",
});

/** The places of the documents whose id or text holds `search`. */
export function searchDocuments({ documents }: Corpus, search: string): number[] {
  const sought = search.trim().toLowerCase();
  const holds = (text: string) => text.toLowerCase().includes(sought);
  return documents.flatMap(({ id, text }, index) => (sought === "" || holds(id) || holds(text) ? [index] : []));
}
