import { decide, poolsByType } from "../cascade/cascade.ts";
import { describer, featureName } from "../explain/explain.ts";
import type { Judge } from "../judges/judge.ts";
import type { NamedFeature } from "../model/model.ts";
import type { TrainingExample } from "./examples.ts";

const DOCUMENTS = 200;
const KEPT = 500;

/** Names the heaviest features met in each slot’s last matches, in a sample of documents. A weight favours its candidate. */
export function strongestFeatures(
  examples: readonly TrainingExample[],
  [first, judge = first]: readonly Judge[],
): NamedFeature[] {
  let named = new Map<string, NamedFeature>();
  let least = 0;
  const best = () => [...named].sort(([, a], [, b]) => Math.abs(b.weight) - Math.abs(a.weight)).slice(0, KEPT);
  const stride = Math.ceil(examples.length / DOCUMENTS);
  for (const trained of examples.filter((_, i) => i % stride === 0).flatMap(({ candidateSets }) => candidateSets)) {
    // In training, the first pass was that of a fold, whose weights are not the model's.
    const { encodedHistory, ...bare } = trained;
    const candidateSet = {
      ...bare,
      encodedHistory: encodedHistory && { ...encodedHistory, firstPass: first.scorers(bare) },
    };
    judge.scorers(candidateSet).forEach((scorer, slot) => {
      const name = candidateSet.slots[slot].case;
      for (const match of decide(poolsByType(candidateSet, judge.answersExophors), scorer).matches.slice(-3)) {
        const heavy = scorer
          .contributions(match.stage, match.left, match.right)
          .filter(({ weight }) => Math.abs(weight) > least);
        const describe = describer(candidateSet, slot, match);
        for (const contribution of heavy) {
          const { template, candidate, weight } = contribution;
          const feature = featureName(template, describe(contribution));
          // A judge with probabilities has one weight for all stages.
          const stage = scorer.scores ? undefined : match.stage;
          const favour = Number((candidate === match.right ? -weight : weight).toFixed(3));
          named.set(`${name} ${stage} ${feature}`, { case: name, stage, feature, weight: favour });
        }
      }
    });
    if (named.size > 2 * KEPT) {
      named = new Map(best());
      least = Math.abs([...named.values()][KEPT - 1].weight);
    }
  }
  return best().map(([, feature]) => feature);
}
