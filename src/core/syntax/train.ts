import type { Outline } from "../document/outline.ts";
import { type Random, shuffle } from "../learning/random.ts";
import { SoftmaxLearner } from "../learning/softmax.ts";
import type { Progress } from "../progress.ts";
import { BOUNDARY_TEMPLATES, type Boundary, BoundaryFeatures, CUT_TEMPLATES, learnBoundaries } from "./boundaries.ts";
import { DEPENDENCY_TEMPLATES, DependencyParser } from "./dependencies.ts";
import type { Lexicon } from "./lexicon.ts";
import { chunkSpans, type ParserModel } from "./parser.ts";
import type { Tokenizer } from "./tokenizer.ts";

const EPOCHS = 6;

/** Learns from outlines that have phrases and trees. */
export function trainParser(
  outlines: readonly Outline[],
  {
    tokenize,
    lexicon,
    random,
    progress,
  }: { tokenize: Tokenizer; lexicon: Lexicon; random: Random; progress: Progress },
): ParserModel {
  const sentences = outlines.flatMap((outline, done) => {
    progress("Reading words", done + 1, outlines.length);
    return outline.sentences.map(({ text, phrases = [], tree = [] }) => {
      const chunks = chunkSpans(tokenize, lexicon, text, phrases);
      const starts = phrases
        .slice(1)
        .map(({ opensBunsetsu }, i): [number, Boundary] => [phrases[i].end, opensBunsetsu ? "bunsetsu" : "phrase"]);
      return {
        chunks,
        tree,
        whole: tokenize(text),
        cut: chunks.flatMap(({ tokens }) => tokens),
        gold: new Map(starts),
      };
    });
  });

  const templates = { boundaries: BOUNDARY_TEMPLATES, cuts: CUT_TEMPLATES, dependencies: DEPENDENCY_TEMPLATES };
  const features = new BoundaryFeatures(templates.boundaries, templates.cuts);
  const parser = new DependencyParser(templates.dependencies);
  const boundaries = new SoftmaxLearner(20, 0.3);
  const heads = new SoftmaxLearner(21, 0.1);
  const links = new SoftmaxLearner(19, 0.1);
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    for (const sentence of shuffle(sentences, random)) {
      learnBoundaries(features, boundaries, sentence);
      parser.learn(sentence.chunks, sentence.tree, heads, links);
    }
    progress("Training the parser", epoch, EPOCHS);
  }
  return {
    lexicon,
    templates,
    weights: { boundaries: boundaries.weights, heads: heads.weights, links: links.weights },
  };
}
