import { group } from "d3-array";
import type { Stage } from "../analysis/cascade/trace.ts";
import type { Analysis } from "../analyzer.ts";
import type { Doc } from "../document/document.ts";
import type { Filler } from "../document/relation.ts";
import { blame } from "./blame.ts";
import { alignWithGold, type ComparedSlot, isError } from "./compare.ts";

/** Where an error's last acceptable answer was lost, in the order that the analyzer could lose it. */
export const CAUSES = ["beyond", "predicate", "candidate", "selection", "a", "b", "c", "exophor", "spurious"] as const;
export type Cause = (typeof CAUSES)[number];

const CAUSE_AT: Record<Stage, Cause> = {
  INTRA_D: "selection",
  INTRA_Z: "selection",
  INTER: "selection",
  OUTSIDE: "exophor",
  a: "a",
  b: "b",
  c: "c",
};

/** What a model's trace tells about a slot. Another system's file has no trace. */
export interface Diagnosis {
  /** Every error has one. */
  readonly cause?: Cause;
  /** The margin of the match that eliminated gold, or else of the answer's narrowest win. */
  readonly margin?: number;
  readonly confidence?: number;
  /** Where the analysed phrase that gave the answer starts. */
  readonly at?: number;
}

export type Stages = Pick<Analysis, "document" | "predictions" | "trace">;

/** Diagnoses the slots of one document. Only those whose gold answer was lost are replayed. */
export function diagnoser(analysis: Stages, goldDoc: Doc): (slot: ComparedSlot) => Diagnosis {
  const { phrases, inGold } = alignWithGold(analysis.document, goldDoc);
  const ids = phrases.all.map(({ phrase }) => phrase.id);
  const standIns = group(ids, inGold);
  const inAnalysis = (filler: Filler): Filler[] =>
    typeof filler === "string" ? [filler] : (standIns.get(filler) ?? []);
  const asked = group(analysis.predictions, ({ predicate }) => inGold(predicate));

  return ({ predicate, case: name, gold, outcome }) => {
    // Our parse may cut gold's predicate in two. The scorer takes the first answer that either part gives.
    const predictions = asked.get(predicate)?.filter((prediction) => prediction.case === name) ?? [];
    const answering = predictions.find(({ answer }) => answer !== "none");
    const prediction = answering ?? predictions.at(-1);
    const at = answering && phrases.get(answering.predicate).start;
    const decided = { at, margin: prediction?.decided?.margin, confidence: prediction?.confidence };
    if (!isError(outcome)) return decided;
    if (outcome === "spurious") return { ...decided, cause: "spurious" };

    const trace = prediction && analysis.trace(prediction);
    if (typeof trace !== "object") return { cause: asked.has(predicate) ? "beyond" : "predicate" };
    const blamed = blame(trace, gold.accepted.flatMap(inAnalysis), true);
    if (blamed.kind === "lost") return { ...decided, cause: CAUSE_AT[blamed.match.stage], margin: blamed.match.margin };
    return { ...decided, cause: gold.type === "EXO" ? "beyond" : "candidate", margin: undefined };
  };
}
