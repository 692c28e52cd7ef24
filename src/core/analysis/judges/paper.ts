import type { Case } from "../../document/relation.ts";
import { dot, Rows, type Weights, weightOf } from "../../learning/rows.ts";
import type { Template } from "../../learning/templates.ts";
import type { CandidateSet } from "../candidates/candidate-set.ts";
import type { Stage } from "../cascade/trace.ts";
import { Features, type Layer } from "../features/features.ts";
import type { Judge } from "./judge.ts";
import type { Contribution, SlotScorer } from "./slot-scorer.ts";

/** The weights of each case's SVMs, under `svmName`. A stage without one is a draw. */
export type Svms = Readonly<Record<string, Weights | undefined>>;

export const svmName = (name: Case, stage: Stage) => `${name} ${stage}`;

/**
 * Adds one match to `rows` as an SVM's instance: the left side's features, the right side's in another lane, and
 * those of the two together. At (c) the right side is "none", and the instance is the survivor alone.
 */
export function encodeMatch(
  features: Features,
  candidateSet: CandidateSet,
  slot: number,
  left: number,
  right: number,
  rows: Rows,
): void {
  features.emit(candidateSet, slot, left, rows, 0);
  if (candidateSet.candidates[right].noun) features.emit(candidateSet, slot, right, rows, 1);
  features.emitRivals(candidateSet, left, right, rows);
  rows.endRow();
}

/** The paper's judge: a linear SVM for each tournament and for each of (a), (b) and (c). */
export function paperJudge(templates: readonly Template[], svms: Svms): Judge {
  const features = new Features(templates);
  const rows = new Rows();

  function scorer(candidateSet: CandidateSet, slot: number): SlotScorer {
    const svmOf = (stage: Stage) => svms[svmName(candidateSet.slots[slot].case, stage)];
    return {
      margin(stage, left, right) {
        const svm = svmOf(stage);
        if (!svm) return 0;
        const { types, candidates, typeRows } = features.of(candidateSet);
        const score = ({ shared, byCase }: Layer, row: number, lane: number) =>
          dot(svm, shared, row, lane) + dot(svm, byCase[slot], row, lane);
        const side = (candidate: number, lane: number) =>
          candidateSet.candidates[candidate].noun
            ? score(types, typeRows[candidate], lane) + score(candidates, candidate, lane)
            : 0;
        features.emitRivals(candidateSet, left, right, rows.clear());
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
          candidateSet.candidates[candidate].noun
            ? weigh(candidate, (fired) => features.emit(candidateSet, slot, candidate, rows, lane, fired))
            : [];
        return [
          ...side(left, 0),
          ...side(right, 1),
          ...weigh(undefined, (fired) => features.emitRivals(candidateSet, left, right, rows, fired)),
        ];
      },
    };
  }
  return {
    answersExophors: false,
    scorers: (candidateSet) => candidateSet.slots.map((_, slot) => scorer(candidateSet, slot)),
  };
}
