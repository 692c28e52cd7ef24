import { sum } from "d3-array";
import { create } from "zustand";
import { messageOf } from "../../core/errors.ts";
import type { Interval } from "../../core/evaluation/bootstrap.ts";
import type { Facet } from "../../core/evaluation/filter.ts";
import { type Cell, COLUMNS, ROWS } from "../../core/evaluation/scores.ts";
import type { Query } from "../../worker/api/errors.ts";
import { worker } from "../../worker/client.ts";
import { corpusOf } from "../corpora/corpora.ts";
import { useRoute } from "../route/navigation.ts";
import { keepRowWithin, PAGE_SIZE, pageNumberOf } from "../route/paging.ts";
import type { Route } from "../route/route.ts";
import { shownRuns } from "../runs/run-list.ts";
import { runOf, useRuns } from "../runs/runs.ts";
import { filterOf } from "./filters.ts";

/** What the Errors screen shows, with the question that it answers. */
export type Report = Awaited<ReturnType<typeof worker.report>> & NonNullable<ReturnType<typeof questionOf>>;

export const useReport = create<{ readonly report?: Report; readonly failure?: string }>(() => ({}));

/** Undefined until the runs on screen have reached a document. */
function questionOf(route: Route) {
  const corpus = corpusOf(route.file);
  if (route.screen !== "errors" || !corpus?.annotated) return undefined;
  const { run, against } = shownRuns(corpus, route);
  const runs = [run, against ?? run].map(({ id }) => runOf(useRuns.getState(), id));
  const reached = Math.min(...runs.map(({ results }) => results.length));
  if (reached === 0) return undefined;
  const revision = sum(runs, ({ results }) => sum(results, (result) => result.revision));
  const query: Query = {
    subject: { run: run.id, against: against?.id, reached, revision },
    filter: filterOf(route),
    sort: route.sort,
    descending: route.order === "descending",
  };
  const settled = reached === corpus.documents.length || runs.some(({ stopped }) => stopped);
  return { query, by: route.by, measure: route.measure, page: pageNumberOf(route), settled };
}

let answered: string | undefined;

/** Brings the report up to the route and the runs. It stays as it is while another screen is shown. */
export async function refreshReport(): Promise<void> {
  const route = useRoute.getState();
  const question = questionOf(route);
  const key = JSON.stringify(question);
  if (route.screen !== "errors") return;
  if (key !== answered) {
    answered = key;
    try {
      const answer = question && (await worker.report(question.query, question.by, question.page, PAGE_SIZE));
      useReport.setState({ report: answer && { ...answer, ...question }, failure: undefined });
    } catch (error) {
      useReport.setState({ report: undefined, failure: messageOf(error) });
    }
  }
  const { report } = useReport.getState();
  if (report?.settled) keepRowWithin(report.matches, route);
}

export const cellName = ({ row, column }: Cell) => `${row}/${column}`;

/** What a score table's intervals depend on. */
export const tableKey = ({ query, measure }: Report) => JSON.stringify([query.subject, query.filter.kind, measure]);

/** The intervals of the table `key`, by the names of its cells. They come one at a time, once the runs have ended. */
export const useIntervals = create<{ readonly key?: string; readonly cells: Readonly<Record<string, Interval>> }>(
  () => ({ cells: {} }),
);

export async function refreshIntervals(): Promise<void> {
  const { report } = useReport.getState();
  if (!report?.settled) return;
  const key = tableKey(report);
  if (useIntervals.getState().key !== key) useIntervals.setState({ key, cells: {} });
  for (const cell of ROWS.flatMap((row) => COLUMNS.map((column) => ({ row, column })))) {
    if (useReport.getState().report !== report) return;
    if (cellName(cell) in useIntervals.getState().cells) continue;
    const interval = await worker.interval(report.query.subject, report.query.filter.kind, cell, report.measure);
    useIntervals.setState(({ cells }) => ({ cells: { ...cells, [cellName(cell)]: interval } }));
  }
}

export const choicesOf = ({ query }: Report, facet: Facet) => worker.choices(query, facet);
