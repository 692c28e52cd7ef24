import { bootstrap } from "../../core/evaluation/bootstrap.ts";
import { errorRate, type Slice } from "../../core/evaluation/breakdown.ts";
import type { Cause } from "../../core/evaluation/causes.ts";
import type { Scoreboard } from "../../core/evaluation/scoreboard.ts";
import { COLUMNS, type Counts, f1, precision, recall } from "../../core/evaluation/scores.ts";
import type { Totals } from "../../core/evaluation/totals.ts";
import { seeded } from "../../core/learning/random.ts";
import { figure, table } from "../output.ts";

interface Evaluation {
  readonly board: Scoreboard;
  /** For intervals. */
  readonly byDocument?: readonly Scoreboard[];
  /** If these include a second run, it is the same model on gold trees. */
  readonly totals: Totals;
  readonly hasStages: boolean;
}

const MOST_SLICES = 5;

const CASE_ROWS = ["verbal/ガ", "verbal/ヲ", "verbal/ニ", "verbal/ガ２", "verbal/all", "nominal/all", "all/all"];
const SYNTAX_CELLS = ["syntax/phrases", "syntax/dependencies"];
const NOUN_ROWS = ["coreference", "bridging"];

const cellsIn = (row: string) => COLUMNS.map((column) => `${row}/${column}`);

/** The cells that are printed. JSON has every one. */
export const SHOWN_CELLS = [...CASE_ROWS.flatMap(cellsIn), ...SYNTAX_CELLS, ...NOUN_ROWS.flatMap(cellsIn)];

const CAUSE_NAMES: Record<Cause, string> = {
  beyond: "beyond this model",
  predicate: "not taken for a predicate",
  candidate: "not a candidate",
  selection: "selection",
  a: "(a) direct or zero",
  b: "(b) here or earlier",
  c: "(c) inside or outside",
  exophor: "wrong exophor, or none",
  spurious: "answer where gold has none",
};

function breakdownOf({ totals, hasStages }: Evaluation) {
  const losses = totals.losses().map(({ rightInOther, ...loss }) => ({
    ...loss,
    goneOnGoldTrees: totals.hasOther ? rightInOther : undefined,
  }));
  return {
    blame: hasStages ? losses : undefined,
    phenomena: totals.slicesBy("phenomenon"),
    slices: totals.worstSlices(MOST_SLICES),
  };
}

/** The seed is the Errors screen's, and so are the intervals. */
const intervalIn = ({ byDocument }: Evaluation, cell: string) =>
  byDocument &&
  bootstrap(
    byDocument.map((board) => board.counts(cell)),
    seeded(1),
  );

export function evaluationJson(evaluation: Evaluation) {
  function scoreIn(cell: string) {
    const counts = evaluation.board.counts(cell);
    return { ...counts, p: precision(counts), r: recall(counts), f1: f1(counts), ...intervalIn(evaluation, cell) };
  }
  const withTypes = (row: string) => ({
    ...scoreIn(`${row}/all`),
    types: Object.fromEntries(COLUMNS.slice(0, -1).map((column) => [column, scoreIn(`${row}/${column}`)])),
  });
  return {
    scores: Object.fromEntries(Array.from(evaluation.board.cells.keys(), (cell) => [cell, scoreIn(cell)])),
    coreference: withTypes("coreference"),
    bridging: withTypes("bridging"),
    ...breakdownOf(evaluation),
  };
}

export function evaluationTables(evaluation: Evaluation): string {
  const { blame, phenomena, slices } = breakdownOf(evaluation);
  return [
    scoreTable(evaluation.board),
    ...(evaluation.byDocument ? [intervalTable(evaluation)] : []),
    blame ? blameTable(blame) : "Another system's file has no stages to blame.\n",
    sliceTable("Phenomenon", phenomena, ({ value }) => value),
    ...(slices.length > 0 ? [sliceTable("Unusually bad", slices, ({ facet, value }) => `${facet} ${value}`)] : []),
  ].join("\n");
}

function cellTable(title: string, board: Scoreboard, describe: (cell: string, counts: Counts) => string): string {
  const shown = (cell: string) => (f1(board.counts(cell)) === null ? "-" : describe(cell, board.counts(cell)));
  const whole = (row: string) => [row, ...cellsIn(row).map(shown)];
  const padding = COLUMNS.slice(1).map(() => "");
  return table([
    [title, ...COLUMNS],
    ...CASE_ROWS.map(whole),
    ...SYNTAX_CELLS.map((cell) => [cell, ...padding, shown(cell)]),
    ...NOUN_ROWS.map(whole),
  ]);
}

const scoreTable = (board: Scoreboard) =>
  cellTable("F1 (gold slots)", board, (_, counts) => `${figure(f1(counts))} (${counts.gold})`);

const intervalTable = (evaluation: Evaluation) =>
  cellTable("95% interval", evaluation.board, (cell) => {
    const { low = null, high = null } = intervalIn(evaluation, cell) ?? {};
    return `${figure(low)}–${figure(high)}`;
  });

function blameTable(losses: NonNullable<ReturnType<typeof breakdownOf>["blame"]>): string {
  const ownTrees = losses[0].goneOnGoldTrees !== undefined;
  return table([
    ["Lost at", "errors", "F1 if right", ...(ownTrees ? ["gone on gold trees"] : [])],
    ...losses.map(({ cause, errors, ceiling, goneOnGoldTrees }) => [
      CAUSE_NAMES[cause],
      String(errors),
      figure(ceiling),
      ...(ownTrees ? [String(goneOnGoldTrees)] : []),
    ]),
  ]);
}

const sliceTable = (title: string, slices: readonly Slice[], nameOf: (slice: Slice) => string) =>
  table([
    [title, "slots", "errors", "error %", "% in the rest"],
    ...slices.map((slice) => [
      nameOf(slice),
      String(slice.slots),
      String(slice.errors),
      figure(errorRate(slice)),
      figure(errorRate(slice.rest)),
    ]),
  ]);
