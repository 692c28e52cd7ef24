import type { ParsedPhrase } from "../../../syntax/parse.ts";
import type { Counted } from "../../counts/knowledge.ts";
import { type AttributeTable, either, orEmpty } from "./attribute.ts";
import { classSayings, placeOf, placeSayings } from "./predicate.ts";

/** A candidate in the text. The exophors and "none" have none of these attributes. */
export interface Noun {
  readonly phrase: ParsedPhrase;
  /** How many times its lemma came earlier in the document. */
  readonly repeats: number;
  readonly counted: Counted;
}

const PRONOUNS: readonly (readonly [string, RegExp])[] = [
  ["first", /^(私|わたし|わたくし|僕|ぼく|俺|我々|われわれ|当社|弊社|当店|当院)$/],
  ["second", /^(あなた|貴方|君|きみ|お前|皆様|皆さん|みなさん|客)$/],
  ["third", /^(彼|彼女|彼ら)$/],
  ["demonstrative", /^[こそあ](れ|こ|ちら|れら)$/],
];

/** A conjunct takes its particle from the last one: 本 is marked by を in 本と雑誌を. */
export function lastConjunct(phrase: ParsedPhrase): ParsedPhrase {
  let last = phrase;
  while (last.head && last.head.id > last.id && (last.link === "P" || last.link === "A")) last = last.head;
  return last;
}

export const CANDIDATE: AttributeTable<Noun> = {
  lemma: { group: "candidate", read: ({ phrase }) => phrase.lemma, says: ["the noun is {v}", "名詞は「{v}」"] },
  tag: {
    group: "candidate",
    read: ({ phrase }) => phrase.tag,
    says: {
      "名詞,固有名詞,人名": ["{c} is tagged as a person's name", "{c}の品詞は人名"],
      "名詞,固有名詞,組織": ["{c} is tagged as an organisation's name", "{c}の品詞は組織名"],
      "名詞,固有名詞,地域": ["{c} is tagged as a place name", "{c}の品詞は地名"],
      "名詞,一般": ["{c} is tagged as a common noun", "{c}の品詞は普通名詞"],
      "名詞,サ変接続": ["{c} is an action noun", "{c}はサ変名詞"],
      "名詞,代名詞,一般": ["{c} is a pronoun", "{c}は代名詞"],
      "*": ["{c} is tagged {v}", "{c}の品詞は{v}"],
    },
  },
  wordClass: { group: "candidate", read: ({ phrase }) => phrase.wordClass, says: classSayings("{c} is", "{c}は") },
  particle: {
    group: "candidate",
    read: ({ phrase }) => phrase.particle,
    says: orEmpty(["{c} is marked by {v}", "{c}に「{v}」が付く"], ["{c} has no particle", "{c}に助詞がない"]),
  },
  joint: {
    group: "candidate",
    read: ({ phrase }) => (phrase.particle || phrase.ending) + phrase.punctuation,
    says: { 名詞: ["{c} is a bare noun", "{c}は裸の名詞"], "*": ["{c} ends in {v}", "{c}の末尾は「{v}」"] },
  },
  category: {
    group: "candidate",
    read: ({ phrase }) => phrase.category,
    says: orEmpty(
      ["{c} is of the category {v}", "{c}のカテゴリは{v}"],
      ["{c} is of no known category", "{c}のカテゴリは不明"],
    ),
  },
  isAnimate: {
    group: "candidate",
    read: ({ phrase }) => /^(人|動物|組織名|組織・団体)$/.test(phrase.category),
    says: either(
      ["{c} is animate or an organisation", "{c}は有生物か組織"],
      ["{c} is not known to be animate", "{c}は有生物とは分からない"],
    ),
  },
  pronoun: {
    group: "candidate",
    read: ({ phrase }) => PRONOUNS.find(([, words]) => words.test(phrase.lemma))?.[0],
    says: {
      first: ["{c} is first person", "{c}は一人称"],
      second: ["{c} is second person or 客", "{c}は二人称か「客」"],
      third: ["{c} is a third-person pronoun", "{c}は三人称代名詞"],
      demonstrative: ["{c} is a demonstrative", "{c}は指示詞"],
    },
  },
  place: { group: "candidate", read: ({ phrase }) => placeOf(phrase), says: placeSayings("{c}") },
  opens: {
    group: "candidate",
    read: ({ phrase: { sentence, index } }) => {
      if (sentence.parenthesis) return "parenthesis";
      const isFirst = sentence.phrases.findIndex(({ particle }) => particle !== "" && particle !== "の") === index;
      return `${isFirst ? "opens" : "within"} ${sentence.turn === 0 ? "first" : "later"}`;
    },
    says: {
      parenthesis: ["{c} is in a parenthesis", "{c}は括弧の中"],
      "opens first": ["{c} has the first particle of the text, の aside", "{c}は「の」以外の助詞が付く文章の最初の句"],
      "opens later": [
        "{c} has the first particle of its sentence, の aside",
        "{c}は「の」以外の助詞が付く文の最初の句",
      ],
      "within first": ["{c} is in the first sentence", "{c}は第1文"],
      "within later": ["{c} is past the first sentence", "{c}は第2文以降"],
    },
  },
  isQuoted: {
    group: "candidate",
    read: ({ phrase }) => phrase.isQuoted,
    says: either(["{c} is in quotes", "{c}は鉤括弧の中"], ["{c} is not in quotes", "{c}は鉤括弧の外"]),
  },
  headEnding: {
    group: "structure",
    read: ({ phrase: { head } }) => (head ? (head.head ? head.ending + head.punctuation : "main") : ""),
    says: {
      main: ["{c} depends on the main predicate", "{c}は主節の述語に係る"],
      "": ["{c} ends its sentence", "{c}は文末"],
      "*": ["{c} depends on a phrase that ends in {v}", "{c}の係り先の末尾は「{v}」"],
    },
  },
  headVerb: {
    group: "structure",
    read: ({ phrase }) => phrase.head?.verb,
    says: ["{c} depends on {v}", "{c}は「{v}」に係る"],
  },
  lastCharacter: {
    group: "candidate",
    read: ({ phrase }) => phrase.lemma.at(-1),
    says: ["the noun ends in {v}", "名詞の最後の字は「{v}」"],
  },
  modifier: {
    group: "structure",
    read: ({ phrase }) => phrase.dependents.at(-1)?.ending ?? "",
    says: orEmpty(
      ["{c} has a modifier that ends in {v}", "{c}の修飾語の末尾は「{v}」"],
      ["{c} has no modifier", "{c}に修飾語がない"],
    ),
  },
  repeats: {
    group: "salience",
    read: ({ repeats }) => Math.min(repeats, 2),
    says: {
      0: ["{c} has not come before", "{c}は初出の語"],
      1: ["{c} came once before", "{c}は2度目の語"],
      2: ["{c} came twice or more before", "{c}は3度目以降の語"],
    },
  },
};
