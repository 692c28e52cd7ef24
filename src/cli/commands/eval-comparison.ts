import { pairedBootstrap } from "../../core/evaluation/bootstrap.ts";
import { Scoreboard } from "../../core/evaluation/scoreboard.ts";
import { f1 } from "../../core/evaluation/scores.ts";
import { seeded } from "../../core/learning/random.ts";
import { figure, signed, table } from "../output.ts";
import { SHOWN_CELLS } from "./eval-report.ts";

/** One document's scores, in the run and in the one that it is compared with. */
export type BoardPair = readonly [ours: Scoreboard, theirs: Scoreboard];

const sum = (boards: readonly Scoreboard[]) => boards.reduce((all, board) => all.addBoard(board), new Scoreboard());

function differencesOf(pairs: readonly BoardPair[]) {
  const sides = [pairs.map(([ours]) => ours), pairs.map(([, theirs]) => theirs)];
  const totals = sides.map(sum);
  function differenceIn(cell: string) {
    const [ours, theirs] = sides.map((boards) => boards.map((board) => board.counts(cell)));
    const [own, other] = totals.map((total) => f1(total.counts(cell)));
    return { f1: own, otherF1: other, ...pairedBootstrap(ours, theirs, seeded(1)) };
  }
  return { filled: sum(totals), differenceIn };
}

export function comparisonJson(pairs: readonly BoardPair[]) {
  const { filled, differenceIn } = differencesOf(pairs);
  const each = (cells: Scoreboard["cells"]) => Array.from(cells.keys(), (cell) => [cell, differenceIn(cell)]);
  return { documents: pairs.length, scores: Object.fromEntries([...each(filled.cells), ...each(filled.nounCells)]) };
}

export function comparisonTables(against: string, pairs: readonly BoardPair[]): string {
  const { filled, differenceIn } = differencesOf(pairs);
  const rows = SHOWN_CELLS.filter((cell) => f1(filled.counts(cell)) !== null).map((cell) => {
    const { f1: own, otherF1, gain, low, high, p } = differenceIn(cell);
    return [cell, figure(own), figure(otherF1), signed(gain), `${signed(low)} to ${signed(high)}`, figure(p, 3)];
  });
  const header = ["Cell", "F1", "other", "difference", "95% interval", "p"];
  return `Against ${against}, on the ${pairs.length} documents that both answer\n\n${table([header, ...rows])}`;
}
