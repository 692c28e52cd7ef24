import { errorRate, type Slice } from "../../core/evaluation/breakdown.ts";
import type { Cause } from "../../core/evaluation/causes.ts";
import { COLUMNS, type Counts, f1, precision, recall, type Scoreboard } from "../../core/evaluation/scores.ts";
import type { Totals } from "../../core/evaluation/totals.ts";
import { figure, table } from "../output.ts";

interface Evaluation {
  readonly board: Scoreboard;
  /** If these include a second run, it is the same model on gold trees. */
  readonly totals: Totals;
  readonly hasStages: boolean;
}

const MOST_SLICES = 5;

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

const withRates = (counts: Counts) => ({ ...counts, p: precision(counts), r: recall(counts), f1: f1(counts) });

export const evaluationJson = (evaluation: Evaluation) => ({
  scores: Object.fromEntries([...evaluation.board.cells].map(([name, counts]) => [name, withRates(counts)])),
  coreference: withRates(evaluation.board.coreference),
  ...breakdownOf(evaluation),
});

export function evaluationTables(evaluation: Evaluation): string {
  const { blame, phenomena, slices } = breakdownOf(evaluation);
  return [
    scoreTable(evaluation.board),
    blame ? blameTable(blame) : "Another system's file has no stages to blame.\n",
    sliceTable("Phenomenon", phenomena, ({ value }) => value),
    ...(slices.length > 0 ? [sliceTable("Unusually bad", slices, ({ facet, value }) => `${facet} ${value}`)] : []),
  ].join("\n");
}

function scoreTable({ cells, coreference }: Scoreboard): string {
  const cell = (counts?: Counts) => (counts ? `${figure(f1(counts))} (${counts.gold})` : "-");
  const rows = ["verbal/ガ", "verbal/ヲ", "verbal/ニ", "verbal/ガ２", "verbal/all", "nominal/all", "all/all"];
  const padding = COLUMNS.slice(1).map(() => "");
  return table([
    ["F1 (gold slots)", ...COLUMNS],
    ...rows.map((row) => [row, ...COLUMNS.map((column) => cell(cells.get(`${row}/${column}`)))]),
    ...["syntax/phrases", "syntax/dependencies"].map((row) => [row, ...padding, cell(cells.get(row))]),
    ["coreference", ...padding, cell(coreference)],
  ]);
}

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
