import { argmax, Rows, type Weights } from "../learning/rows.ts";
import { type SoftmaxLearner, scoreRows } from "../learning/softmax.ts";
import { Hasher, Scope, type Template, templatesOf } from "../learning/templates.ts";
import type { Token } from "./tokenizer.ts";

/** What may begin between two tokens. */
export const BOUNDARIES = ["nothing", "phrase", "bunsetsu"] as const;
export type Boundary = (typeof BOUNDARIES)[number];

function script(character = ""): string {
  if (character < "ぁ") return "latin";
  if (character <= "ゖ") return "hiragana";
  return character >= "ァ" && character <= "ー" ? "katakana" : "kanji";
}

const TOKEN = new Scope<Token | undefined>({
  lemma: (token) => token?.lemma ?? "",
  tag: (token) => token?.tag ?? "",
  pos: (token) => token?.pos ?? "",
  form: (token) => token?.form ?? "",
  shape: (token) => (token ? `${script(token.lemma[0])} ${Math.min(token.surface.length, 4)}` : ""),
  lastCharacter: (token) => token?.lemma.at(-1) ?? "",
});

/** A place inside a token, where the corpora may cut what IPADIC joins: 株式|会社, と|いう. */
const INSIDE = new Scope<{ readonly word: string; readonly at: number }>({
  left: ({ word, at }) => word.slice(0, at),
  right: ({ word, at }) => word.slice(at),
  leftCharacter: ({ word, at }) => word[at - 1],
  rightCharacter: ({ word, at }) => word[at],
  leftPair: ({ word, at }) => word.slice(Math.max(at - 2, 0), at),
  rightPair: ({ word, at }) => word.slice(at, at + 2),
  lengths: ({ word, at }) => 10 * Math.min(at, 6) + Math.min(word.length - at, 6),
  scripts: ({ word, at }) => `${script(word[at - 1])} ${script(word[at])}`,
});

const ROLES = ["earlier", "before", "after", "later"];
const COLUMNS = [...ROLES.flatMap((role) => TOKEN.columns(role)), ...INSIDE.columns("inside")];

export const BOUNDARY_TEMPLATES = templatesOf(`
  before.tag, after.tag, before.lemma before.tag, after.lemma after.tag, before.tag after.tag
  before.lemma after.tag, before.tag after.lemma, before.lemma after.lemma, before.form after.lemma
  before.form before.pos after.tag, earlier.tag before.tag after.tag, before.tag after.tag later.tag
  earlier.lemma before.lemma after.tag, earlier.tag before.lemma after.lemma, before.lemma after.lemma later.lemma
  before.tag after.lemma later.tag, before.pos after.lemma later.lemma, earlier.tag before.lemma after.tag
  before.shape after.shape before.pos after.pos, before.shape before.tag after.tag, before.tag after.tag after.shape
  before.lastCharacter after.tag, before.tag after.lastCharacter, earlier.shape before.lemma after.shape
  before.shape after.lemma later.shape`);

/** In these templates, `after` is the token that would be cut. */
export const CUT_TEMPLATES = templatesOf(`
  inside.left inside.right, inside.left after.pos, inside.right after.pos, inside.lengths inside.scripts after.tag
  inside.leftCharacter inside.rightCharacter, inside.leftPair inside.scripts, inside.rightPair inside.scripts
  inside.leftPair inside.rightPair, inside.left inside.right later.tag, inside.left inside.right before.tag
  inside.rightCharacter inside.lengths, inside.leftCharacter inside.lengths`);

/** Builds the feature rows for each possible boundary of a base phrase or bunsetsu, for scoring and for training. */
export class BoundaryFeatures {
  private readonly between: Hasher;
  private readonly inside: Hasher;
  private readonly codes = new Int32Array(COLUMNS.length);
  private readonly rows = new Rows();

  constructor(between: readonly Template[], inside: readonly Template[]) {
    this.between = new Hasher(between, COLUMNS);
    this.inside = new Hasher(inside, COLUMNS);
  }

  /** Each place inside a token, with a row for leaving it whole and a row for cutting it. */
  eachInside(tokens: readonly Token[], visit: (offset: number, rows: Rows) => void): void {
    this.eachToken(tokens, (offset, { surface, tag }) => {
      if (surface.length < 2 || tag === "名詞,数" || !/^[ぁ-ゖァ-ー一-鿿々]+$/.test(surface)) return;
      for (let at = 1; at < surface.length; at++) {
        INSIDE.write({ word: surface, at }, this.codes, ROLES.length * TOKEN.width);
        visit(offset + at, this.choices(this.inside, 2));
      }
    });
  }

  /** Each place between two tokens, with a row for each of `BOUNDARIES`. */
  eachBetween(tokens: readonly Token[], visit: (offset: number, rows: Rows) => void): void {
    this.eachToken(tokens, (offset) => offset > 0 && visit(offset, this.choices(this.between, BOUNDARIES.length)));
  }

  private eachToken(tokens: readonly Token[], visit: (offset: number, token: Token) => void): void {
    const { codes } = this;
    const last = (ROLES.length - 1) * TOKEN.width;
    const slide = (token: Token | undefined) => {
      for (let i = 0; i < last; i++) codes[i] = codes[i + TOKEN.width];
      TOKEN.write(token, codes, last);
    };
    for (const token of [undefined, undefined, tokens[0]]) slide(token);
    let offset = 0;
    tokens.forEach((token, i) => {
      slide(tokens[i + 1]);
      visit(offset, token);
      offset += token.surface.length;
    });
  }

  private choices(hasher: Hasher, count: number): Rows {
    hasher.emit(this.codes, this.rows.clear());
    return this.rows.endInLanes(count);
  }
}

/** Where a token should be cut. */
export function findCuts(features: BoundaryFeatures, weights: Weights, tokens: readonly Token[]): number[] {
  const cuts: number[] = [];
  features.eachInside(tokens, (offset, rows) => argmax(scoreRows(weights, rows)) === 1 && cuts.push(offset));
  return cuts;
}

/** What begins at each token's offset. */
export function findBoundaries(features: BoundaryFeatures, weights: Weights, tokens: readonly Token[]) {
  const found = new Map<number, Boundary>();
  features.eachBetween(tokens, (offset, rows) => found.set(offset, BOUNDARIES[argmax(scoreRows(weights, rows))]));
  let offset = 0;
  tokens.forEach(({ surface }, i) => {
    if (i >= 2 && followsSpeech(tokens[i - 2], tokens[i - 1], tokens[i])) found.set(offset, "bunsetsu");
    offset += surface.length;
  });
  return found;
}

/** 太郎 in 「帰ろう」太郎は言った. The corpora have hardly any fiction to learn this from. */
const followsSpeech = (last: Token, quote: Token, { tag, lemma }: Token) =>
  quote.lemma === "」" &&
  last.pos !== "名詞" &&
  /^(?:名詞(?!,接尾|,非自立)|動詞,自立|形容詞,自立|副詞|連体詞|接続詞|感動詞|接頭詞|記号,括弧開)/.test(tag) &&
  lemma !== "する";

/** `whole` is the sentence tokenized freely, and `cut` is the same sentence tokenized at the `gold` boundaries. */
export function learnBoundaries(
  features: BoundaryFeatures,
  learner: SoftmaxLearner,
  { whole, cut, gold }: { whole: readonly Token[]; cut: readonly Token[]; gold: ReadonlyMap<number, Boundary> },
): void {
  features.eachInside(whole, (offset, rows) => learner.learn(rows, (row) => row === Number(gold.has(offset))));
  features.eachBetween(cut, (offset, rows) =>
    learner.learn(rows, (row) => BOUNDARIES[row] === (gold.get(offset) ?? "nothing")),
  );
}
