import { LINKS } from "../document/document.ts";
import type { Dependency } from "../document/outline.ts";
import { argmax } from "../learning/rows.ts";
import { type Parse, type ParsedSentence, withTrees } from "../syntax/parse.ts";
import type { Encoder } from "./encoder.ts";
import { pairCodes } from "./pairs.ts";
import { type EncoderScores, encoderScores, type ScoredWindow } from "./scores.ts";
import { bestTree } from "./tree.ts";
import { type Window, windowsOf } from "./windows.ts";

export interface EncodedParse {
  readonly parse: Parse;
  readonly encoderScores: EncoderScores;
}

export interface EncodeOptions {
  /** Whether a sentence's tree was given. Any other is replaced by the encoder's. */
  keepsTree(sentence: ParsedSentence): boolean;
  /** Awaited after each window, so that a caller can report progress, take other work, or stop by throwing. */
  onWindow?(done: number, total: number): void | Promise<void>;
}

/** Reads a document with the encoder, one window at a time. */
export async function encode(given: Parse, encoder: Encoder, options: EncodeOptions): Promise<EncodedParse> {
  const windows = windowsOf(given, encoder.cut);
  const trees = new Map<number, readonly Dependency[]>();
  const vectors: Float32Array[] = [];
  for (const window of windows) {
    const read = await encoder.phrases(window);
    for (const sentence of wholeSentencesOf(given, window)) {
      if (!options.keepsTree(sentence)) trees.set(sentence.index, treeOf(sentence, window, read.arcs));
    }
    vectors.push(read.vectors);
    await options.onWindow?.(vectors.length, windows.length);
  }

  const parse = trees.size > 0 ? withTrees(given, trees) : given;
  const scored: ScoredWindow[] = [];
  for (const [i, window] of windows.entries()) {
    scored.push({ ...window, scores: await encoder.relations(window, vectors[i], pairCodes(parse, window)) });
  }
  return { parse, encoderScores: encoderScores(parse, scored) };
}

/** Those that a window answers for from end to end. A sentence too long for that keeps the parser's tree. */
function wholeSentencesOf(parse: Parse, { phrases, context }: Window): ParsedSentence[] {
  const last = phrases[phrases.length - 1];
  return phrases
    .slice(context)
    .map((id) => parse.phrases[id])
    .filter(({ id, index, sentence }) => index === 0 && id + sentence.phrases.length - 1 <= last)
    .map(({ sentence }) => sentence);
}

function treeOf({ phrases }: ParsedSentence, window: Window, arcs: Float32Array): Dependency[] {
  const first = window.phrases.indexOf(phrases[0].id);
  return bestTree(phrases.length, (phrase, head) => {
    const at = ((first + phrase) * window.phrases.length + first + head) * LINKS.length;
    const scores = [...arcs.subarray(at, at + LINKS.length)];
    return { link: LINKS[argmax(scores)], score: Math.max(...scores) };
  });
}
