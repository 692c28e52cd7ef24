import type { Template } from "../../learning/templates.ts";
import type { Stage } from "../cascade/trace.ts";

/** One feature's push in a match, positive for the left side. */
export interface Contribution {
  readonly template: Template;
  readonly hash: number;
  /** The side that it describes. Absent when it describes both. */
  readonly candidate?: number;
  readonly weight: number;
}

/** Decides the matches of one slot. Candidates go by their places in its candidate set. */
export interface SlotScorer {
  /** Positive when `left` is the better. */
  margin(stage: Stage, left: number, right: number): number;
  /** They add up to the margin, less the candidate set's offsets. */
  contributions(stage: Stage, left: number, right: number): Contribution[];
  /** From a judge that scores each candidate alone. Their softmax gives the candidates' probabilities. */
  readonly scores?: readonly number[];
}
