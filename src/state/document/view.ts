import { CancelledError, hashKey, queryOptions, skipToken, useQuery } from "@tanstack/react-query";
import { bisectRight } from "d3-array";
import { useMemo } from "react";
import type { Answer } from "../../core/analysis/cascade/trace.ts";
import type { Inspection, SlotExplanation } from "../../core/inspection/inspection.ts";
import type { DisplacedSlot, NounSlot } from "../../core/inspection/overlay.ts";
import type { ViewSource } from "../../worker/api/documents.ts";
import { isCancellation } from "../../worker/cancellation.ts";
import { failureText } from "../app/failures.ts";
import { coalesce, queryClient, useDrawn } from "../app/queries.ts";
import { worker } from "../app/worker.ts";
import { type Corpus, indexOfDocument, modelRunId, presentCorpus, useCorpus } from "../corpora/corpora.ts";
import { isLoaded, useIsLoaded } from "../models/loading.ts";
import { type Mode, modeOf } from "../route/fields/editing.ts";
import { useRoute } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";
import type { Screen } from "../route/screens.ts";
import { shownRuns } from "../runs/run-list.ts";
import { withCorrections } from "../try/corrected.ts";
import { exampleFor, textOf } from "../try/examples.ts";
import { bestModelOf, firstModelOf, useBestModel } from "../try/upgrade.ts";
import { DocumentIndex, type OverlaySlot } from "./document-index.ts";

export type { SlotExplanation };

/** A document, its selected slot and the explanation of that slot. They change together, so no panel lags another. */
export interface View {
  /** It names the model that answered. */
  readonly source: ViewSource;
  readonly docIndex: DocumentIndex;
  readonly slot: OverlaySlot;
  /** The bridging or coreference that is selected in place of the slot. */
  readonly noun?: NounSlot;
  /** Set if `slot` is a gold slot whose predicate our parse has joined to another phrase. */
  readonly displaced?: DisplacedSlot;
  readonly rival?: Answer;
  readonly step?: number;
  readonly inspection: Inspection;
  readonly mode: Mode;
  /** The role that is selected in place of the slot. */
  readonly label?: string;
}

type Shown = View | "empty" | { readonly failure: string };

export const isView = (shown: Shown | undefined) => typeof shown === "object" && "docIndex" in shown;

/** An example starts on the slot that it is about. Undefined only if the document has no phrase. */
export function selectedSlot(docIndex: DocumentIndex, route: Route): OverlaySlot | undefined {
  const example = route.screen === "try" && route.exercise === undefined ? exampleFor(textOf(route)) : undefined;
  const at = route.at ?? example?.answers[0].at;
  const predicate = at === undefined ? undefined : docIndex.phraseAt(at)?.phrase.id;
  if (predicate !== undefined) return docIndex.slot({ predicate, case: route.case ?? "ガ" });
  const last = docIndex.phrases.all.at(-1);
  return (
    docIndex.bestSlot(docIndex.overlay.slots) ?? (last && docIndex.slot({ predicate: last.phrase.id, case: "ガ" }))
  );
}

export const rivalOf = (docIndex: DocumentIndex, { rival }: Pick<Route, "rival">): Answer | undefined =>
  typeof rival === "number" ? docIndex.phraseAt(rival)?.phrase.id : rival;

/** What Try asks `neural` beside its first model, once `neural` has loaded. */
function upgradedSourceOf(route: Route): ViewSource | undefined {
  const model = bestModelOf(route);
  return model === firstModelOf(route) ? undefined : { model, text: textOf(route) };
}

function sourceOf(route: Route, corpus: Corpus | undefined): ViewSource | undefined {
  if (route.screen === "try") {
    const upgraded = upgradedSourceOf(route);
    const hasAnswered = upgraded && queryClient.getQueryData(documentQuery(upgraded).queryKey);
    return hasAnswered ? upgraded : { model: firstModelOf(route), text: textOf(route) };
  }
  if (route.screen !== "corpus" || !corpus) return undefined;
  const index = indexOfDocument(corpus, route.doc);
  if (index < 0) return undefined;
  const { revision, pages = [0] } = corpus.documents[index];
  const page = Math.max(bisectRight(pages, route.at ?? 0) - 1, 0);
  const { run, against } = shownRuns(corpus, route);
  return {
    ...modelRunId(corpus, route),
    ...run.id,
    against: against?.id,
    isWhole: route.whole === "on",
    index,
    page,
    revision,
    mode: modeOf(route),
  };
}

/** A document is large, and typing makes a new one at each key. */
const KEPT_MS = 1000;

const documentOf = async (source: ViewSource) => new DocumentIndex(await worker.overlay(source));

const documentQuery = (source: ViewSource | undefined) =>
  queryOptions({
    queryKey: ["document", source],
    queryFn: source ? () => documentOf(source) : skipToken,
    gcTime: KEPT_MS,
  });

/** Each model has its own queue, so a slow one delays no other. A slow one is also told to abandon its last document. */
function inTurn<T>(source: ViewSource, signal: AbortSignal, ask: () => Promise<T>): Promise<T> {
  // If this fails, so does the question that follows.
  worker.setOnScreen(source).catch(() => {});
  return coalesce(`view ${source.model}`, signal, ask);
}

/** `sourceOf` turns to this document once it has come. Until then the first model's is shown. */
export const upgradedQuery = (route: Route, source = upgradedSourceOf(route)) =>
  queryOptions({
    ...documentQuery(source),
    queryFn: source ? ({ signal }) => inTurn(source, signal, () => documentOf(source)) : skipToken,
    retryOnMount: false,
  });

function viewQuery(source: ViewSource | undefined, route: Route) {
  const { at, case: name, match, step, label, relation, goldAt, corrections, exercise } = route;
  async function show(source: ViewSource, signal: AbortSignal): Promise<Shown> {
    const docIndex = withCorrections(await queryClient.query(documentQuery(source)), route);
    signal.throwIfAborted();
    const displaced = docIndex.overlay.displaced?.find((each) => each.goldStart === goldAt && each.case === name);
    const slot = displaced ?? selectedSlot(docIndex, route);
    if (!slot) return "empty";
    const rival = rivalOf(docIndex, route);
    const inspection = displaced ? "not a predicate" : await worker.inspect(source, { slot, rival, match });
    const noun = docIndex.nounSlotsOf(slot.predicate).find((each) => each.case === relation);
    return { source, docIndex, slot, noun, displaced, rival, step, inspection, mode: modeOf(route), label };
  }
  const failed = (error: unknown) => (isCancellation(error) ? Promise.reject(error) : { failure: failureText(error) });
  return queryOptions({
    queryKey: [
      "view",
      source,
      { at, name, rival: route.rival, match, step, label, relation, goldAt, corrections, exercise },
    ],
    queryFn: source ? ({ signal }) => inTurn(source, signal, () => show(source, signal)).catch(failed) : skipToken,
    gcTime: KEPT_MS,
  });
}

const drawn: { current?: { readonly screen: Screen; readonly shown?: Shown } } = {};

const drawnOn = (screen: Screen) => (drawn.current?.screen === screen ? drawn.current.shown : undefined);

/** Undefined until the model and the document have both come. While the next view is on its way, the last one stays. */
export function useShown(): Shown | undefined {
  const [route, corpus] = [useRoute(), useCorpus()];
  const { screen } = route;
  useBestModel();
  useQuery({ ...upgradedQuery(route), notifyOnChangeProps: ["data"] });
  const source = useIsLoaded(firstModelOf(route)) ? sourceOf(route, corpus) : undefined;
  // Holds the document in the cache from one selection to the next.
  useQuery({ ...documentQuery(source), enabled: false });
  const { data } = useQuery(viewQuery(source, route));
  const last = drawnOn(screen);
  const isOfOtherCorpus = isView(last) && "corpus" in last.source && last.source.corpus !== corpus?.serial;
  const shown = source && (data ?? (isOfOtherCorpus ? undefined : last));
  useDrawn(
    drawn,
    useMemo(() => ({ screen, shown }), [screen, shown]),
  );
  return shown;
}

/** The view on screen, which may be a moment behind the route. */
export function presentView(): View | undefined {
  const shown = drawnOn(useRoute.getState().screen);
  return isView(shown) ? shown : undefined;
}

export const presentDocument = () => presentView()?.docIndex;

function wantedView() {
  const route = useRoute.getState();
  const source = isLoaded(firstModelOf(route)) ? sourceOf(route, presentCorpus()) : undefined;
  return source && viewQuery(source, route);
}

/** The view, once it is of the present route and has every edit. */
export async function settledView(): Promise<View | undefined> {
  for (let wanted = wantedView(); wanted; wanted = wantedView()) {
    const shown = await queryClient.query(wanted).catch((error) => {
      if (!(error instanceof CancelledError || isCancellation(error))) throw error;
    });
    if (!shown || hashKey(wanted.queryKey) !== hashKey(wantedView()?.queryKey ?? [])) continue;
    drawn.current = { screen: useRoute.getState().screen, shown };
    return presentView();
  }
  return undefined;
}
