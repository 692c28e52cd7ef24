import type { PhraseId } from "../document/document.ts";
import type { Filler, Slot } from "../document/relation.ts";
import type { EncodedParse, EncodeOptions } from "./encode.ts";
import type { Encoder } from "./encoder.ts";
import { pairCodes } from "./pairs.ts";
import { distributionOf, type ScoredWindow } from "./scores.ts";
import { SPECIAL } from "./subwords.ts";

/** Each costs a pass of the encoder, so only this many are tried: the match's own phrases, then the nearest. */
const MOST_MASKED = 20;

export interface MaskingEffect {
  readonly phrase: PhraseId;
  /** How much of the encoder's lead for the winner goes when this phrase's words are hidden. */
  readonly effect: number;
}

/** Strongest first. The tree stays as it was, and the effects do not add up to anything. */
export async function maskingEffects(
  { parse, encoderScores }: EncodedParse,
  encoder: Encoder,
  match: Slot & Readonly<Record<"winner" | "loser", Filler | "none">>,
  onWindow?: EncodeOptions["onWindow"],
): Promise<MaskingEffect[]> {
  const { predicate, winner, loser } = match;
  const window = encoderScores.windowOf(predicate);
  const leadIn = (scored: ScoredWindow) => {
    const distribution = distributionOf(parse, scored, predicate, match.case);
    return (distribution.get(winner) ?? 0) - (distribution.get(loser) ?? 0);
  };
  const distance = (id: PhraseId) => (id === winner || id === loser ? 0 : Math.abs(id - predicate));
  const tried = window.phrases.toSorted((a, b) => distance(a) - distance(b)).slice(0, MOST_MASKED);
  const pairs = pairCodes(parse, window);

  const effects: MaskingEffect[] = [];
  for (const phrase of tried) {
    const [start, end] = window.spans[window.phrases.indexOf(phrase)];
    const masked = { ...window, subwords: [...window.subwords].fill(SPECIAL.mask, start, end) };
    const scores = await encoder.relations(masked, (await encoder.phrases(masked)).vectors, pairs);
    effects.push({ phrase, effect: leadIn(window) - leadIn({ ...masked, scores }) });
    await onWindow?.(effects.length, tried.length);
  }
  return effects.sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
}
