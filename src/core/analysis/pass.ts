import type { PhraseId } from "../document/document.ts";
import type { Parse } from "../syntax/parse.ts";
import { type Decision, decide, poolsByType, winnerOf } from "./cascade.ts";
import { type Antecedents, firstMentions } from "./coreference/resolver.ts";
import { type Filling, History } from "./history.ts";
import type { Judge } from "./judges/judge.ts";
import type { Lineup } from "./lineup.ts";
import type { Verdict } from "./trace.ts";

/** Decides every slot of a document once. Given `entities`, verdicts have a confidence. */
export function runPass(
  lineups: readonly Lineup[],
  judge: Judge,
  { poolsOf = poolsByType, entities }: { poolsOf?: typeof poolsByType; entities?: readonly PhraseId[] } = {},
): Verdict[] {
  return lineups.flatMap((lineup) => {
    const pools = poolsOf(lineup, judge.answersExophors);
    return judge.referees(lineup).map((referee, slot) => {
      const decision = decide(pools, referee);
      const probabilities = entities && referee.probabilities?.();
      const confidence = probabilities && confidenceOf(lineup, decision.winner, probabilities, entities);
      return verdictOf(lineup, slot, decision, confidence);
    });
  });
}

export function verdictOf(
  { predicate, slots, candidates }: Lineup,
  slot: number,
  { winner, bouts }: Decision,
  confidence?: number,
): Verdict {
  let decided: Verdict["decided"];
  for (const bout of bouts) {
    const margin = Math.abs(bout.margin);
    if (winnerOf(bout) === winner && margin <= (decided?.margin ?? Infinity)) decided = { stage: bout.stage, margin };
  }
  return { predicate: predicate.id, case: slots[slot].case, answer: candidates[winner].answer, decided, confidence };
}

/** The probability of the winner's entity. `entities` gives each phrase's first mention. */
export function confidenceOf(
  { candidates }: Lineup,
  winner: number,
  probabilities: readonly number[],
  entities: readonly PhraseId[],
): number {
  const entityOf = (i: number) => {
    const { answer } = candidates[i];
    return typeof answer === "string" ? answer : entities[answer];
  };
  const entity = entityOf(winner);
  return probabilities.reduce((sum, probability, i) => (entityOf(i) === entity ? sum + probability : sum), 0);
}

export const fillingsOf = (verdicts: readonly Verdict[]): Filling[] =>
  verdicts.flatMap(({ predicate, case: name, answer }) =>
    answer === "none" ? [] : [{ predicate, case: name, filler: answer }],
  );

/** What a user's text has in place of gold: one first pass's arguments, frozen, and the resolver's chains. */
export const predictedHistory = (parse: Parse, antecedents: Antecedents, firstPass: readonly Verdict[]) =>
  new History(parse, firstMentions(parse, antecedents), fillingsOf(firstPass));
