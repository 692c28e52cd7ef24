import { type Random, shuffle } from "../../learning/random.ts";
import { gradientsOf, SoftmaxLearner } from "../../learning/softmax.ts";
import type { Template } from "../../learning/templates.ts";
import { Features } from "../features.ts";
import { laneOf, scoreLineup } from "../judges/joint.ts";
import type { Pass } from "../model.ts";
import type { Lesson } from "./lesson.ts";

const EPOCHS = 3;

/** One softmax over all of a slot's candidates, the exophors and "none". */
export function trainJoint(lessons: readonly Lesson[], templates: readonly Template[], random: Random): Pass {
  const features = new Features(templates);
  const learner = new SoftmaxLearner(22, 0.08);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { lineups, answers } of shuffle([...lessons], random)) {
      lineups.forEach((lineup, i) => {
        const hashed = features.of(lineup);
        scoreLineup(lineup, hashed, learner.weights).forEach((scores, slot) => {
          const right = answers[i][slot];
          if (right.length === 0) return;
          const lane = laneOf(lineup, slot);
          gradientsOf(scores, (candidate) => right.includes(candidate)).forEach((gradient, candidate) => {
            learner.descend(hashed.shared, candidate, gradient, lane);
            learner.descend(hashed.byCase[slot], candidate, gradient, lane);
          });
        });
      });
    }
  }
  return { templates, weights: { scorer: learner.weights } };
}
