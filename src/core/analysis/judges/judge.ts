import type { CandidateSet } from "../candidates/candidate-set.ts";
import type { SlotScorer } from "./slot-scorer.ts";

/** The cascade is written once, and asks a judge about each match. */
export interface Judge {
  readonly answersExophors: boolean;
  /** One for each of the candidate set's slots. */
  scorers(candidateSet: CandidateSet): SlotScorer[];
}
