import type { Case } from "../../document/relation.ts";
import type { Random } from "../../learning/random.ts";
import { dot, Rows, type Weights } from "../../learning/rows.ts";
import { trainSvm } from "../../learning/svm.ts";
import type { Template } from "../../learning/templates.ts";
import type { CandidateSet } from "../candidates/candidate-set.ts";
import { type Pools, poolsByType } from "../cascade/cascade.ts";
import { playTournament } from "../cascade/tournament.ts";
import type { Stage } from "../cascade/trace.ts";
import { Features } from "../features/features.ts";
import { RIVAL_TEMPLATES } from "../features/templates.ts";
import { encodeMatch, paperJudge, type Svms, svmName } from "../judges/paper.ts";
import type { Pass } from "../model/model.ts";
import type { Answers, TrainingExample } from "./examples.ts";

const TYPES = ["INTRA_D", "INTRA_Z", "INTER"] as const;
type Type = (typeof TYPES)[number];

/** One training slot, and what the stages trained so far chose for it. */
interface SlotExample {
  readonly candidateSet: CandidateSet;
  readonly pools: Pools;
  readonly right: Answers;
  /** The nearest gold mention, of the nearest type. Absent when the slot has no argument in the text. */
  readonly gold?: { readonly type: Type; readonly mention: number };
  readonly chosen: Partial<Record<Stage, number>>;
}

/** A match to learn from. Without both sides there is none. */
type Pairing = readonly [left: number | undefined, right: number | undefined, leftWins: boolean];

/** The paper's Tables 3 and 4. */
const PAIRINGS: Readonly<Record<"a" | "b" | "c", (slotExample: SlotExample) => Pairing[]>> = {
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

function selectionPairings({ gold, pools }: SlotExample, type: Type): Pairing[] {
  if (gold?.type !== type) return [];
  const { mention } = gold;
  return pools[type].map((other) => (other < mention ? [other, mention, false] : [mention, other, true]));
}

export function trainPaper(
  examples: readonly TrainingExample[],
  single: readonly Template[],
  {
    random,
    poolsOf = poolsByType,
    onShare,
  }: { random: Random; poolsOf?: typeof poolsByType; onShare?: (share: number) => void },
): Pass {
  const templates = [...single, ...RIVAL_TEMPLATES];
  const slots = examples.find(({ candidateSets }) => candidateSets.length > 0)?.candidateSets[0].slots ?? [];
  const weights: Record<string, Weights> = {};
  slots.forEach(({ case: name }, slot) => {
    const slotExamples = examples.flatMap(({ candidateSets, answers }) =>
      candidateSets.flatMap((candidateSet, i) =>
        exampleOf(candidateSet, poolsOf(candidateSet, false), answers[i][slot]),
      ),
    );
    Object.assign(weights, trainCase(slotExamples, name, slot, templates, random));
    onShare?.((slot + 1) / slots.length);
  });
  return { templates, weights };
}

/** Trains the three tournaments, then (a), (b) and (c), each on the choices of the stages before it. */
function trainCase(
  slotExamples: readonly SlotExample[],
  name: Case,
  slot: number,
  templates: readonly Template[],
  random: Random,
): Svms {
  const features = new Features(templates);
  const svms: Record<string, Weights> = {};
  const rows = new Rows();

  function train(stage: Stage, pairingsOf: (slotExample: SlotExample) => Pairing[]): void {
    const labels: number[] = [];
    rows.clear();
    for (const slotExample of slotExamples) {
      for (const [left, right, leftWins] of pairingsOf(slotExample)) {
        if (left === undefined || right === undefined) continue;
        // Two mentions of one entity are no match for each other.
        if (slotExample.right.includes(left) && slotExample.right.includes(right)) continue;
        encodeMatch(features, slotExample.candidateSet, slot, left, right, rows);
        labels.push(leftWins ? 1 : -1);
      }
    }
    // C = 1, on instances scaled so that their mean squared length is 1.
    if (labels.length > 0)
      svms[svmName(name, stage)] = trainSvm({ rows, labels }, { bits: 18, C: rows.count / rows.size }, random);
  }

  function classify(stage: "a" | "b", ...finalists: Stage[]): void {
    const svm: Weights | undefined = svms[svmName(name, stage)];
    for (const { candidateSet, chosen } of slotExamples) {
      chosen[stage] = playTournament(
        finalists.flatMap((each) => chosen[each] ?? []),
        (left, right) => {
          encodeMatch(features, candidateSet, slot, left, right, rows.clear());
          return svm ? dot(svm, rows, 0) : 0;
        },
      );
    }
  }

  for (const type of TYPES) train(type, (slotExample) => selectionPairings(slotExample, type));
  const judge = paperJudge(templates, svms);
  for (const { candidateSet, pools, chosen } of slotExamples) {
    const { margin } = judge.scorers(candidateSet)[slot];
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
function exampleOf(candidateSet: CandidateSet, pools: Pools, right: Answers): SlotExample[] {
  const { predicate, candidates } = candidateSet;
  const mentions = right.filter((i) => candidates[i].noun);
  if (mentions.length === 0) return right.length === 0 ? [] : [{ candidateSet, pools, right, chosen: {} }];
  const type = TYPES.find((each) => pools[each].some((i) => mentions.includes(i)));
  if (!type || right.includes(pools.OUTSIDE[0])) return [];
  const distance = (i: number) => Math.abs((candidates[i].answer as number) - predicate.id);
  const [mention] = pools[type].filter((i) => mentions.includes(i)).sort((a, b) => distance(a) - distance(b));
  return [{ candidateSet, pools, right, gold: { type, mention }, chosen: {} }];
}
