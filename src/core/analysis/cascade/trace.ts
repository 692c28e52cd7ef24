import type { PhraseId } from "../../document/document.ts";
import type { Filler, Slot } from "../../document/relation.ts";

export type Answer = Filler | "none";

/** Each pool holds one tournament: one per argument type, and one for the exophors and "none". */
export const POOLS = ["INTRA_D", "INTRA_Z", "INTER", "OUTSIDE"] as const;
export type Pool = (typeof POOLS)[number];

/** (a) INTRA_D's finalist against INTRA_Z's, (b) that winner against INTER's, (c) the survivor against OUTSIDE's. */
export const STAGES = [...POOLS, "a", "b", "c"] as const;
export type Stage = (typeof STAGES)[number];

export interface Match {
  readonly stage: Stage;
  readonly winner: Answer;
  readonly loser: Answer;
  /** Never negative. */
  readonly margin: number;
}

/** What a run keeps of a slot. */
export interface Prediction extends Slot {
  readonly answer: Answer;
  /** The answer's narrowest win. Absent when it met nobody. */
  readonly decided?: { readonly stage: Stage; readonly margin: number };
  /** The probability of the answer, summed over the mentions of its chain. Only from a judge that has probabilities. */
  readonly confidence?: number;
}

export interface RankedCandidate {
  readonly answer: Answer;
  readonly pool: Pool;
  /** Only from a judge that scores candidates singly. Without it, rank is by how far a candidate got. */
  readonly probability?: number;
}

/** The whole account of one slot. */
export interface Trace extends Prediction {
  /** The answer first. */
  readonly candidates: readonly RankedCandidate[];
  /** The winner of each pool that had a candidate. */
  readonly finalists: Partial<Record<Pool, Answer>>;
  /** In the order played. Every candidate but the answer loses exactly one; a stage without a match was a bye. */
  readonly matches: readonly Match[];
}

export interface Gloss {
  readonly en: string;
  readonly ja: string;
}

/** One feature's part in a match. A match's terms add up to its margin. */
export interface Term {
  /** The attributes that the feature combines, as the model file lists them. */
  readonly template: string;
  /** A key of `GROUPS` or of `OFFSET_GROUPS`. */
  readonly group: string;
  /** The side that it describes. Absent when it describes the pair. */
  readonly about?: Answer;
  /** A whole clause that names what it describes: "花子 is two sentences back". */
  readonly gloss: Gloss;
  /** Positive in favour of the match's winner. */
  readonly weight: number;
  /** For a similarity term: the counts it came from, the position being filled, and the one it was compared with. */
  readonly similarity?: { readonly source: "reference" | "general"; readonly positions: readonly [string, string] };
}

/** Why a phrase was never a candidate. */
export type Exclusion = "predicate itself" | "later sentence" | "not a noun" | "inside a compound" | "too far";

/** Nariyama's salient reference list has one slot for each of these particles, in order of salience. */
export const SALIENCE_SLOTS = ["は", "が", "に", "を"] as const;
export type SalienceSlot = (typeof SALIENCE_SLOTS)[number];

/** A noun takes its particle's slot, and holds it until the next one does. */
export interface SalienceEntry {
  readonly slot: SalienceSlot;
  readonly phrase: PhraseId;
  /** The noun that it overwrote. */
  readonly replaces?: PhraseId;
}
