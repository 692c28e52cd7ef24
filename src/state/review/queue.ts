import { keepPreviousData, queryOptions, skipToken, useQuery } from "@tanstack/react-query";
import { create } from "zustand";
import { CASES } from "../../core/document/relation.ts";
import type { QueueSource } from "../../worker/api/review.ts";
import type { RunId } from "../../worker/session/run.ts";
import { failureText, failureTextIfAny } from "../app/failures.ts";
import { bundleOf } from "../app/files.ts";
import { usePreferences } from "../app/preferences.ts";
import { coalesce, queryClient } from "../app/queries.ts";
import { worker } from "../app/worker.ts";
import { type Corpus, presentCorpus, updateCorpus } from "../corpora/corpora.ts";
import type { Direction } from "../document/selection.ts";
import { showInCorpus, useRoute, visit } from "../route/navigation.ts";
import { PAGE_SIZE, pageNumberOf, selectRow, useRowWithin } from "../route/paging.ts";
import type { Route, RouteOf } from "../route/route.ts";
import { shownRuns, useShownRuns } from "../runs/run-list.ts";
import { type Run, runOf, useRun } from "../runs/runs.ts";

type Question = NonNullable<ReturnType<typeof questionOf>>;

/** A page of a queue, with the question that it answers. */
export type Page = Awaited<ReturnType<typeof worker.review>> & Question;
export type Row = Page["rows"][number];

/** How the reading of a second annotator's files stands. */
export const useSecond = create<{ readonly reading?: boolean; readonly failure?: string }>(() => ({}));

/** Doubts wait until the run has ended or been stopped, so that no row moves under the reader. */
function sourceOf(corpus: Corpus, queue: Route["queue"], id: RunId, run: Run): QueueSource | undefined {
  const { serial, revision, secondRevision, documents } = corpus;
  const state = { corpus: serial, revision };
  if (queue === "changes") return { ...state, queue };
  if (queue === "differences") return { ...state, queue, secondRevision };
  if (usePreferences.getState().isBlind) return undefined;
  const hasEnded = run.stopped || run.results.size === documents.length;
  const isCurrent = [...run.results].every(([index, result]) => result.revision >= documents[index].goldRevision);
  return hasEnded && isCurrent ? { ...state, queue, run: id, version: run.version } : undefined;
}

function questionOf(corpus: Corpus, route: RouteOf<"review">, id: RunId, run: Run) {
  const source = sourceOf(corpus, route.queue, id, run);
  const { status, topic } = route;
  return source && { source, filter: { status, topic }, number: pageNumberOf(route) };
}

async function ask(question: Question): Promise<Page> {
  return { ...(await worker.review(question.source, question.filter, question.number, PAGE_SIZE)), ...question };
}

export function pageQuery(corpus: Corpus, route: RouteOf<"review">, id: RunId, run = runOf(id)) {
  const question = questionOf(corpus, route, id, run);
  return queryOptions({
    queryKey: ["review", question],
    queryFn: question ? ({ signal }) => coalesce("review", signal, () => ask(question)) : skipToken,
    placeholderData: keepPreviousData,
  });
}

/** While the next page is on its way, or there is nothing to ask, the last one stays. */
export function useReview(corpus: Corpus) {
  const { id } = useShownRuns(corpus).run;
  const { data, error, isPlaceholderData } = useQuery(pageQuery(corpus, useRoute(), id, useRun(id)));
  useRowWithin(isPlaceholderData ? undefined : data?.matches);
  return { page: data, failure: failureTextIfAny(error) };
}

/** Where the route's row lies in a page. While the next page is on its way, the nearest row stands in for it. */
export const placeIn = ({ rows, first }: Page, row = 0) => Math.max(0, Math.min(row - first, rows.length - 1));

/** Undefined unless the page on screen is the one that the route and the corpus now call for. */
export function presentRow(): Row | undefined {
  const [route, corpus] = [useRoute.getState(), presentCorpus()];
  if (route.screen !== "review" || !corpus) return undefined;
  const { id } = shownRuns(corpus, route).run;
  const page = queryClient.getQueryData(pageQuery(corpus, route, id).queryKey);
  return page?.rows[placeIn(page, route.row)];
}

export const showQueue = (queue: Route["queue"]) => visit({ queue, status: "open", topic: undefined, row: undefined });

export const showItems = (change: Partial<Pick<Route, "status" | "topic" | "run" | "model" | "parse">>) =>
  visit({ ...change, row: undefined });

export const stepItem = (direction: Direction) => selectRow((useRoute.getState().row ?? 0) + direction);

/** Shows the row's phrase in its document, where anything about it can be edited. Back returns to the queue. */
export function openItem(): void {
  const row = presentRow();
  if (!row) return;
  const name = CASES.find((each) => each === row.role);
  showInCorpus({ doc: row.document, at: row.at, case: name });
}

export async function openSecond({ serial }: Corpus, chosen: readonly File[]): Promise<void> {
  if (chosen.length === 0) return;
  useSecond.setState({ reading: true, failure: undefined });
  try {
    await worker.setSecond(serial, bundleOf(chosen).files, usePreferences.getState().language);
    updateCorpus(serial, ({ secondRevision }) => ({ secondRevision: secondRevision + 1 }));
    useSecond.setState({ reading: false });
  } catch (error) {
    useSecond.setState({ reading: false, failure: failureText(error) });
  }
}
