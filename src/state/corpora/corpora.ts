import { sum } from "d3-array";
import { type Label, SAMPLE_LABEL } from "../../storage/records.ts";
import type { CorpusEvent, Summary } from "../../worker/session/open-corpus.ts";
import type { ModelRunId } from "../../worker/session/run.ts";
import { notifyOvertaken } from "../app/notifications.ts";
import { replaceLastCorpus } from "../app/preferences.ts";
import { pushedQuery } from "../app/queries.ts";
import { worker } from "../app/worker.ts";
import { SAMPLE } from "../route/fields/corpus.ts";
import { amend, routeTo, useRoute, visit } from "../route/navigation.ts";
import { parseRoute, type Route } from "../route/route.ts";
import { CORPUS_SCREENS } from "../route/screens.ts";
import { savingByCorpus } from "./saving.ts";

/** Each change to a corpus replaces this with one of a higher `revision`. */
export interface Corpus extends Omit<Summary, "saving"> {
  /** The worker's name for it. */
  readonly serial: number;
  /** The route's name for it. */
  readonly file: string;
  /** Rises when this tab is given a second annotator's files. */
  readonly secondRevision: number;
}

export const openCorpora = pushedQuery<readonly Corpus[]>("open corpora", []);

let serials = 0;

export const nextSerial = () => ++serials;

export const fileOf = ({ id, name }: Label) => (id === SAMPLE_LABEL.id ? SAMPLE : name);

/** Lists a corpus that the worker has opened. If it was open already, the one with this tab's edits stays. */
export function receive(serial: number, { saving, ...summary }: Summary): Corpus {
  const existing = openCorpora.get().find(({ id }) => id === summary.id);
  if (existing) {
    worker.close(serial);
    // Another tab may have renamed it.
    const names = { name: summary.name, file: fileOf(summary) };
    updateCorpus(existing.serial, () => names);
    return { ...existing, ...names };
  }
  const corpus = { ...summary, serial, file: fileOf(summary), secondRevision: 0 };
  savingByCorpus.update((all) => ({ ...all, [serial]: saving }));
  openCorpora.update((open) => [...open, corpus]);
  return corpus;
}

export function closeCorpus(serial: number): Promise<void> {
  openCorpora.update((open) => open.filter((corpus) => corpus.serial !== serial));
  savingByCorpus.update(({ [serial]: _, ...others }) => others);
  return worker.close(serial);
}

export function updateCorpus(serial: number, change: (corpus: Corpus) => Partial<Corpus>): void {
  openCorpora.update((open) =>
    open.map((corpus) => (corpus.serial === serial ? { ...corpus, ...change(corpus) } : corpus)),
  );
}

/** An address names a corpus, so it changes with the name. */
function followRename(serial: number, name: string): void {
  const corpus = openCorpora.get().find((each) => each.serial === serial);
  if (!corpus) return;
  const file = fileOf({ ...corpus, name });
  updateCorpus(serial, () => ({ name, file }));
  followFile(corpus.file, file);
}

export function followFile(old: string, file: string): void {
  if (file === old) return;
  if (useRoute.getState().file === old) amend({ file });
  replaceLastCorpus(old, file);
}

/** An event for a corpus that is not listed yet is ignored, since the corpus's summary includes it. */
export function onCorpusEvent(serial: number, event: CorpusEvent): void {
  if (event.kind === "overtaken") notifyOvertaken(event.transactions);
  if (event.kind === "renamed") followRename(serial, event.name);
  if (event.kind === "saving")
    savingByCorpus.update((all) => (serial in all ? { ...all, [serial]: event.saving } : all));
  if (event.kind === "runs") updateCorpus(serial, () => ({ runs: event.runs }));
  if (event.kind !== "revised") return;
  const { revision, annotated, documents: revised } = event;
  updateCorpus(serial, ({ documents }) => ({
    revision,
    annotated,
    documents: documents.map((listing, index) => revised.get(index) ?? listing),
  }));
}

/** The present view if it is of a corpus, and otherwise the Corpus screen. */
export function corpusRoute(): Route {
  const route = useRoute.getState();
  return CORPUS_SCREENS.includes(route.screen) ? route : routeTo("corpus");
}

/** If the address already names this file, its document and selection are kept. */
export function showCorpus(file: string): void {
  const route = corpusRoute();
  const { screen, model, parse, view, mode, panel } = route;
  visit(route.file === file ? route : { ...parseRoute(screen), file, model, parse, view, mode, panel });
}

export const corpusOf = (file: string, open = openCorpora.get()) => open.find((corpus) => corpus.file === file);

export const corpusWithId = (id: string) => openCorpora.get().find((corpus) => corpus.id === id);

export const presentCorpus = () => corpusOf(useRoute.getState().file);

/** The corpus that the route names, once it is open. */
export function useCorpus(): Corpus | undefined {
  const file = useRoute((route) => route.file);
  return corpusOf(file, openCorpora.use());
}

/** -1 if the corpus has no such document. */
export const indexOfDocument = ({ documents }: Corpus, doc: string | undefined) =>
  doc === undefined ? 0 : documents.findIndex(({ id }) => id === doc);

export const modelRunId = ({ serial }: Corpus, { model, parse }: Pick<Route, "model" | "parse">): ModelRunId => ({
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

/** How many things differ from the corpus's files. */
export const changesIn = ({ documents }: Corpus) => sum(documents, ({ changes }) => changes);

/** Whether it has gold, or edits to a text that is not yet marked done. */
export const hasAnnotation = (corpus: Corpus) => corpus.annotated || changesIn(corpus) > 0;
