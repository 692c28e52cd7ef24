import type { PhraseId } from "../../document/document.ts";
import type { Filler } from "../../document/relation.ts";
import { softmax } from "../../learning/softmax.ts";
import type { CandidateSet } from "../candidates/candidate-set.ts";
import type { Filling } from "../features/history.ts";
import type { Judge } from "../judges/judge.ts";
import type { SlotScorer } from "../judges/slot-scorer.ts";
import { type Decision, decide, type Pools, poolsByType, winnerOf } from "./cascade.ts";
import type { Prediction } from "./trace.ts";

/** One predicate's slots, ready to be decided. */
export interface ScoredSlots {
  readonly candidateSet: CandidateSet;
  readonly pools: Pools;
  /** By slot. */
  readonly scorers: readonly SlotScorer[];
}

export const scoreSlots = (
  candidateSets: readonly CandidateSet[],
  judge: Judge,
  poolsOf = poolsByType,
): ScoredSlots[] =>
  candidateSets.map((candidateSet) => ({
    candidateSet,
    pools: poolsOf(candidateSet, judge.answersExophors),
    scorers: judge.scorers(candidateSet),
  }));

/** Decides every slot of a document once. Given each phrase's first mention, predictions have a confidence. */
export function runPass(scoredSlots: readonly ScoredSlots[], entities?: readonly PhraseId[]): Prediction[] {
  const predictions: Prediction[] = [];
  for (const scored of scoredSlots) {
    scored.scorers.forEach((scorer, slot) => {
      predictions.push(predictionOf(scored, slot, decide(scored.pools, scorer), entities));
    });
  }
  return predictions;
}

export function predictionOf(
  { candidateSet: { predicate, slots, candidates }, scorers }: ScoredSlots,
  slot: number,
  { winner, matches }: Decision,
  entities?: readonly PhraseId[],
): Prediction {
  let decided: Prediction["decided"];
  for (const match of matches) {
    const margin = Math.abs(match.margin);
    if (winnerOf(match) === winner && margin <= (decided?.margin ?? Infinity)) decided = { stage: match.stage, margin };
  }
  let confidence: number | undefined;
  const { scores } = scorers[slot];
  if (scores && entities) {
    const entityOf = ({ answer }: (typeof candidates)[number]) =>
      typeof answer === "string" ? answer : entities[answer];
    const entity = entityOf(candidates[winner]);
    confidence = softmax(scores).reduce((sum, share, i) => (entityOf(candidates[i]) === entity ? sum + share : sum), 0);
  }
  return { predicate: predicate.id, case: slots[slot].case, answer: candidates[winner].answer, decided, confidence };
}

export const fillingsOf = (predictions: readonly Prediction[]): Filling[] =>
  predictions
    .filter(({ answer }) => answer !== "none")
    .map(({ predicate, case: name, answer }) => ({ predicate, case: name, filler: answer as Filler }));
