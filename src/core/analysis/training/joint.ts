import { type Random, shuffle } from "../../learning/random.ts";
import { Rows } from "../../learning/rows.ts";
import { SoftmaxLearner } from "../../learning/softmax.ts";
import type { Template } from "../../learning/templates.ts";
import { Features } from "../features.ts";
import { laneOf } from "../judges/joint.ts";
import type { Pass } from "../model.ts";
import type { Lesson } from "./lesson.ts";

const EPOCHS = 3;

/** One softmax over all of a slot's candidates, the exophors and "none". */
export function trainJoint(lessons: readonly Lesson[], templates: readonly Template[], random: Random): Pass {
  const features = new Features(templates);
  const learner = new SoftmaxLearner(22, 0.08);
  const rows = new Rows();
  const predicates = lessons.flatMap(({ lineups, answers }) =>
    lineups.map((lineup, i) => ({ lineup, answers: answers[i] })),
  );
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { lineup, answers } of shuffle(predicates, random)) {
      answers.forEach((right, slot) => {
        if (right.length > 0)
          learner.learn(features.ofSlot(lineup, slot, rows, laneOf(lineup, slot)), (row) => right.includes(row));
      });
    }
  }
  return { templates, weights: { scorer: learner.weights } };
}
