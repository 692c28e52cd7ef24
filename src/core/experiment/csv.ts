import { csvFormat } from "d3-dsv";
import { f1, precision, recall } from "../evaluation/scores.ts";
import { PUBLISHED, TYPES } from "./published.ts";
import type { Results } from "./run.ts";

const rounded = (figure: number | null) => figure?.toFixed(2);

/** A line for each row and argument type. `low` and `high` bound the 95% interval of F1. */
export const experimentCsv = (results: readonly Results[]) =>
  `${csvFormat(
    results.flatMap(({ history, rows }) =>
      rows.flatMap(({ name, scores, intervals }) =>
        TYPES.map((type, column) => ({
          history,
          row: name,
          type,
          ...scores[type],
          precision: rounded(precision(scores[type])),
          recall: rounded(recall(scores[type])),
          f1: rounded(f1(scores[type])),
          low: rounded(intervals[type].low),
          high: rounded(intervals[type].high),
          paper_f1: PUBLISHED[name]?.[column],
        })),
      ),
    ),
  )}\n`;
