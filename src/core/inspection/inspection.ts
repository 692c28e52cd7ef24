import { least } from "d3-array";
import type { Answer, Exclusion, Match, Term, Trace } from "../analysis/cascade/trace.ts";
import type { Analysis } from "../analyzer.ts";
import { type Blame, blame } from "../evaluation/blame.ts";
import type { OverlaySlot } from "./overlay.ts";

export interface Question {
  readonly slot: OverlaySlot;
  /** "Why not this one?" */
  readonly rival?: Answer;
  /** The match to explain. By default it is the one that the rival lost, or else the one that decided the slot. */
  readonly match?: number;
}

export interface SlotExplanation {
  readonly trace: Trace;
  readonly blame?: Blame;
  /** The answer's narrowest win. */
  readonly closest?: Match;
  /** Absent when no match was played. */
  readonly explained?: { readonly index: number; readonly terms: readonly Term[] };
  /** For the rival and gold's phrases. */
  readonly exclusions: ReadonlyMap<Answer, Exclusion | undefined>;
}

export type Inspection = SlotExplanation | Exclude<ReturnType<Analysis["trace"]>, Trace>;

export function inspect(
  analysis: Pick<Analysis, "trace" | "terms" | "exclusion">,
  { slot: { gold, predicate, case: name }, rival, match }: Question,
): Inspection {
  const slot = { predicate, case: name };
  const trace = analysis.trace(slot);
  if (typeof trace === "string") return trace;

  const blamed = gold && blame(trace, gold.accepted, gold.required);
  const { matches } = trace;
  const closest = least(
    matches.filter(({ winner }) => winner === trace.answer),
    ({ margin }) => margin,
  );
  const index = [
    match,
    matches.findIndex(({ loser }) => loser === rival),
    blamed?.kind === "lost" ? blamed.index : undefined,
    closest && matches.indexOf(closest),
  ].find((choice) => choice !== undefined && choice in matches);

  const phrases = [rival, ...(gold?.accepted ?? [])].filter((answer) => typeof answer === "number");
  return {
    trace,
    blame: blamed,
    closest,
    explained: index === undefined ? undefined : { index, terms: analysis.terms(slot, index) },
    exclusions: new Map(phrases.map((phrase) => [phrase, analysis.exclusion(predicate, phrase)])),
  };
}
