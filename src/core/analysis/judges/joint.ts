import { CASES } from "../../document/relation.ts";
import { Rows, type Weights, weightOf } from "../../learning/rows.ts";
import { scoreRows, softmax } from "../../learning/softmax.ts";
import type { Template } from "../../learning/templates.ts";
import { Features } from "../features.ts";
import type { Lineup } from "../lineup.ts";
import type { Judge } from "./judge.ts";

/** Each case has its own lane of the one weight table. */
export const laneOf = (lineup: Lineup, slot: number) => CASES.indexOf(lineup.slots[slot].case);

/** Scores each candidate alone, and calls a match by the difference. Every stage then agrees with the softmax. */
export function jointJudge(templates: readonly Template[], weights: Weights): Judge {
  const features = new Features(templates);
  const rows = new Rows();
  return {
    answersExophors: true,
    referee(lineup, slot) {
      const scores = scoreRows(weights, features.ofSlot(lineup, slot, rows, laneOf(lineup, slot)));
      const side = (candidate: number, sign: number) =>
        features.templatesOf(lineup, slot, candidate).map((template, i) => ({
          template,
          candidate,
          weight: sign * weightOf(weights, rows.hashes[rows.starts[candidate] + i]),
        }));
      return {
        margin: (_stage, left, right) => scores[left] - scores[right],
        contributions: (_stage, left, right) => [...side(left, 1), ...side(right, -1)],
        probabilities: () => softmax(scores),
      };
    },
  };
}
