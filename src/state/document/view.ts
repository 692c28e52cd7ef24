import { create } from "zustand";
import type { Answer, Term } from "../../core/analysis/cascade/trace.ts";
import { messageOf } from "../../core/errors.ts";
import type { Inspection, SlotExplanation } from "../../core/inspection/inspection.ts";
import { worker } from "../../worker/client.ts";
import type { ViewSource } from "../../worker/entries/worker.ts";
import { until } from "../app/until.ts";
import { corpusOf, indexOfDocument, settingOf } from "../corpora/corpora.ts";
import { isReady } from "../models/loading.ts";
import { type Mode, modeOf } from "../route/fields/editing.ts";
import { useRoute } from "../route/navigation.ts";
import type { Route, Screen } from "../route/route.ts";
import { textOf } from "../try/examples.ts";
import { DocumentIndex, type OverlaySlot } from "./document-index.ts";

export type { SlotExplanation };

/** A document, its selected slot and the account of that slot. They change together, so no panel lags another. */
export interface View {
  readonly docIndex: DocumentIndex;
  readonly slot: OverlaySlot;
  readonly rival?: Answer;
  readonly step?: number;
  readonly inspection: Inspection;
  readonly mode: Mode;
  /** The role that is selected in place of the slot. */
  readonly label?: string;
}

type Shown = View | "empty" | { readonly failure: string };

/** Nothing is shown until the model and the document have both come. */
export const useView = create<{ readonly screen?: Screen; readonly shown?: Shown }>(() => ({}));

/** What is shown, unless it is left over from another screen. */
export function useShown(): Shown | undefined {
  const present = useRoute((route) => route.screen);
  return useView(({ screen, shown }) => (screen === present ? shown : undefined));
}

export const isView = (shown: Shown | undefined) => typeof shown === "object" && "docIndex" in shown;

export function presentDocument(): DocumentIndex | undefined {
  const { screen, shown } = useView.getState();
  return screen === useRoute.getState().screen && isView(shown) ? shown.docIndex : undefined;
}

/** Undefined only if the document has no phrase. */
export function selectedSlot(docIndex: DocumentIndex, route: Route): OverlaySlot | undefined {
  const predicate = route.at === undefined ? undefined : docIndex.phraseAt(route.at)?.phrase.id;
  if (predicate !== undefined) return docIndex.slot({ predicate, case: route.case ?? "ガ" });
  const last = docIndex.phrases.all.at(-1);
  return (
    docIndex.bestSlot(docIndex.overlay.slots) ?? (last && docIndex.slot({ predicate: last.phrase.id, case: "ガ" }))
  );
}

export const rivalOf = (docIndex: DocumentIndex, { rival }: Route): Answer | undefined =>
  typeof rival === "number" ? docIndex.phraseAt(rival)?.phrase.id : rival;

function sourceOf(route: Route): ViewSource | undefined {
  if (!isReady(route.model)) return undefined;
  if (route.screen === "try") return { model: route.model, text: textOf(route) };
  if (route.screen !== "corpus") return undefined;
  const corpus = corpusOf(route.file);
  const index = corpus ? indexOfDocument(corpus, route.doc) : -1;
  return corpus && index >= 0
    ? { ...settingOf(corpus, route), index, revision: corpus.documents[index].revision, mode: modeOf(route) }
    : undefined;
}

let last: { readonly key: string; readonly docIndex: DocumentIndex } | undefined;

let answered: { readonly route: Route; readonly source?: string } | undefined;

async function show(source: ViewSource, route: Route): Promise<Shown> {
  const key = JSON.stringify(source);
  if (last?.key !== key) last = { key, docIndex: new DocumentIndex(await worker.overlay(source)) };
  const { docIndex } = last;
  const slot = selectedSlot(docIndex, route);
  if (!slot) return "empty";
  const rival = rivalOf(docIndex, route);
  const inspection = await worker.inspect(source, { slot, rival, match: route.match });
  return { docIndex, slot, rival, step: route.step, inspection, mode: modeOf(route), label: route.label };
}

/** Brings the view up to the route. An answer is dropped if the route has moved on while it was being worked out. */
export async function refreshView(): Promise<void> {
  const route = useRoute.getState();
  const source = sourceOf(route);
  const shown = source && (await show(source, route).catch((error) => ({ failure: messageOf(error) })));
  if (route !== useRoute.getState()) return;
  answered = { route, source: JSON.stringify(source) };
  useView.setState({ screen: route.screen, shown });
}

/** The view, once it is of the present route and has every edit. */
export async function settledView(): Promise<View | undefined> {
  await until(useView, () => {
    const route = useRoute.getState();
    return answered?.route === route && answered.source === JSON.stringify(sourceOf(route));
  });
  const { shown } = useView.getState();
  return isView(shown) ? shown : undefined;
}

export const comparePositions = (similarity: NonNullable<Term["similarity"]>, mostNouns: number) =>
  worker.comparePositions(useRoute.getState().model, similarity, mostNouns);
