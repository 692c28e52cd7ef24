import { greatest, group as groupBy, least } from "d3-array";
import type { Case, Slot } from "../../document/relation.ts";
import type { Bout, Decision } from "../cascade/cascade.ts";
import { decide } from "../cascade/cascade.ts";
import type { Contest } from "../cascade/pass.ts";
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
export interface Sighting<Place> {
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

/** The strongest weights of one case, stage and group, by hash. `least` only rises, so none is met first and kept later. */
interface Shelf<Place> {
  least: number;
  readonly sightings: Map<number, Sighting<Place>>;
}

/** (a), (b) and (c), and unless one weight serves all stages, the last match of each tournament. */
const decisive = ({ bouts }: Decision, hasOneWeight: boolean) =>
  [...bouts.entries()].filter(([i, { stage }]) => (hasOneWeight ? stage.length === 1 : stage !== bouts[i + 1]?.stage));

/** Collects a model's strongest weights as they fire in documents, since a hash cannot be read backwards. */
export class Survey<Place> {
  private readonly shelves = new Map<string, Partial<Record<Group, Shelf<Place>>>>();
  private readonly groups = new Map<string, Group>();

  add(contests: readonly Contest[], placeOf: (firing: Firing) => Place): void {
    for (const contest of contests) {
      for (const slot of contest.referees.keys()) this.addSlot(contest, slot, placeOf);
    }
  }

  /** Strongest first. Of features that hash to one weight, only the commonest is given, since it earned that weight. */
  sightings(): Sighting<Place>[] {
    const met = [...this.shelves.values()].flatMap((byGroup) =>
      Object.values(byGroup).flatMap(({ sightings }) => [...sightings]),
    );
    const byBucket = groupBy(met, ([hash, { stage, weight }]) => `${hash & BUCKET} ${stage} ${Math.abs(weight)}`);
    return [...byBucket.values()]
      .flatMap((sharers) => greatest(sharers, ([, { slots }]) => slots)?.[1] ?? [])
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  }

  private addSlot({ lineup, pools, referees }: Contest, slot: number, placeOf: (firing: Firing) => Place): void {
    const referee = referees[slot];
    const name = lineup.slots[slot].case;
    const hasOneWeight = referee.scores !== undefined;
    const met = new Set<Sighting<Place>>();
    for (const [match, bout] of decisive(decide(pools, referee), hasOneWeight)) {
      const stage = hasOneWeight ? undefined : bout.stage;
      const byGroup = this.shelves.get(`${name} ${stage}`) ?? {};
      this.shelves.set(`${name} ${stage}`, byGroup);
      let describe: ReturnType<typeof describer> | undefined;
      for (const contribution of referee.contributions(bout.stage, bout.left, bout.right)) {
        const { template, hash, candidate, weight } = contribution;
        const group = this.groupOf(template[0]);
        byGroup[group] ??= { least: 0, sightings: new Map() };
        const shelf = byGroup[group];
        if (Math.abs(weight) < shelf.least) continue;
        let sighting = shelf.sightings.get(hash);
        if (!sighting) {
          if (Math.abs(weight) === shelf.least) continue;
          describe ??= describer(lineup, slot, bout);
          sighting = {
            case: name,
            stage,
            side: stage && sideOf(bout, candidate),
            group,
            feature: featureName(template, describe(contribution)),
            weight: candidate === bout.right ? -weight : weight,
            slots: 0,
            places: [],
          };
          shelve(shelf, hash, sighting);
        }
        if (met.has(sighting)) continue;
        met.add(sighting);
        if (sighting.slots++ >= PLACES) continue;
        const about = lineup.candidates[candidate ?? bout.left].answer;
        sighting.places.push(placeOf({ predicate: lineup.predicate.id, case: name, about, match }));
      }
    }
  }

  private groupOf(attribute: string): Group {
    const group = this.groups.get(attribute) ?? groupOf(attribute);
    this.groups.set(attribute, group);
    return group;
  }
}

const sideOf = ({ left }: Bout, candidate: number | undefined) =>
  candidate === undefined ? "both" : candidate === left ? "left" : "right";

function shelve<Place>(shelf: Shelf<Place>, hash: number, sighting: Sighting<Place>): void {
  shelf.sightings.set(hash, sighting);
  if (shelf.sightings.size <= KEPT) return;
  const [weakest, { weight }] = least(shelf.sightings, ([, each]) => Math.abs(each.weight)) ?? [hash, sighting];
  shelf.sightings.delete(weakest);
  shelf.least = Math.abs(weight);
}
