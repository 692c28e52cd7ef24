import { keepPreviousData, queryOptions, skipToken, useQueries, useQuery } from "@tanstack/react-query";
import type { Interval } from "../../core/evaluation/bootstrap.ts";
import type { Facet } from "../../core/evaluation/filter.ts";
import { type Cell, COLUMNS, ROWS } from "../../core/evaluation/scores.ts";
import type { Query } from "../../worker/api/errors.ts";
import type { RunId } from "../../worker/session/run.ts";
import { coalesce, queryClient, useDrawn } from "../app/queries.ts";
import { worker } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";
import { useRoute } from "../route/navigation.ts";
import { PAGE_SIZE, pageNumberOf, useRowWithin } from "../route/paging.ts";
import type { RouteOf } from "../route/route.ts";
import { useShownRuns } from "../runs/run-list.ts";
import { type Run, useRuns } from "../runs/runs.ts";
import { filterOf } from "./filters.ts";

type Question = NonNullable<ReturnType<typeof questionOf>>;

/** What the Errors screen shows, with the question that it answers. */
export type Report = Awaited<ReturnType<typeof worker.report>> & Question;

/** Undefined until the runs have reached a document. */
function questionOf(corpus: Corpus, route: RouteOf<"errors">, [run, against]: readonly RunId[], runs: readonly Run[]) {
  if (runs.some(({ results }) => results.size === 0)) return undefined;
  const query: Query = {
    subject: { run, against, version: Math.max(...runs.map(({ version }) => version)) },
    filter: filterOf(route),
    sort: route.sort,
    descending: route.order === "descending",
  };
  const isWhole = runs.every(({ results }) => results.size === corpus.documents.length);
  const settled = isWhole || runs.some(({ stopped }) => stopped);
  return { query, by: route.by, measure: route.measure, page: pageNumberOf(route), settled };
}

async function ask(question: Question): Promise<Report> {
  return { ...(await worker.report(question.query, question.by, question.page, PAGE_SIZE)), ...question };
}

const drawn: { current?: Report } = {};

export const presentReport = () => drawn.current;

/** While the next report is on its way the last one stays, if it is of the same runs. */
export function useReport(corpus: Corpus) {
  const { run, against } = useShownRuns(corpus);
  const ids = against ? [run.id, against.id] : [run.id];
  const question = questionOf(corpus, useRoute(), ids, useRuns(ids));
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["report", question],
    queryFn: question ? ({ signal }) => coalesce("report", signal, () => ask(question)) : skipToken,
    placeholderData: keepPreviousData,
  });
  const subject = data?.query.subject;
  const isOfRuns = JSON.stringify([subject?.run, subject?.against]) === JSON.stringify([run.id, against?.id]);
  const report = question && isOfRuns ? data : undefined;
  useDrawn(drawn, report);
  useRowWithin(report?.settled && !isPlaceholderData ? report.matches : undefined);
  return { report, failure: error?.message };
}

export const cellName = ({ row, column }: Cell) => `${row}/${column}`;

const CELLS = ROWS.flatMap((row) => COLUMNS.map((column) => ({ row, column })));

const intervalQuery = ({ query: { subject, filter }, measure, settled }: Report, cell: Cell) =>
  queryOptions({
    queryKey: ["interval", subject, filter.kind, measure, cell],
    queryFn: ({ signal }) =>
      coalesce("interval", signal, async () => ({
        interval: await worker.interval(subject, filter.kind, cell, measure),
      })),
    enabled: settled,
  });

/** A score table's intervals. They come one at a time, once the runs have ended. */
export function useIntervals(report: Report): (cell: Cell) => Interval | undefined {
  const answers = useQueries({ queries: CELLS.map((cell) => intervalQuery(report, cell)) });
  return (cell) => answers[CELLS.findIndex((each) => cellName(each) === cellName(cell))].data?.interval;
}

export const choicesOf = ({ query }: Report, facet: Facet) =>
  queryClient.query({ queryKey: ["choices", query, facet], queryFn: () => worker.choices(query, facet) });
