import type { Dictionary } from "./dictionary.ts";
import { cheapestPath } from "./lattice.ts";

/** A word as IPADIC sees it. */
export interface Token {
  readonly surface: string;
  /** Width-normalised, so that ｶﾞｽ and ガス have one lemma. */
  readonly lemma: string;
  /** In hiragana, if the dictionary has the word. */
  readonly reading?: string;
  /** The whole part of speech, as in 名詞,固有名詞,人名. */
  readonly tag: string;
  /** Its first level. */
  readonly pos: string;
  /** The conjugated form, such as 連用形, or `*`. */
  readonly form: string;
  /** The conjugation type, such as 特殊・タ, or `*`. */
  readonly type: string;
}

/** The tokens concatenate to `text`, and none spans one of the `cuts`, which are offsets in it. */
export type Tokenizer = (text: string, cuts?: ReadonlySet<number>) => Token[];

export function createTokenizer(dictionary: Dictionary): Tokenizer {
  const known = new Map<number, Omit<Token, "surface">>();

  function describe(word: number, plain: string): Omit<Token, "surface"> {
    const { tag, type, form } = dictionary.wordClass(word);
    const [pos] = tag.split(",");
    if (dictionary.isKnown(word)) {
      const fields = {
        lemma: dictionary.lemma(word, plain),
        reading: dictionary.reading(word, plain),
        tag,
        pos,
        form,
        type,
      };
      known.set(word, fields);
      return fields;
    }
    // IPADIC guesses that any unknown symbol is an action noun.
    const isSymbol = pos !== "記号" && !/[\p{L}\p{N}]/u.test(plain);
    return {
      lemma: plain,
      reading: undefined,
      tag: isSymbol ? "記号,一般" : tag,
      pos: isSymbol ? "記号" : pos,
      form,
      type,
    };
  }

  return (text, cuts) => {
    const { plain, offsets } = simplify(text);
    const tokens: Token[] = [];
    // Like kuromoji itself, search up to each comma or full stop.
    for (const { 0: clause, index } of plain.matchAll(/[^、。]+[、。]?|[、。]/g)) {
      const isCut = (position: number) => cuts?.has(offsets[index + position]) ?? false;
      for (const node of cheapestPath(dictionary, clause, isCut)) {
        const start = index + node.start;
        const end = index + node.end;
        const { lemma, reading, tag, pos, form, type } =
          known.get(node.word) ?? describe(node.word, plain.slice(start, end));
        tokens.push({ surface: text.slice(offsets[start], offsets[end]), lemma, reading, tag, pos, form, type });
      }
    }
    return joinNumerals(tokens, cuts);
  };
}

/**
 * Respells text with one UTF-16 unit per character, as kuromoji loses text after surrogate pairs, and in one width,
 * as the corpora differ in that. `offsets` leads back to the original.
 */
function simplify(text: string): { plain: string; offsets: number[] } {
  let plain = "";
  const offsets: number[] = [];
  for (const { 0: run, 1: ordinary, index } of text.matchAll(/([ぁ-ゖァ-ー一-鿿、。]+(?![\p{M}ﾞﾟ]))|.[\p{M}ﾞﾟ]*/gsu)) {
    plain += ordinary ?? standIn(run);
    while (offsets.length < plain.length)
      offsets.push(index + (ordinary?.length ?? 1) - (plain.length - offsets.length));
  }
  offsets.push(text.length);
  return { plain, offsets };
}

function standIn(character: string): string {
  const folded = character.normalize("NFKC");
  const first = folded.length === 1 ? folded : character[0];
  if (/[\uD800-\uDFFF]/.test(first)) return /\p{sc=Han}/u.test(character) ? "丂" : "〓";
  if (first <= " ") return " ";
  // The dictionary knows punctuation only in full width.
  return /[!-/:-@[-`{-~]/.test(first) ? String.fromCharCode(first.charCodeAt(0) + 0xfee0) : first;
}

/** 二|十|三 and 1|,|000 are one word each. */
function joinNumerals(tokens: readonly Token[], cuts?: ReadonlySet<number>): Token[] {
  const joined: Token[] = [];
  let offset = 0;
  tokens.forEach((token, i) => {
    const last = joined[joined.length - 1];
    const isPoint = /^[，．]$/.test(token.lemma) && tokens[i + 1]?.tag === "名詞,数";
    if (last?.tag === "名詞,数" && (token.tag === "名詞,数" || isPoint) && !cuts?.has(offset)) {
      joined[joined.length - 1] = {
        ...last,
        surface: last.surface + token.surface,
        lemma: last.lemma + token.lemma,
        reading: undefined,
      };
    } else joined.push(token);
    offset += token.surface.length;
  });
  return joined;
}
