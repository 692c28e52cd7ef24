import { decide, poolsByType } from "../cascade/cascade.ts";
import { describer, featureName } from "../explain/explain.ts";
import type { Judge } from "../judges/judge.ts";
import type { NamedFeature } from "../model/model.ts";
import type { Lesson } from "./examples.ts";

const DOCUMENTS = 200;
const KEPT = 500;

/** Names the heaviest features met in each slot’s last matches, in a sample of documents. A weight favours its candidate. */
export function strongestFeatures(
  lessons: readonly Lesson[],
  [first, judge = first]: readonly Judge[],
): NamedFeature[] {
  let named = new Map<string, NamedFeature>();
  let least = 0;
  const best = () => [...named].sort(([, a], [, b]) => Math.abs(b.weight) - Math.abs(a.weight)).slice(0, KEPT);
  const stride = Math.ceil(lessons.length / DOCUMENTS);
  for (const trained of lessons.filter((_, i) => i % stride === 0).flatMap(({ lineups }) => lineups)) {
    // In training, the first pass was that of a fold, whose weights are not the model's.
    const { recalled, ...bare } = trained;
    const lineup = { ...bare, recalled: recalled && { ...recalled, firstPass: first.referees(bare) } };
    judge.referees(lineup).forEach((referee, slot) => {
      const name = lineup.slots[slot].case;
      for (const bout of decide(poolsByType(lineup, judge.answersExophors), referee).bouts.slice(-3)) {
        const heavy = referee
          .contributions(bout.stage, bout.left, bout.right)
          .filter(({ weight }) => Math.abs(weight) > least);
        const describe = describer(lineup, slot, bout);
        for (const contribution of heavy) {
          const { template, candidate, weight } = contribution;
          const feature = featureName(template, describe(contribution));
          // A judge with probabilities has one weight for all stages.
          const stage = referee.scores ? undefined : bout.stage;
          const favour = Number((candidate === bout.right ? -weight : weight).toFixed(3));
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
