import { CASES } from "../../document/relation.ts";
import { type EncoderScores, probabilityOf } from "../../encoder/scores.ts";
import type { Parse, ParsedPhrase } from "../../syntax/parse.ts";

/** A phrase that the rules leave out is a candidate if the encoder gives it this probability. */
const LIKELY = 0.02;

export const hasLikelyArgument = ({ id }: ParsedPhrase, encoderScores: EncoderScores) =>
  CASES.some((name) => probabilityOf(encoderScores.of(id, name), "none") < 0.5);

/** Those of the `usual` candidates that the encoder read with the predicate, and any others that it finds likely. */
export function encoderCandidates(
  { id }: ParsedPhrase,
  usual: readonly ParsedPhrase[],
  parse: Parse,
  encoderScores: EncoderScores,
): ParsedPhrase[] {
  const distributions = CASES.map((name) => encoderScores.of(id, name));
  return encoderScores
    .windowOf(id)
    .phrases.map((each) => parse.phrases[each])
    .filter(
      (phrase) => usual.includes(phrase) || distributions.some((each) => probabilityOf(each, phrase.id) >= LIKELY),
    );
}
