import { conventionOf, type Doc } from "../core/document/document.ts";
import { hasRelations } from "../core/document/gold.ts";
import { pairDocuments } from "../core/evaluation/pairing.ts";
import { Scoreboard } from "../core/evaluation/scoreboard.ts";
import { type Counts, f1, precision, recall } from "../core/evaluation/scores.ts";

/** Rates are percentages, and null when there is nothing to divide by. */
export interface Score extends Counts {
  readonly precision: number | null;
  readonly recall: number | null;
  readonly f1: number | null;
}

export interface Scores {
  /** By `kind/case/type`, as in `verbal/ガ/INTER` or `all/all/zero`. A cell that neither side fills is absent. */
  readonly cells: Readonly<Record<string, Score>>;
  readonly coreference: Score;
  readonly bridging: Score;
  /** The ids of the gold documents whose text the system lacks. Their slots count as missed. */
  readonly unanswered: readonly string[];
  /** The ids of those whose cases are as written on one side and for the base form on the other. */
  readonly conventionsDiffer: readonly string[];
}

const scoreOf = (counts: Counts): Score => ({
  ...counts,
  precision: precision(counts),
  recall: recall(counts),
  f1: f1(counts),
});

/** Scores as `darega eval --system` does. Documents are paired by their text, so order and ids may differ. */
export function score(annotated: readonly Doc[], system: readonly Doc[]): Scores {
  const gold = annotated.filter(({ status }) => status !== "draft");
  const board = new Scoreboard();
  const unanswered: string[] = [];
  const conventionsDiffer: string[] = [];
  for (const [i, partner] of pairDocuments(gold, system).partners.entries()) {
    const answer = typeof partner === "string" ? undefined : partner;
    if (!hasRelations(gold[i]) && gold[i].status === undefined) {
      board.addSyntax(gold[i], answer);
      continue;
    }
    board.add(gold[i], answer);
    if (!answer) unanswered.push(gold[i].id);
    else if (conventionOf(answer) !== conventionOf(gold[i])) conventionsDiffer.push(gold[i].id);
  }
  const cells = Object.fromEntries([...board.cells].map(([name, counts]) => [name, scoreOf(counts)]));
  return {
    cells,
    coreference: scoreOf(board.coreference),
    bridging: scoreOf(board.bridging),
    unanswered,
    conventionsDiffer,
  };
}
