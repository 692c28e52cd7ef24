import { least } from "d3-array";
import type { Answer, Exclusion, Match, Term, Trace } from "../analysis/cascade/trace.ts";
import type { Analysis } from "../analyzer.ts";
import { type Blame, blame } from "../evaluation/blame.ts";
import { entitiesOf } from "./entities.ts";
import type { OverlaySlot } from "./overlay.ts";
import { type RankedEntity, rankEntities } from "./ranking.ts";
import { type Reason, reasonsFor } from "./reasons.ts";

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
  readonly ranking: readonly RankedEntity[];
  /** Why the answer was preferred to the rival, or else to the runner-up. `contrary` spoke most for that one. */
  readonly reasons: { readonly against?: Answer; readonly list: readonly Reason[]; readonly contrary?: Reason };
  /** The answer's narrowest win over another entity. */
  readonly closest?: Match;
  /** Absent when no match was played. */
  readonly explained?: { readonly index: number; readonly terms: readonly Term[] };
  /** For the rival and gold's phrases. */
  readonly exclusions: ReadonlyMap<Answer, Exclusion | undefined>;
}

/** An imported run has no trace to explain. */
export type Inspection = SlotExplanation | "imported" | Exclude<ReturnType<Analysis["trace"]>, Trace>;

export function inspect(
  analysis: Pick<Analysis, "document" | "scoredSlots" | "trace" | "terms" | "exclusion">,
  { slot: { gold, predicate, case: name }, rival, match }: Question,
): Inspection {
  const slot = { predicate, case: name };
  const trace = analysis.trace(slot);
  if (typeof trace === "string") return trace;

  const blamed = gold && blame(trace, gold.accepted, gold.required);
  const { matches } = trace;
  const entityOf = entitiesOf(analysis.document);
  const isAnswer = (answer: Answer) => entityOf(answer) === entityOf(trace.answer);
  const ranking = rankEntities(trace, entityOf);
  const against = rival === undefined || isAnswer(rival) ? ranking.at(1)?.answer : rival;
  const reasons = (one?: Answer, other?: Answer) =>
    one === undefined || other === undefined ? [] : reasonsFor(analysis.scoredSlots, slot, one, other);
  const closest = least(
    matches.filter(({ winner, loser }) => winner === trace.answer && !isAnswer(loser)),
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
    ranking,
    reasons: { against, list: reasons(trace.answer, against), contrary: reasons(against, trace.answer).at(0) },
    closest,
    explained: index === undefined ? undefined : { index, terms: analysis.terms(slot, index) },
    exclusions: new Map(phrases.map((phrase) => [phrase, analysis.exclusion(predicate, phrase)])),
  };
}
