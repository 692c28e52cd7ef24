import type { Case } from "../../document/relation.ts";
import { dot, Rows, type Weights, weightOf } from "../../learning/rows.ts";
import type { Template } from "../../learning/templates.ts";
import { Features } from "../features.ts";
import type { Lineup } from "../lineup.ts";
import type { Stage } from "../trace.ts";
import type { Judge } from "./judge.ts";

/** The weights of each case's SVMs, under `svmName`. A stage without one is a draw. */
export type Svms = Readonly<Record<string, Weights | undefined>>;

export const svmName = (name: Case, stage: Stage) => `${name} ${stage}`;

/**
 * Adds one match to `match` as an SVM's instance: the left side's features, the right side's in another lane, and
 * those of the two together. At (c) the right side is "none", and the instance is the survivor alone.
 */
export function encodeMatch(
  features: Features,
  lineup: Lineup,
  rows: Rows,
  left: number,
  right: number,
  match: Rows,
  fired?: Template[],
): Rows {
  match.append(rows, left);
  if (lineup.candidates[right].noun) match.append(rows, right, 1);
  features.ofRivals(lineup, left, right, match, fired);
  match.endRow();
  return match;
}

/** The paper's judge: a linear SVM for each tournament and for each of (a), (b) and (c). */
export function paperJudge(templates: readonly Template[], svms: Svms): Judge {
  const features = new Features(templates);
  const rows = new Rows();
  const match = new Rows();
  return {
    answersExophors: false,
    referee(lineup, slot) {
      features.ofSlot(lineup, slot, rows);
      const svmOf = (stage: Stage) => svms[svmName(lineup.slots[slot].case, stage)];
      return {
        margin(stage, left, right) {
          const svm = svmOf(stage);
          return svm ? dot(svm, encodeMatch(features, lineup, rows, left, right, match.clear()), 0) : 0;
        },
        contributions(stage, left, right) {
          const svm = svmOf(stage);
          const ofRivals: Template[] = [];
          const { hashes } = encodeMatch(features, lineup, rows, left, right, match.clear(), ofRivals);
          const sides = [left, right].filter((candidate) => lineup.candidates[candidate].noun);
          return [
            ...sides.flatMap((candidate) =>
              features.templatesOf(lineup, slot, candidate).map((template) => ({ template, candidate })),
            ),
            ...ofRivals.map((template) => ({ template })),
          ].map((feature, i) => ({ ...feature, weight: svm ? weightOf(svm, hashes[i]) : 0 }));
        },
      };
    },
  };
}
