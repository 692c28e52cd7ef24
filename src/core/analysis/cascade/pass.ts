import type { PhraseId } from "../../document/document.ts";
import type { Filler } from "../../document/relation.ts";
import { softmax } from "../../learning/softmax.ts";
import type { Lineup } from "../candidates/candidate-set.ts";
import type { Filling } from "../features/history.ts";
import type { Judge, Referee } from "../judges/judge.ts";
import { type Decision, decide, type Pools, poolsByType, winnerOf } from "./cascade.ts";
import type { Verdict } from "./trace.ts";

/** One predicate's slots, ready to be decided. */
export interface Contest {
  readonly lineup: Lineup;
  readonly pools: Pools;
  /** By slot. */
  readonly referees: readonly Referee[];
}

export const contestsOf = (lineups: readonly Lineup[], judge: Judge, poolsOf = poolsByType): Contest[] =>
  lineups.map((lineup) => ({
    lineup,
    pools: poolsOf(lineup, judge.answersExophors),
    referees: judge.referees(lineup),
  }));

/** Decides every slot of a document once. Given each phrase's first mention, verdicts have a confidence. */
export function runPass(contests: readonly Contest[], entities?: readonly PhraseId[]): Verdict[] {
  const verdicts: Verdict[] = [];
  for (const contest of contests) {
    contest.referees.forEach((referee, slot) => {
      verdicts.push(verdictOf(contest, slot, decide(contest.pools, referee), entities));
    });
  }
  return verdicts;
}

export function verdictOf(
  { lineup: { predicate, slots, candidates }, referees }: Contest,
  slot: number,
  { winner, bouts }: Decision,
  entities?: readonly PhraseId[],
): Verdict {
  let decided: Verdict["decided"];
  for (const bout of bouts) {
    const margin = Math.abs(bout.margin);
    if (winnerOf(bout) === winner && margin <= (decided?.margin ?? Infinity)) decided = { stage: bout.stage, margin };
  }
  let confidence: number | undefined;
  const { scores } = referees[slot];
  if (scores && entities) {
    const entityOf = ({ answer }: (typeof candidates)[number]) =>
      typeof answer === "string" ? answer : entities[answer];
    const entity = entityOf(candidates[winner]);
    confidence = softmax(scores).reduce((sum, share, i) => (entityOf(candidates[i]) === entity ? sum + share : sum), 0);
  }
  return { predicate: predicate.id, case: slots[slot].case, answer: candidates[winner].answer, decided, confidence };
}

export const fillingsOf = (verdicts: readonly Verdict[]): Filling[] =>
  verdicts
    .filter(({ answer }) => answer !== "none")
    .map(({ predicate, case: name, answer }) => ({ predicate, case: name, filler: answer as Filler }));
