import { create } from "zustand";
import type { Answer, Term } from "../../core/analysis/cascade/trace.ts";
import { messageOf } from "../../core/errors.ts";
import { worker } from "../../worker/client.ts";
import type { Inspection, SlotExplanation } from "../../core/inspection/inspection.ts";
import type { ViewSource } from "../../worker/entries/worker.ts";
import { corpusOf, indexOfDocument, settingOf } from "../corpora/corpora.ts";
import { textOf } from "../try/examples.ts";
import { type Mode, modeOf } from "../route/fields/editing.ts";
import { isReady } from "../models/loading.ts";
import { useRoute } from "../route/navigation.ts";
import type { Route, Screen } from "../route/route.ts";
import { type OverlaySlot, Sheet } from "./document-index.ts";
import { until } from "../app/until.ts";

export type { SlotExplanation };

/** A document, its selected slot and the account of that slot. They change together, so no panel lags another. */
export interface View {
  readonly sheet: Sheet;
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

export const isView = (shown: Shown | undefined) => typeof shown === "object" && "sheet" in shown;

export function presentSheet(): Sheet | undefined {
  const { screen, shown } = useView.getState();
  return screen === useRoute.getState().screen && isView(shown) ? shown.sheet : undefined;
}

/** Undefined only if the document has no phrase. */
export function selectedSlot(sheet: Sheet, route: Route): OverlaySlot | undefined {
  const predicate = route.at === undefined ? undefined : sheet.phraseAt(route.at)?.phrase.id;
  if (predicate !== undefined) return sheet.slot({ predicate, case: route.case ?? "ガ" });
  const last = sheet.phrases.all.at(-1);
  return sheet.mostTelling(sheet.overlay.slots) ?? (last && sheet.slot({ predicate: last.phrase.id, case: "ガ" }));
}

export const rivalOf = (sheet: Sheet, { rival }: Route): Answer | undefined =>
  typeof rival === "number" ? sheet.phraseAt(rival)?.phrase.id : rival;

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

let last: { readonly key: string; readonly sheet: Sheet } | undefined;

let answered: { readonly route: Route; readonly source?: string } | undefined;

async function show(source: ViewSource, route: Route): Promise<Shown> {
  const key = JSON.stringify(source);
  if (last?.key !== key) last = { key, sheet: new Sheet(await worker.overlay(source)) };
  const { sheet } = last;
  const slot = selectedSlot(sheet, route);
  if (!slot) return "empty";
  const rival = rivalOf(sheet, route);
  const inspection = await worker.inspect(source, { slot, rival, match: route.match });
  return { sheet, slot, rival, step: route.step, inspection, mode: modeOf(route), label: route.label };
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
