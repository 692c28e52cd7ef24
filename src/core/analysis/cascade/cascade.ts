import type { CandidateSet } from "../candidates/candidate-set.ts";
import { poolOf } from "../candidates/candidates.ts";
import type { SlotScorer } from "../judges/slot-scorer.ts";
import { playTournament } from "./tournament.ts";
import { POOLS, type Pool, type Stage } from "./trace.ts";

/** The entrants of each tournament, by their places in a candidate set. */
export type Pools = Readonly<Record<Pool, readonly number[]>>;

/** SC: a pool for each argument type. */
export function poolsByType({ predicate, candidates }: CandidateSet, withExophors: boolean): Pools {
  const pools: Record<Pool, number[]> = { INTRA_D: [], INTRA_Z: [], INTER: [], OUTSIDE: [] };
  candidates.forEach(({ answer, noun }, i) => {
    if (noun) pools[poolOf(predicate, noun.phrase)].push(i);
    else if (withExophors || answer === "none") pools.OUTSIDE.push(i);
  });
  return pools;
}

/** BL (the paper's 4.5): every noun before the predicate in one pool, so that (a) and (b) are byes. */
export function onePool({ predicate, candidates }: CandidateSet): Pools {
  const before = [...candidates.keys()].filter((i) => (candidates[i].noun?.phrase.id ?? Infinity) < predicate.id);
  return { INTRA_D: before, INTRA_Z: [], INTER: [], OUTSIDE: [candidates.length - 1] };
}

/** A match as the slot scorer saw it. `left` won if `margin` is positive. */
export interface PlayedMatch {
  readonly stage: Stage;
  readonly left: number;
  readonly right: number;
  readonly margin: number;
}

export const winnerOf = ({ left, right, margin }: PlayedMatch) => (margin > 0 ? left : right);
export const loserOf = ({ left, right, margin }: PlayedMatch) => (margin > 0 ? right : left);

export interface Decision {
  readonly winner: number;
  readonly finalists: Partial<Record<Pool, number>>;
  /** The winners of (a) and (b). */
  readonly a?: number;
  readonly b?: number;
  readonly matches: readonly PlayedMatch[];
}

/** Selection, then classification (the paper's 3.2). A missing finalist gives a bye. */
export function decide(pools: Pools, scorer: SlotScorer): Decision {
  const matches: PlayedMatch[] = [];
  const play = (stage: Stage, left: number, right: number) => {
    const margin = scorer.margin(stage, left, right);
    matches.push({ stage, left, right, margin });
    return margin;
  };
  const meet = (stage: Stage, left: number | undefined, right: number | undefined) =>
    left === undefined || right === undefined ? (left ?? right) : play(stage, left, right) > 0 ? left : right;

  const finalists: Partial<Record<Pool, number>> = {};
  for (const pool of POOLS) finalists[pool] = playTournament(pools[pool], (left, right) => play(pool, left, right));
  const a = meet("a", finalists.INTRA_D, finalists.INTRA_Z);
  const b = meet("b", a, finalists.INTER);
  // OUTSIDE always holds "none", so somebody wins.
  return { winner: meet("c", b, finalists.OUTSIDE) as number, finalists, a, b, matches };
}
