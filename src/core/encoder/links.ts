import { greatest, sum } from "d3-array";
import type { PhraseId } from "../document/document.ts";
import type { Filler } from "../document/relation.ts";
import type { EncodedParse } from "./encode.ts";
import type { RelationName } from "./relations.ts";

/** Links each phrase to its likeliest allowed answer, if those answers together are more likely than not. */
function linksOf<Target extends Filler>(
  { parse, encoderScores }: EncodedParse,
  relation: RelationName,
  allows: (answer: Filler | "none", phrase: PhraseId) => answer is Target,
): Map<PhraseId, Target> {
  const links = new Map<PhraseId, Target>();
  for (const { id } of parse.phrases) {
    const answers = [...encoderScores.of(id, relation)].flatMap(([answer, score]) =>
      allows(answer, id) ? { answer, probability: Math.exp(score) } : [],
    );
    const best = greatest(answers, ({ probability }) => probability);
    if (best && sum(answers, ({ probability }) => probability) > 0.5) links.set(id, best.answer);
  }
  return links;
}

/** From each anaphor to an earlier mention. */
export const coreferenceOf = (encoded: EncodedParse) =>
  linksOf(encoded, "=", (answer, phrase): answer is PhraseId => typeof answer === "number" && answer < phrase);

/** From a noun to what it is of: 屋根 to 家 in 家を買った。屋根が赤い。 */
export const bridgingOf = (encoded: EncodedParse) =>
  linksOf(encoded, "ノ", (answer): answer is Filler => answer !== "none");
