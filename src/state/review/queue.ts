import { create } from "zustand";
import { CASES } from "../../core/document/relation.ts";
import { messageOf } from "../../core/errors.ts";
import type { QueueSource } from "../../worker/api/review.ts";
import { worker } from "../../worker/client.ts";
import { bundleOf } from "../app/files.ts";
import { type Corpus, presentCorpus } from "../corpora/corpora.ts";
import type { Direction } from "../document/selection.ts";
import { showInCorpus, useRoute, visit } from "../route/navigation.ts";
import { keepRowWithin, PAGE_SIZE, pageNumberOf, selectRow } from "../route/paging.ts";
import type { Route } from "../route/route.ts";
import { shownRuns } from "../runs/run-list.ts";
import { runOf, useRuns } from "../runs/runs.ts";

type Question = NonNullable<ReturnType<typeof questionOf>>;

/** A page of a queue, with the question that it answers. */
export type Page = Awaited<ReturnType<typeof worker.review>> & Question;
export type Row = Page["rows"][number];

export const useReview = create<{ readonly page?: Page; readonly failure?: string }>(() => ({}));

/** How many times a second annotator's files have been given, and how the latest are faring. */
export const useSecond = create<{
  readonly secondRevision: number;
  readonly reading?: boolean;
  readonly failure?: string;
}>(() => ({ secondRevision: 0 }));

/** Doubts wait until the run has ended or been stopped, so that no row moves under the reader. */
function sourceOf(corpus: Corpus, route: Route): QueueSource | undefined {
  const { queue } = route;
  const { serial, revision, documents } = corpus;
  const state = { corpus: serial, revision };
  if (queue === "changes") return { ...state, queue };
  if (queue === "differences") return { ...state, queue, secondRevision: useSecond.getState().secondRevision };
  const { id } = shownRuns(corpus, route).run;
  const { results, stopped } = runOf(useRuns.getState(), id);
  const hasEnded = stopped || results.length === documents.length;
  const isCurrent = results.every((result, index) => result.revision === documents[index].revision);
  return hasEnded && isCurrent ? { ...state, queue, run: id, reached: results.length } : undefined;
}

function questionOf(route: Route) {
  const corpus = presentCorpus();
  const source = route.screen === "review" && corpus ? sourceOf(corpus, route) : undefined;
  const { status, topic } = route;
  return source && { source, filter: { status, topic }, number: pageNumberOf(route) };
}

let answered: string | undefined;

/** Brings the page up to the route and the corpus. While there is nothing to ask, the last one stays. */
export async function refreshReview(): Promise<void> {
  const route = useRoute.getState();
  const question = questionOf(route);
  if (!question) return;
  if (JSON.stringify(question) !== answered) {
    answered = JSON.stringify(question);
    try {
      const answer = await worker.review(question.source, question.filter, question.number, PAGE_SIZE);
      useReview.setState({ page: { ...answer, ...question }, failure: undefined });
    } catch (error) {
      useReview.setState({ page: undefined, failure: messageOf(error) });
    }
  }
  const { page } = useReview.getState();
  if (page) keepRowWithin(page.matches, route);
}

/** Where the route's row lies in a page. While the next page is on its way, the nearest row stands in for it. */
export const placeIn = ({ rows, first }: Page, row = 0) => Math.max(0, Math.min(row - first, rows.length - 1));

/** Undefined unless the page on screen is the one that the route and the corpus now call for. */
export function presentRow(): Row | undefined {
  const route = useRoute.getState();
  const { page } = useReview.getState();
  if (!page) return undefined;
  const { source, filter, number } = page;
  const isCurrent = JSON.stringify({ source, filter, number }) === JSON.stringify(questionOf(route));
  return isCurrent ? page.rows[placeIn(page, route.row)] : undefined;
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
    await worker.setSecond(serial, bundleOf(chosen).files);
    useSecond.setState(({ secondRevision }) => ({ secondRevision: secondRevision + 1, reading: false }));
  } catch (error) {
    useSecond.setState({ reading: false, failure: messageOf(error) });
  }
}
