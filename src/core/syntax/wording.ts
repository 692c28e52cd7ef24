import { categoryOf, type Lexicon, verbOf } from "./lexicon.ts";
import type { Token } from "./tokenizer.ts";

export type WordClass = "verb" | "adjective" | "copula" | "event noun" | "noun" | "other";

/** The properties of a base phrase that can be read from its own words. */
export interface Wording {
  readonly wordClass: WordClass;
  /** Of its content word, with any suffix that changes the meaning: 研究者 for 研究者が, 逮捕 for 逮捕された. */
  readonly lemma: string;
  /** IPADIC's tag for the content word. */
  readonly tag: string;
  /** What it is counted under as a noun: its lemma, or a class such as 〈人名〉 for names and numbers. */
  readonly noun: string;
  /** What it is counted under as a predicate: 逮捕する for both 逮捕された and the event noun 逮捕. */
  readonly verb: string;
  readonly category: string;
  readonly suffix: string;
  readonly prefix: string;
  /** Holds a noun, if only a nominaliser as in 読むのが. */
  readonly isNominal: boolean;
  /** The particles that end it, joined: には. */
  readonly particle: string;
  /** The lemmas of the auxiliaries and subsidiary verbs after the content word. */
  readonly auxiliaries: readonly string[];
  /** The auxiliaries that move its cases, as in +れる or +せる+れる. Empty when active. */
  readonly voice: string;
  /** How it joins what follows: its last particle, or else its conjugated form. */
  readonly ending: string;
  /** The punctuation after its last word. */
  readonly punctuation: string;
  /** How many quotes and brackets it opens, and closes. */
  readonly opens: number;
  readonly closes: number;
}

const NAME_CLASSES: Readonly<Record<string, readonly [noun: string, category: string]>> = {
  "名詞,固有名詞,人名": ["〈人名〉", "人"],
  "名詞,固有名詞,組織": ["〈組織名〉", "組織名"],
  "名詞,固有名詞,地域": ["〈地名〉", "地名"],
  "名詞,固有名詞,一般": ["〈固有名〉", "固有名"],
};

const TITLES = new Set(["さん", "さま", "様", "ちゃん", "くん", "君", "氏", "たち", "達", "ら", "等", "方々"]);
const DO = new Set(["する", "できる", "出来る", "いたす", "致す", "なさる", "くださる", "下さる", "いただく", "頂く"]);

const VOICES: Readonly<Record<string, string>> = {
  れる: "+れる",
  られる: "+れる",
  せる: "+せる",
  させる: "+せる",
  もらう: "+もらう",
  もらえる: "+もらう",
  いただく: "+もらう",
  頂く: "+もらう",
  いただける: "+もらう",
  頂ける: "+もらう",
  できる: "+できる",
  出来る: "+できる",
};

const isSymbol = ({ pos, tag }: Token) => pos === "記号" && tag !== "記号,アルファベット";
const isNoun = ({ pos, tag }: Token) =>
  (pos === "名詞" && !tag.includes("助動詞語幹")) || tag === "記号,アルファベット";
const isCopula = ({ pos, lemma }: Token) => pos === "助動詞" && ["だ", "です", "らしい"].includes(lemma);

/** `tokens` is not empty. */
export function wordingOf(tokens: readonly Token[], lexicon: Lexicon): Wording {
  const spoken = tokens.filter((token) => !isSymbol(token));
  const words = spoken.length > 0 ? spoken : tokens;
  const first = Math.max(
    words.findIndex(({ pos }) => pos !== "接頭詞"),
    0,
  );

  // The content word ends the opening run of nouns, or is the verb or adjective that stands first.
  let at = first;
  while (at + 1 < words.length && extendsContent(words[at], words[at + 1])) at++;
  const suffix = at > first && words[at].tag.startsWith("名詞,接尾") ? words[at].lemma : "";
  const stem = words[suffix ? at - 1 : at];
  const head = TITLES.has(suffix) ? stem : words[at];
  const lemma = (stem.tag === "名詞,数" ? "〈数〉" : stem.lemma) + (head === stem ? "" : suffix);
  const tail = words.slice(at + 1);

  const auxiliaries = tail.filter(({ pos }) => pos !== "助詞").map((token) => token.lemma);
  const name = NAME_CLASSES[stem.tag];
  const wordClass = classOf(head, tail, verbOf(lexicon, lemma) !== undefined);
  const last = words[words.length - 1];
  const particles = words.slice(
    Math.max(
      words.findLastIndex(({ pos }) => pos !== "助詞"),
      at,
    ) + 1,
  );
  const marks = tokens.slice(tokens.lastIndexOf(last) + 1).filter(({ tag }) => !/括弧|空白/.test(tag));
  return {
    wordClass,
    lemma,
    tag: head.tag,
    noun: name ? name[0] + (head === stem ? "" : suffix) : lemma,
    verb: verbName(wordClass, head, lemma, lexicon),
    category: (head === stem ? name?.[1] : undefined) ?? categoryFor(head, stem, suffix, lexicon),
    suffix,
    prefix: first > 0 ? words[first - 1].lemma : "",
    isNominal: words.some(isNoun),
    particle: particles.map((token) => token.lemma).join(""),
    auxiliaries,
    voice:
      wordClass === "verb" ? auxiliaries.map((word) => (Object.hasOwn(VOICES, word) ? VOICES[word] : "")).join("") : "",
    ending: endingOf(last, last === words[at]),
    punctuation: marks.at(-1)?.lemma.replace("，", "、").slice(0, 1) ?? "",
    opens: tokens.filter(({ tag }) => tag === "記号,括弧開").length,
    closes: tokens.filter(({ tag }) => tag === "記号,括弧閉").length,
  };
}

const extendsContent = (word: Token, next: Token) =>
  isNoun(next) && !next.tag.startsWith("名詞,非自立") && (isNoun(word) || next.tag.startsWith("名詞,接尾"));

function classOf(head: Token, tail: readonly Token[], isDeverbal: boolean): WordClass {
  if (head.pos === "動詞") return "verb";
  if (head.pos === "形容詞") return "adjective";
  if (tail[0]?.pos === "動詞" && DO.has(tail[0].lemma)) return "verb";
  if (/形容(動)?詞語幹/.test(head.tag) && !/^[がをはも]$/.test(tail[0]?.lemma ?? "")) return "adjective";
  if (tail.some(isCopula)) return "copula";
  if (tail.some(({ pos }) => pos === "動詞")) return "verb";
  if (head.tag.endsWith("サ変接続") || (isDeverbal && isNoun(head))) return "event noun";
  return isNoun(head) ? "noun" : "other";
}

function verbName(wordClass: WordClass, head: Token, lemma: string, lexicon: Lexicon): string {
  if (head.pos === "動詞" || head.pos === "形容詞") return lemma;
  const acts = wordClass === "verb" || wordClass === "event noun";
  return acts ? (verbOf(lexicon, lemma) ?? `${lemma}する`) : `${lemma}だ`;
}

function categoryFor(head: Token, stem: Token, suffix: string, lexicon: Lexicon): string {
  if (!isNoun(head)) return "";
  if (stem.tag === "名詞,数") return /^[年月日時]|世紀/.test(suffix) ? "時間" : suffix === "人" ? "人" : "数量";
  if (TITLES.has(suffix) || /^(私|僕|俺|彼|彼女|彼ら|あなた|我々|誰|わたし|みんな)$/.test(head.lemma)) return "人";
  return categoryOf(lexicon, head === stem ? head.lemma : stem.lemma + suffix) ?? "";
}

function endingOf(last: Token, isContent: boolean): string {
  if (last.pos === "助詞") return last.tag === "助詞,接続助詞" ? `〜${last.lemma}` : last.lemma;
  if (last.form === "*") return isContent ? last.pos : last.lemma;
  return last.lemma === "だ" ? `だ・${last.form}` : last.form;
}
