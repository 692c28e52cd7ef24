import { argmax } from "../../learning/rows.ts";
import type { CandidateSet } from "../candidates/candidate-set.ts";
import { inflects } from "../counts/position.ts";
import { type HistoryFeatures, historyFeaturesOf, type Neighbours } from "../features/attributes/history.ts";
import { SCOPES } from "../features/columns.ts";
import type { History } from "../features/history.ts";
import type { SlotScorer } from "../judges/slot-scorer.ts";

/** A candidate that the first pass scored this far below its best, at odds of 1 to 55, is past a second's help. */
const OUT_OF_CONTENTION = 4;

/** Adds what `history` says of each candidate, or only of those in contention if the first pass gave scores. */
export function withHistory(
  candidateSet: CandidateSet,
  history: History,
  firstPass?: readonly SlotScorer[],
): CandidateSet {
  const { candidates, slots } = candidateSet;
  const neighbours = neighboursOf(candidateSet);
  const rows = new Uint16Array(slots.length * candidates.length);
  const features: HistoryFeatures[] = [];
  // Most candidates were never an argument, and the history says the same of each of those.
  let strangers = 0;
  slots.forEach((slot, s) => {
    const scores = firstPass?.[s].scores;
    const bar = scores ? scores[argmax(scores)] - OUT_OF_CONTENTION : 0;
    for (let i = 0; i < candidates.length; i++) {
      if (scores && scores[i] < bar) continue;
      const { answer, noun } = candidates[i];
      const isStranger = noun !== undefined && !history.knows(noun.phrase.id);
      const row = (isStranger && strangers) || features.push(historyFeaturesOf(slot, answer, history, neighbours));
      if (isStranger) strangers = row;
      rows[s * candidates.length + i] = row;
    }
  });
  const { width } = SCOPES.recall;
  const codes = new Int8Array((features.length + 1) * width);
  for (let i = 0; i < features.length; i++) SCOPES.recall.write(features[i], codes, (i + 1) * width);
  return { ...candidateSet, encodedHistory: { history, firstPass, rows, codes } };
}

export function neighboursOf({ predicate, parse }: CandidateSet): Neighbours {
  const { phrases, index, turn } = predicate.sentence;
  let above = predicate.head;
  while (above && !inflects(above) && above.head && above.head.id > above.id) above = above.head;
  const before = parse.sentences.slice(Math.max(index - 8, 0), index);
  return {
    above,
    below: predicate.dependents.findLast((phrase) => inflects(phrase) || phrase.wordClass === "event noun"),
    previous: phrases.findLast((phrase) => phrase.id < predicate.id && inflects(phrase)),
    next: phrases.find((phrase) => phrase.id > predicate.id && inflects(phrase)),
    lastMain: before.findLast((sentence) => !sentence.parenthesis && sentence.turn < turn)?.phrases.at(-1),
    main: predicate.head && phrases.at(-1),
    conjunct: predicate.link === "P" ? predicate.head : predicate.dependents.findLast(({ link }) => link === "P"),
    twin: parse.phrases
      .slice(Math.max(predicate.id - 60, 0), predicate.id)
      .findLast(({ verb }) => verb === predicate.verb),
  };
}
