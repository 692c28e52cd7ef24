import { greatest, group as groupBy, least } from "d3-array";
import type { Case, Slot } from "../../document/relation.ts";
import type { Decision, PlayedMatch } from "../cascade/cascade.ts";
import { decide } from "../cascade/cascade.ts";
import type { ScoredSlots } from "../cascade/pass.ts";
import type { Answer, Stage } from "../cascade/trace.ts";
import { groupOf } from "../features/columns.ts";
import type { Group } from "../features/groups.ts";
import { describer, featureName } from "./explain.ts";

/** A match in which a feature fired. */
export interface Firing extends Slot {
  /** The candidate that it describes, or the first of the two. */
  readonly about: Answer;
  /** Its place in the slot's `Trace.matches`. */
  readonly match: number;
}

/** A weight, and where its feature was met. */
export interface UsedFeature<Place> {
  readonly case: Case;
  /** A judge with probabilities has one weight for all stages, and for either side of a match. */
  readonly stage?: Stage;
  readonly side?: "left" | "right" | "both";
  readonly group: Group;
  readonly feature: string;
  /** Positive in favour of the side that it describes, or of the left if it describes both. */
  readonly weight: number;
  slots: number;
  /** The first few. */
  readonly places: Place[];
}

const KEPT = 40;
const PLACES = 30;
/** The bits of a hash that every table of weights uses. */
const BUCKET = 2 ** 18 - 1;

/** The strongest weights of one case, stage and group, by hash. Those below `threshold` are not kept. */
interface Strongest<Place> {
  threshold: number;
  readonly usedFeatures: Map<number, UsedFeature<Place>>;
}

/** (a), (b) and (c), and unless one weight serves all stages, the last match of each tournament. */
const decisive = ({ matches }: Decision, hasOneWeight: boolean) =>
  [...matches.entries()].filter(([i, { stage }]) =>
    hasOneWeight ? stage.length === 1 : stage !== matches[i + 1]?.stage,
  );

/** Collects a model's strongest weights as they fire in documents, since a hash cannot be read backwards. */
export class FeatureUsage<Place> {
  private readonly strongest = new Map<string, Partial<Record<Group, Strongest<Place>>>>();
  private readonly groups = new Map<string, Group>();

  add(scoredSlots: readonly ScoredSlots[], placeOf: (firing: Firing) => Place): void {
    for (const scored of scoredSlots) {
      for (const slot of scored.scorers.keys()) this.addSlot(scored, slot, placeOf);
    }
  }

  /** Strongest first. Of features that hash to one weight, only the commonest is given, since it earned that weight. */
  usedFeatures(): UsedFeature<Place>[] {
    const met = [...this.strongest.values()].flatMap((byGroup) =>
      Object.values(byGroup).flatMap(({ usedFeatures }) => [...usedFeatures]),
    );
    const byBucket = groupBy(met, ([hash, { stage, weight }]) => `${hash & BUCKET} ${stage} ${Math.abs(weight)}`);
    return [...byBucket.values()]
      .flatMap((sharers) => greatest(sharers, ([, { slots }]) => slots)?.[1] ?? [])
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  }

  private addSlot(
    { candidateSet, pools, scorers }: ScoredSlots,
    slot: number,
    placeOf: (firing: Firing) => Place,
  ): void {
    const scorer = scorers[slot];
    const name = candidateSet.slots[slot].case;
    const hasOneWeight = scorer.scores !== undefined;
    const met = new Set<UsedFeature<Place>>();
    for (const [place, match] of decisive(decide(pools, scorer), hasOneWeight)) {
      const stage = hasOneWeight ? undefined : match.stage;
      const byGroup = this.strongest.get(`${name} ${stage}`) ?? {};
      this.strongest.set(`${name} ${stage}`, byGroup);
      let describe: ReturnType<typeof describer> | undefined;
      for (const contribution of scorer.contributions(match.stage, match.left, match.right)) {
        const { template, hash, candidate, weight } = contribution;
        const group = this.groupOf(template[0]);
        byGroup[group] ??= { threshold: 0, usedFeatures: new Map() };
        const strongest = byGroup[group];
        if (Math.abs(weight) < strongest.threshold) continue;
        let used = strongest.usedFeatures.get(hash);
        if (!used) {
          if (Math.abs(weight) === strongest.threshold) continue;
          describe ??= describer(candidateSet, slot, match);
          used = {
            case: name,
            stage,
            side: stage && sideOf(match, candidate),
            group,
            feature: featureName(template, describe(contribution)),
            weight: candidate === match.right ? -weight : weight,
            slots: 0,
            places: [],
          };
          keep(strongest, hash, used);
        }
        if (met.has(used)) continue;
        met.add(used);
        if (used.slots++ >= PLACES) continue;
        const about = candidateSet.candidates[candidate ?? match.left].answer;
        used.places.push(placeOf({ predicate: candidateSet.predicate.id, case: name, about, match: place }));
      }
    }
  }

  private groupOf(attribute: string): Group {
    const group = this.groups.get(attribute) ?? groupOf(attribute);
    this.groups.set(attribute, group);
    return group;
  }
}

const sideOf = ({ left }: PlayedMatch, candidate: number | undefined) =>
  candidate === undefined ? "both" : candidate === left ? "left" : "right";

function keep<Place>(strongest: Strongest<Place>, hash: number, used: UsedFeature<Place>): void {
  strongest.usedFeatures.set(hash, used);
  if (strongest.usedFeatures.size <= KEPT) return;
  const [weakest, { weight }] = least(strongest.usedFeatures, ([, each]) => Math.abs(each.weight)) ?? [hash, used];
  strongest.usedFeatures.delete(weakest);
  strongest.threshold = Math.abs(weight);
}
