import type { Case } from "../../document/relation.ts";
import type { Random } from "../../learning/random.ts";
import { dot, Rows, type Weights } from "../../learning/rows.ts";
import { trainSvm } from "../../learning/svm.ts";
import type { Template } from "../../learning/templates.ts";
import type { Lineup } from "../candidates/candidate-set.ts";
import { type Pools, poolsByType } from "../cascade/cascade.ts";
import { playTournament } from "../cascade/tournament.ts";
import type { Stage } from "../cascade/trace.ts";
import { Features } from "../features/features.ts";
import { RIVAL_TEMPLATES } from "../features/templates.ts";
import { encodeMatch, paperJudge, type Svms, svmName } from "../judges/paper.ts";
import type { Pass } from "../model/model.ts";
import type { Answers, Lesson } from "./examples.ts";

const TYPES = ["INTRA_D", "INTRA_Z", "INTER"] as const;
type Type = (typeof TYPES)[number];

/** One training slot, and what the stages trained so far chose for it. */
interface Example {
  readonly lineup: Lineup;
  readonly pools: Pools;
  readonly right: Answers;
  /** The nearest gold mention, of the nearest type. Absent when the slot has no argument in the text. */
  readonly gold?: { readonly type: Type; readonly mention: number };
  readonly chosen: Partial<Record<Stage, number>>;
}

/** A match to learn from. Without both sides there is none. */
type Pairing = readonly [left: number | undefined, right: number | undefined, leftWins: boolean];

/** The paper's Tables 3 and 4. */
const PAIRINGS: Readonly<Record<"a" | "b" | "c", (example: Example) => Pairing[]>> = {
  a: ({ gold, chosen }) => {
    if (gold?.type === "INTRA_D") return [[gold.mention, chosen.INTRA_Z, true]];
    return gold?.type === "INTRA_Z" ? [[chosen.INTRA_D, gold.mention, false]] : [];
  },
  b: ({ gold, chosen }) => {
    if (!gold) return [];
    return gold.type === "INTER" ? [[chosen.a, gold.mention, false]] : [[gold.mention, chosen.INTER, true]];
  },
  c: ({ gold, chosen, pools }) => [[gold ? gold.mention : chosen.b, pools.OUTSIDE[0], gold !== undefined]],
};

function selectionPairings({ gold, pools }: Example, type: Type): Pairing[] {
  if (gold?.type !== type) return [];
  const { mention } = gold;
  return pools[type].map((other) => (other < mention ? [other, mention, false] : [mention, other, true]));
}

export function trainPaper(
  lessons: readonly Lesson[],
  single: readonly Template[],
  {
    random,
    poolsOf = poolsByType,
    onShare,
  }: { random: Random; poolsOf?: typeof poolsByType; onShare?: (share: number) => void },
): Pass {
  const templates = [...single, ...RIVAL_TEMPLATES];
  const slots = lessons.find(({ lineups }) => lineups.length > 0)?.lineups[0].slots ?? [];
  const weights: Record<string, Weights> = {};
  slots.forEach(({ case: name }, slot) => {
    const examples = lessons.flatMap(({ lineups, answers }) =>
      lineups.flatMap((lineup, i) => exampleOf(lineup, poolsOf(lineup, false), answers[i][slot])),
    );
    Object.assign(weights, trainCase(examples, name, slot, templates, random));
    onShare?.((slot + 1) / slots.length);
  });
  return { templates, weights };
}

/** Trains the three tournaments, then (a), (b) and (c), each on the choices of the stages before it. */
function trainCase(
  examples: readonly Example[],
  name: Case,
  slot: number,
  templates: readonly Template[],
  random: Random,
): Svms {
  const features = new Features(templates);
  const svms: Record<string, Weights> = {};
  const rows = new Rows();

  function train(stage: Stage, pairingsOf: (example: Example) => Pairing[]): void {
    const labels: number[] = [];
    rows.clear();
    for (const example of examples) {
      for (const [left, right, leftWins] of pairingsOf(example)) {
        if (left === undefined || right === undefined) continue;
        // Two mentions of one entity are no match for each other.
        if (example.right.includes(left) && example.right.includes(right)) continue;
        encodeMatch(features, example.lineup, slot, left, right, rows);
        labels.push(leftWins ? 1 : -1);
      }
    }
    // C = 1, on instances scaled so that their mean squared length is 1.
    if (labels.length > 0)
      svms[svmName(name, stage)] = trainSvm({ rows, labels }, { bits: 18, C: rows.count / rows.size }, random);
  }

  function classify(stage: "a" | "b", ...finalists: Stage[]): void {
    const svm: Weights | undefined = svms[svmName(name, stage)];
    for (const { lineup, chosen } of examples) {
      chosen[stage] = playTournament(
        finalists.flatMap((each) => chosen[each] ?? []),
        (left, right) => {
          encodeMatch(features, lineup, slot, left, right, rows.clear());
          return svm ? dot(svm, rows, 0) : 0;
        },
      );
    }
  }

  for (const type of TYPES) train(type, (example) => selectionPairings(example, type));
  const judge = paperJudge(templates, svms);
  for (const { lineup, pools, chosen } of examples) {
    const { margin } = judge.referees(lineup)[slot];
    for (const type of TYPES) chosen[type] = playTournament(pools[type], (left, right) => margin(type, left, right));
  }
  train("a", PAIRINGS.a);
  classify("a", "INTRA_D", "INTRA_Z");
  train("b", PAIRINGS.b);
  classify("b", "a", "INTER");
  train("c", PAIRINGS.c);
  return svms;
}

/** A slot that may be filled or left empty teaches nothing. Nor does one whose filler is in the text but in no pool. */
function exampleOf(lineup: Lineup, pools: Pools, right: Answers): Example[] {
  const { predicate, candidates } = lineup;
  const mentions = right.filter((i) => candidates[i].noun);
  if (mentions.length === 0) return right.length === 0 ? [] : [{ lineup, pools, right, chosen: {} }];
  const type = TYPES.find((each) => pools[each].some((i) => mentions.includes(i)));
  if (!type || right.includes(pools.OUTSIDE[0])) return [];
  const distance = (i: number) => Math.abs((candidates[i].answer as number) - predicate.id);
  const [mention] = pools[type].filter((i) => mentions.includes(i)).sort((a, b) => distance(a) - distance(b));
  return [{ lineup, pools, right, gold: { type, mention }, chosen: {} }];
}
