import { CASES } from "../../document/relation.ts";
import { dot, Rows, type Weights, weightOf } from "../../learning/rows.ts";
import type { Template } from "../../learning/templates.ts";
import type { CandidateSet } from "../candidates/candidate-set.ts";
import type { Stage } from "../cascade/trace.ts";
import { Features, type Hashed, type Layer } from "../features/features.ts";
import type { Judge } from "./judge.ts";
import { offsetScores } from "./neural.ts";
import type { Contribution, SlotScorer } from "./slot-scorer.ts";

/** Each case has its own lane of the one weight table. */
export const laneOf = (candidateSet: CandidateSet, slot: number) => CASES.indexOf(candidateSet.slots[slot].case);

/** Every row's score, by slot. A shared feature's four weights lie together, and are read in one go. */
function scoreLayer({ shared, byCase }: Layer, lanes: readonly number[], weights: Weights): number[][] {
  const { hashes, starts, count } = shared;
  const { values, step } = weights;
  const mask = values.length - 1;
  const scores = lanes.map(() => new Array<number>(count));
  for (let row = 0; row < count; row++) {
    let ga = 0;
    let wo = 0;
    let ni = 0;
    let ga2 = 0;
    for (let i = starts[row], end = starts[row + 1]; i < end; i++) {
      const bucket = hashes[i] & mask;
      ga += values[bucket];
      wo += values[bucket ^ 1];
      ni += values[bucket ^ 2];
      ga2 += values[bucket ^ 3];
    }
    for (let slot = 0; slot < lanes.length; slot++) {
      const lane = lanes[slot];
      const sum = lane === 0 ? ga : lane === 1 ? wo : lane === 2 ? ni : ga2;
      scores[slot][row] = step * sum + dot(weights, byCase[slot], row, lane);
    }
  }
  return scores;
}

/** Every candidate's score, by slot. A second pass adds to the scores of the first, and a first to the encoder's. */
export function scoreCandidates(
  candidateSet: CandidateSet,
  { types, candidates, typeRows }: Hashed,
  weights: Weights,
): number[][] {
  const lanes = candidateSet.slots.map((_, slot) => laneOf(candidateSet, slot));
  const byType = scoreLayer(types, lanes, weights);
  const bySlot = scoreLayer(candidates, lanes, weights);
  bySlot.forEach((scores, slot) => {
    const before = candidateSet.encodedHistory?.firstPass?.[slot].scores ?? offsetScores(candidateSet, slot);
    for (let i = 0; i < scores.length; i++) scores[i] += byType[slot][typeRows[i]] + (before ? before[i] : 0);
  });
  return bySlot;
}

/** Scores each candidate alone, and calls a match by the difference. Every stage then agrees with the softmax. */
export function jointJudge(templates: readonly Template[], weights: Weights): Judge {
  const model = { features: new Features(templates), weights };
  return {
    answersExophors: true,
    scorers: (candidateSet) =>
      scoreCandidates(candidateSet, model.features.of(candidateSet), weights).map(
        (scores, slot) => new JointSlotScorer(model, candidateSet, slot, scores),
      ),
  };
}

/** A class, not closures: training holds one for each slot of a corpus. */
class JointSlotScorer implements SlotScorer {
  private readonly model: { readonly features: Features; readonly weights: Weights };
  private readonly candidateSet: CandidateSet;
  private readonly slot: number;
  readonly scores: readonly number[];

  constructor(model: JointSlotScorer["model"], candidateSet: CandidateSet, slot: number, scores: readonly number[]) {
    this.model = model;
    this.candidateSet = candidateSet;
    this.slot = slot;
    this.scores = scores;
  }

  margin(_stage: Stage, left: number, right: number): number {
    return this.scores[left] - this.scores[right];
  }

  contributions(stage: Stage, left: number, right: number): Contribution[] {
    const { model, candidateSet, slot } = this;
    const side = (candidate: number, sign: number) => {
      const [rows, fired] = [new Rows(), [] as Template[]];
      model.features.emit(candidateSet, slot, candidate, rows, laneOf(candidateSet, slot), fired);
      return fired.map((template, i) => ({
        template,
        hash: rows.hashes[i],
        candidate,
        weight: sign * weightOf(model.weights, rows.hashes[i]),
      }));
    };
    return [
      ...(candidateSet.encodedHistory?.firstPass?.[slot].contributions(stage, left, right) ?? []),
      ...side(left, 1),
      ...side(right, -1),
    ];
  }
}
