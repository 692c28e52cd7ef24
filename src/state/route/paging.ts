import { useEffect } from "react";
import type { Direction } from "../document/selection.ts";
import { amend, useRoute } from "./navigation.ts";
import type { Route } from "./route.ts";

/** Of the Errors screen's concordance and the Review screen's queues. The route's `row` says which page is shown. */
export const PAGE_SIZE = 50;

export const pageNumberOf = ({ row = 0 }: Pick<Route, "row">) => Math.floor(row / PAGE_SIZE);

/** It may go past the end, which is not known until the worker has answered. */
export const selectRow = (row: number) => amend({ row: Math.max(0, row), slot: undefined });

export const stepPage = (direction: Direction) =>
  selectRow((pageNumberOf(useRoute.getState()) + direction) * PAGE_SIZE);

/** Brings back a row that is past the end of its list, once the list's length is known. */
export function useRowWithin(rows: number | undefined): void {
  const row = useRoute((route) => route.row);
  useEffect(() => {
    if (rows !== undefined && row !== undefined && row >= rows) amend({ row: rows > 0 ? rows - 1 : undefined });
  }, [row, rows]);
}
