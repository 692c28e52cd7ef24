import { CASES } from "../../document/relation.ts";
import { dot, Rows, type Weights, weightOf } from "../../learning/rows.ts";
import { softmax } from "../../learning/softmax.ts";
import type { Template } from "../../learning/templates.ts";
import { Features, type Hashed } from "../features.ts";
import type { Lineup } from "../lineup.ts";
import type { Judge } from "./judge.ts";

/** Each case has its own lane of the one weight table. */
export const laneOf = (lineup: Lineup, slot: number) => CASES.indexOf(lineup.slots[slot].case);

/** Every candidate's score, by slot. A shared feature's four weights lie together, and are read in one go. */
export function scoreLineup(lineup: Lineup, { shared, byCase }: Hashed, weights: Weights): number[][] {
  const { hashes, starts } = shared;
  const { values, step } = weights;
  const mask = values.length - 1;
  const lanes = lineup.slots.map((_, slot) => laneOf(lineup, slot));
  const scores = lanes.map((): number[] => []);
  const sums = new Float64Array(CASES.length);
  for (let row = 0; row < shared.count; row++) {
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
    sums[0] = ga;
    sums[1] = wo;
    sums[2] = ni;
    sums[3] = ga2;
    for (let slot = 0; slot < lanes.length; slot++)
      scores[slot].push(step * sums[lanes[slot]] + dot(weights, byCase[slot], row, lanes[slot]));
  }
  return scores;
}

/** Scores each candidate alone, and calls a match by the difference. Every stage then agrees with the softmax. */
export function jointJudge(templates: readonly Template[], weights: Weights): Judge {
  const features = new Features(templates);
  return {
    answersExophors: true,
    referees: (lineup) =>
      scoreLineup(lineup, features.of(lineup), weights).map((scores, slot) => {
        const side = (candidate: number, sign: number) => {
          const [rows, fired] = [new Rows(), [] as Template[]];
          features.emit(lineup, slot, candidate, rows, laneOf(lineup, slot), fired);
          return fired.map((template, i) => ({
            template,
            candidate,
            weight: sign * weightOf(weights, rows.hashes[i]),
          }));
        };
        return {
          margin: (_stage, left, right) => scores[left] - scores[right],
          contributions: (_stage, left, right) => [...side(left, 1), ...side(right, -1)],
          probabilities: () => softmax(scores),
        };
      }),
  };
}
