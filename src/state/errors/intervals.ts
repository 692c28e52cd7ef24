import { queryOptions, useQueries } from "@tanstack/react-query";
import { type Cell, COLUMNS, ROWS } from "../../core/evaluation/scores.ts";
import { coalesce, queryClient } from "../app/queries.ts";
import { worker } from "../app/worker.ts";
import type { Report } from "./report.ts";

export const cellName = ({ row, column }: Cell) => `${row}/${column}`;

const CELLS = ROWS.flatMap((row) => COLUMNS.map((column) => ({ row, column })));

const placeOf = (cell: Cell) => CELLS.findIndex((each) => cellName(each) === cellName(cell));

export type IntervalOf = (cell: Cell) => Awaited<ReturnType<typeof worker.interval>> | undefined;

const intervalQuery = ({ query: { subject, filter }, measure, settled }: Report, cell: Cell) =>
  queryOptions({
    queryKey: ["interval", subject.run, subject.against, subject.version, filter.kind, measure, cell],
    queryFn: ({ signal }) =>
      coalesce("interval", signal, async () => ({
        interval: await worker.interval(subject, filter.kind, cell, measure),
      })),
    enabled: settled,
  });

/** A score table's intervals. They come one at a time, once the runs have ended. */
export function useIntervals(report: Report): IntervalOf {
  const answers = useQueries({ queries: CELLS.map((cell) => intervalQuery(report, cell)) });
  return (cell) => answers[placeOf(cell)].data?.interval;
}

/** Waits for all of them. */
export async function intervalsOf(report: Report): Promise<IntervalOf> {
  const answers = await Promise.all(CELLS.map((cell) => queryClient.query(intervalQuery(report, cell))));
  return (cell) => answers[placeOf(cell)].interval;
}
