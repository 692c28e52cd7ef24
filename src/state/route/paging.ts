import type { Direction } from "../document/selection.ts";
import { amend, useRoute } from "./navigation.ts";
import type { Route } from "./route.ts";

/** Of the Errors screen's concordance and the Review screen's queues. The route's `row` says which page is shown. */
export const PAGE_SIZE = 50;

export const pageNumberOf = ({ row = 0 }: Route) => Math.floor(row / PAGE_SIZE);

/** It may go past the end, which is not known until the worker has answered. */
export const selectRow = (row: number) => amend({ row: Math.max(0, row) });

export const stepPage = (direction: Direction) =>
  selectRow((pageNumberOf(useRoute.getState()) + direction) * PAGE_SIZE);

/** Brings back a row that is past the end of its list, unless the route has moved on since the list was asked for. */
export function keepRowWithin(rows: number, asked: Route): void {
  if (asked !== useRoute.getState() || asked.row === undefined || asked.row < rows) return;
  amend({ row: rows > 0 ? rows - 1 : undefined });
}
