import type { PhraseId } from "../document/document.ts";
import type { Filler } from "../document/relation.ts";
import type { Parse } from "../syntax/parse.ts";
import { OUTSIDE_ANSWERS, RELATIONS, type RelationName } from "./relations.ts";
import type { Window } from "./windows.ts";

/** The log probability of each answer that a window allows: none in a later sentence, nor the phrase itself. */
export type Distribution = ReadonlyMap<Filler | "none", number>;

/** What the encoder made of a window. */
export interface ScoredWindow extends Window {
  /** By phrase, relation and answer. */
  readonly scores: Float32Array;
}

/** The encoder's reading of a document. */
export interface EncoderScores {
  /** The window that answers for a phrase. */
  windowOf(phrase: PhraseId): ScoredWindow;
  of(phrase: PhraseId, relation: RelationName): Distribution;
}

export function encoderScores(parse: Parse, windows: readonly ScoredWindow[]): EncoderScores {
  const byPhrase = windows.flatMap((window) => window.phrases.slice(window.context).map(() => window));
  return {
    windowOf: (phrase) => byPhrase[phrase],
    of: (phrase, relation) => distributionOf(parse, byPhrase[phrase], phrase, relation),
  };
}

export function distributionOf(
  parse: Parse,
  { phrases, scores }: ScoredWindow,
  phrase: PhraseId,
  relation: RelationName,
): Distribution {
  const answers = [...OUTSIDE_ANSWERS, ...phrases];
  const row = (phrases.indexOf(phrase) * RELATIONS.length + RELATIONS.indexOf(relation)) * answers.length;
  const { index } = parse.phrases[phrase].sentence;
  const allowed = answers
    .map((answer, column) => ({ answer, score: scores[row + column] }))
    .filter(
      ({ answer }) =>
        typeof answer === "string" || (answer !== phrase && parse.phrases[answer].sentence.index <= index),
    );
  const top = Math.max(...allowed.map(({ score }) => score));
  const logTotal = top + Math.log(allowed.reduce((total, { score }) => total + Math.exp(score - top), 0));
  return new Map(allowed.map(({ answer, score }) => [answer, score - logTotal]));
}

export const probabilityOf = (distribution: Distribution, answer: Filler | "none") =>
  Math.exp(distribution.get(answer) ?? -Infinity);
