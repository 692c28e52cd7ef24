import type { Case } from "../../document/relation.ts";
import { dot, Rows, type Weights, weightOf } from "../../learning/rows.ts";
import type { Template } from "../../learning/templates.ts";
import type { Lineup } from "../candidates/candidate-set.ts";
import type { Stage } from "../cascade/trace.ts";
import { Features, type Layer } from "../features/features.ts";
import type { Contribution, Judge, Referee } from "./judge.ts";

/** The weights of each case's SVMs, under `svmName`. A stage without one is a draw. */
export type Svms = Readonly<Record<string, Weights | undefined>>;

export const svmName = (name: Case, stage: Stage) => `${name} ${stage}`;

/**
 * Adds one match to `rows` as an SVM's instance: the left side's features, the right side's in another lane, and
 * those of the two together. At (c) the right side is "none", and the instance is the survivor alone.
 */
export function encodeMatch(
  features: Features,
  lineup: Lineup,
  slot: number,
  left: number,
  right: number,
  rows: Rows,
): void {
  features.emit(lineup, slot, left, rows, 0);
  if (lineup.candidates[right].noun) features.emit(lineup, slot, right, rows, 1);
  features.emitRivals(lineup, left, right, rows);
  rows.endRow();
}

/** The paper's judge: a linear SVM for each tournament and for each of (a), (b) and (c). */
export function paperJudge(templates: readonly Template[], svms: Svms): Judge {
  const features = new Features(templates);
  const rows = new Rows();

  function referee(lineup: Lineup, slot: number): Referee {
    const svmOf = (stage: Stage) => svms[svmName(lineup.slots[slot].case, stage)];
    return {
      margin(stage, left, right) {
        const svm = svmOf(stage);
        if (!svm) return 0;
        const { types, candidates, typeRows } = features.of(lineup);
        const score = ({ shared, byCase }: Layer, row: number, lane: number) =>
          dot(svm, shared, row, lane) + dot(svm, byCase[slot], row, lane);
        const side = (candidate: number, lane: number) =>
          lineup.candidates[candidate].noun
            ? score(types, typeRows[candidate], lane) + score(candidates, candidate, lane)
            : 0;
        features.emitRivals(lineup, left, right, rows.clear());
        rows.endRow();
        return side(left, 0) + side(right, 1) + dot(svm, rows, 0);
      },
      contributions(stage, left, right) {
        const svm = svmOf(stage);
        const weigh = (candidate: number | undefined, emit: (fired: Template[]) => void): Contribution[] => {
          const fired: Template[] = [];
          rows.clear();
          emit(fired);
          return fired.map((template, i) => ({
            template,
            hash: rows.hashes[i],
            candidate,
            weight: svm ? weightOf(svm, rows.hashes[i]) : 0,
          }));
        };
        const side = (candidate: number, lane: number) =>
          lineup.candidates[candidate].noun
            ? weigh(candidate, (fired) => features.emit(lineup, slot, candidate, rows, lane, fired))
            : [];
        return [
          ...side(left, 0),
          ...side(right, 1),
          ...weigh(undefined, (fired) => features.emitRivals(lineup, left, right, rows, fired)),
        ];
      },
    };
  }
  return { answersExophors: false, referees: (lineup) => lineup.slots.map((_, slot) => referee(lineup, slot)) };
}
