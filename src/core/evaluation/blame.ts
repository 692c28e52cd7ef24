import type { Answer, Match, Trace } from "../analysis/cascade/trace.ts";
import type { Filler } from "../document/relation.ts";

/** What became of the gold answer in a trace. */
export type Blame =
  | { readonly kind: "won" }
  /** No accepted answer was among the candidates. The paper's judge, for one, has no exophors. */
  | { readonly kind: "not a candidate" }
  /** `match` eliminated the last accepted answer, which is its loser. `index` is its place in the trace's matches. */
  | { readonly kind: "lost"; readonly match: Match; readonly index: number };

/** `accepted` is in the ids of the analysed document. Unless the slot is `required`, "none" is right too. */
export function blame(trace: Trace, accepted: readonly Filler[], required: boolean): Blame {
  const right = new Set<Answer>(required ? accepted : [...accepted, "none"]);
  if (right.has(trace.answer)) return { kind: "won" };
  const index = lastOut(trace.matches, right);
  return index < 0 ? { kind: "not a candidate" } : { kind: "lost", match: trace.matches[index], index };
}

/** Losing to another accepted answer does not count, since that one stays in the tournament. */
const lastOut = (matches: readonly Match[], right: ReadonlySet<Answer>) =>
  matches.findLastIndex(({ winner, loser }) => right.has(loser) && !right.has(winner));
