import { sum } from "d3-array";
import { type Random, shuffle } from "../../learning/random.ts";
import { gradientsOf, SoftmaxLearner } from "../../learning/softmax.ts";
import type { Template } from "../../learning/templates.ts";
import { needsHistory } from "../features/columns.ts";
import { Features, type Layer } from "../features/features.ts";
import { laneOf, scoreCandidates } from "../judges/joint.ts";
import type { Pass } from "../model/model.ts";
import { isFullyLabelled, type TrainingExample } from "./examples.ts";

const FIRST_PASS = { bits: 22, rate: 0.08, epochs: 4, dropout: 0.2 };
/** It only corrects the first, with far fewer features. */
const SECOND_PASS = { bits: 19, rate: 0.05, epochs: 2, dropout: 0 };
/** Of the rate, when going on from a model. AdaGrad starts afresh, and full steps would undo more than they teach. */
const ONWARD = 0.25;
/** These leave passages out. Passages were chosen for their zeros, and ending on them costs F1 on the corpora. */
const LAST_EPOCHS = 2;
/** Added to the score of "none" in training alone, so that the model answers a little more often. F1 gains by that. */
const NONE_BONUS = 0.4;

/** One softmax over all of a slot's candidates, the exophors and "none". It goes on from `start`, if given. */
export function trainJoint(
  examples: readonly TrainingExample[],
  templates: readonly Template[],
  { random, start, onShare }: { random: Random; start?: Pass; onShare?: (share: number) => void },
): Pass {
  const { bits, rate, epochs, dropout } = templates.some(needsHistory) ? SECOND_PASS : FIRST_PASS;
  const features = new Features(templates);
  const learner = new SoftmaxLearner(bits, start ? ONWARD * rate : rate, start?.weights.scorer);
  // With a share of the features dropped, the rest count for more (Srivastava et al. 2014).
  const boosted = { ...learner.weights, step: 1 / (1 - dropout) };
  const descend = ({ shared, byCase }: Layer, slot: number, lane: number, gradients: readonly number[]) => {
    for (let row = 0; row < gradients.length; row++) {
      learner.descend(shared, row, gradients[row], lane);
      learner.descend(byCase[slot], row, gradients[row], lane);
    }
  };

  const corpora = examples.filter(isFullyLabelled);
  const rounds = Array.from({ length: epochs }, (_, epoch) => (epoch < epochs - LAST_EPOCHS ? examples : corpora));
  const total = sum(rounds, ({ length }) => length);
  let done = 0;
  for (const round of rounds) {
    for (const { candidateSets, answers } of shuffle([...round], random)) {
      candidateSets.forEach((candidateSet, i) => {
        const hashed = features.of(candidateSet);
        const { types, candidates, typeRows } = hashed;
        const salt = (random() * 2 ** 32) | 1;
        for (const rows of [types, candidates].flatMap(({ shared, byCase }) => [shared, ...byCase])) {
          rows.dropOut(dropout, salt);
        }
        scoreCandidates(candidateSet, hashed, boosted).forEach((scores, slot) => {
          const right = answers[i][slot];
          if (right.length === 0) return;
          scores[scores.length - 1] += NONE_BONUS;
          const gradients = gradientsOf(scores, (candidate) => right.includes(candidate));
          const byType = new Array<number>(types.shared.count).fill(0);
          typeRows.forEach((row, candidate) => {
            byType[row] += gradients[candidate];
          });
          descend(types, slot, laneOf(candidateSet, slot), byType);
          descend(candidates, slot, laneOf(candidateSet, slot), gradients);
        });
      });
      onShare?.(++done / total);
    }
  }
  return { templates, weights: { scorer: learner.weights } };
}
