import { group, sort, sum } from "d3-array";
import type { Answer, Prediction, Trace } from "../analysis/cascade/trace.ts";
import type { Analysis } from "../analyzer.ts";
import { type EntityOf, entitiesOf } from "./entities.ts";

/** Below this probability an answer is shown as unsure. */
const SURE = 0.7;

export interface RankedEntity {
  /** Its likeliest mention. */
  readonly answer: Answer;
  /** Summed over its mentions. Absent for a judge without probabilities. */
  readonly probability?: number;
}

/** A slot's candidates, with the mentions of each entity taken together. The answer comes first. */
export function rankEntities({ candidates }: Pick<Trace, "candidates">, entityOf: EntityOf): RankedEntity[] {
  const [chosen, ...others] = [...group(candidates, ({ answer }) => entityOf(answer)).values()].map((mentions) => ({
    answer: mentions[0].answer,
    probability: mentions[0].probability === undefined ? undefined : sum(mentions, ({ probability }) => probability),
  }));
  return [chosen, ...sort(others, ({ probability = 0 }) => -probability)];
}

/** The runner-up, if the answer is unsure. */
export const runnerUpOf = ([{ probability = 1 }, second]: readonly RankedEntity[]) =>
  probability < SURE ? second?.answer : undefined;

export interface DoubtedPrediction extends Prediction {
  /** Only of an unsure answer. */
  readonly runnerUp?: Answer;
}

export function withRunnersUp({ document, predictions, trace }: Analysis): DoubtedPrediction[] {
  const entityOf = entitiesOf(document);
  return predictions.map((prediction) => {
    const { answer, confidence = 1 } = prediction;
    const traced = answer !== "none" && confidence < SURE && trace(prediction);
    return typeof traced === "object"
      ? { ...prediction, runnerUp: runnerUpOf(rankEntities(traced, entityOf)) }
      : prediction;
  });
}
