import { isInCompound, type Parse, type ParsedPhrase } from "../../../syntax/parse.ts";
import { lightVerbNoun, senseArgument } from "../../counts/position.ts";
import { type AttributeTable, either, orEmpty } from "./attribute.ts";

export interface InDocument {
  readonly phrase: ParsedPhrase;
  readonly parse: Parse;
  /** From `readRegisters`. */
  readonly register: number;
}

export function placeOf(phrase: ParsedPhrase): string {
  const { head, link, opensBunsetsu } = phrase;
  if (!head) return "final";
  if (isInCompound(phrase)) return opensBunsetsu ? "opens compound" : "in compound";
  if (link !== "D") return link === "A" ? "apposed" : "coordinated";
  return head.wordClass === "verb" || head.wordClass === "adjective" ? "adverbial" : "adnominal";
}

export const placeSayings = (who: string) =>
  ({
    final: [`${who} ends its sentence`, `${who}は文末`],
    "opens compound": [`${who} opens a compound`, `${who}は複合語の先頭`],
    "in compound": [`${who} is inside a compound`, `${who}は複合語の途中`],
    apposed: [`${who} is in apposition`, `${who}は同格`],
    coordinated: [`${who} is coordinated`, `${who}は並列`],
    adverbial: [`${who} depends on a verb or an adjective`, `${who}は動詞か形容詞に係る`],
    adnominal: [`${who} depends on a noun, a copula or the like`, `${who}は名詞や名詞述語などに係る`],
  }) as const;

export const classSayings = (en: string, ja: string) =>
  ({
    verb: [`${en} a verb`, `${ja}動詞`],
    adjective: [`${en} an adjective`, `${ja}形容詞`],
    copula: [`${en} a noun with a copula`, `${ja}名詞述語`],
    "event noun": [`${en} an event noun`, `${ja}事態性名詞`],
    noun: [`${en} a noun`, `${ja}名詞`],
    other: [`${en} an adverb or the like`, `${ja}副詞など`],
    "": [`${en} nothing`, `${ja}なし`],
  }) as const;

const OVERT = ["は", "が", "を", "に", "も", "と", "の"];

export const PREDICATE: AttributeTable<InDocument> = {
  lemma: {
    group: "predicate",
    read: ({ phrase }) => phrase.verb,
    says: ["the predicate is {v}", "述語は「{v}」"],
  },
  wordClass: { group: "predicate", read: ({ phrase }) => phrase.wordClass, says: classSayings("{p} is", "{p}は") },
  voice: {
    group: "predicate",
    read: ({ phrase }) => phrase.voice,
    says: {
      "": ["{p} is unmarked for voice", "{p}に態の標識がない"],
      "+れる": ["{p} is passive in form", "{p}は受身の形"],
      "+せる": ["{p} is causative", "{p}は使役"],
      "+もらう": ["{p} is a favour received", "{p}は受益"],
      "+できる": ["{p} is potential", "{p}は可能"],
      "*": ["{p} has the voice {v}", "{p}の態は{v}"],
    },
  },
  auxiliaries: {
    group: "predicate",
    read: ({ phrase }) => phrase.auxiliaries.join("・"),
    says: orEmpty(["{p} has the auxiliaries {v}", "{p}に{v}が付く"], ["{p} has no auxiliary", "{p}に助動詞がない"]),
  },
  ending: {
    group: "predicate",
    read: ({ phrase }) => phrase.ending + phrase.punctuation,
    says: ["{p} ends in {v}", "{p}の末尾は「{v}」"],
  },
  place: { group: "predicate", read: ({ phrase }) => placeOf(phrase), says: placeSayings("{p}") },
  category: {
    group: "predicate",
    read: ({ phrase }) => phrase.category || undefined,
    says: ["{p} is of the category {v}", "{p}のカテゴリは{v}"],
  },
  headClass: {
    group: "predicate",
    read: ({ phrase }) => phrase.head?.wordClass ?? "",
    says: classSayings("{p} depends on", "{p}の係り先は"),
  },
  headLemma: {
    group: "predicate",
    read: ({ phrase }) => phrase.head?.lemma,
    says: ["{p} depends on {v}", "{p}は「{v}」に係る"],
  },
  headCategory: {
    group: "predicate",
    read: ({ phrase }) => phrase.head?.category || undefined,
    says: ["{p} depends on a noun of the category {v}", "{p}の係り先のカテゴリは{v}"],
  },
  lastCharacter: {
    group: "predicate",
    read: ({ phrase }) => phrase.lemma.at(-1),
    says: ["the predicate ends in {v}", "述語の最後の字は「{v}」"],
  },
  tag: { group: "predicate", read: ({ phrase }) => phrase.tag, says: ["{p} is tagged {v}", "{p}の品詞は{v}"] },
  modifier: {
    group: "predicate",
    read: ({ phrase }) => {
      const last = phrase.dependents.at(-1);
      return last ? last.particle || last.ending : "";
    },
    says: orEmpty(
      ["the last dependent of {p} ends in {v}", "{p}の直前の要素の末尾は「{v}」"],
      ["nothing depends on {p}", "{p}に係る句がない"],
    ),
  },
  overt: {
    group: "predicate",
    read: ({ phrase }) =>
      OVERT.filter((particle) => phrase.dependents.some(({ ending }) => ending === particle)).join("・"),
    says: orEmpty(
      ["{p} has dependents in {v}", "{p}に「{v}」の句が係る"],
      [`{p} has no dependent in ${OVERT.join("・")}`, `{p}に「${OVERT.join("・")}」の句が係らない`],
    ),
  },
  topic: {
    group: "salience",
    read: ({ phrase }) => {
      const topic = phrase.sentence.phrases.findLast(({ ending, index }) => index < phrase.index && ending === "は");
      return topic ? (topic.particle === "は" || topic.particle === "とは" ? "plain" : "oblique") : "none";
    },
    says: {
      plain: ["the sentence has a topic before {p}", "{p}の前に文の主題がある"],
      oblique: ["the sentence has an oblique topic such as には", "文に「には」などの主題がある"],
      none: ["the sentence has no topic before {p}", "{p}の前に文の主題がない"],
    },
  },
  sentence: {
    group: "predicate",
    read: ({ phrase: { sentence } }) =>
      sentence.parenthesis ? "parenthesis" : sentence.turn === 0 ? "first" : "later",
    says: {
      parenthesis: ["{p} is in a parenthesis", "{p}は括弧の中"],
      first: ["{p} is in the first sentence", "{p}は第1文"],
      later: ["{p} is past the first sentence", "{p}は第2文以降"],
    },
  },
  isQuoted: {
    group: "predicate",
    read: ({ phrase }) => phrase.isQuoted,
    says: either(["{p} is in quotes", "{p}は鉤括弧の中"], ["{p} is not in quotes", "{p}は鉤括弧の外"]),
  },
  copula: {
    group: "copula",
    read: ({ phrase }) =>
      phrase.wordClass === "copula" || (!phrase.head && phrase.wordClass === "noun") ? phrase.category : undefined,
    says: orEmpty(
      ["{p} is a predicate noun of the category {v}", "{p}はカテゴリ{v}の名詞述語"],
      ["{p} is a predicate noun", "{p}は名詞述語"],
    ),
  },
  isCopula: {
    group: "copula",
    read: ({ phrase }) => phrase.wordClass === "copula" || (!phrase.head && phrase.wordClass === "noun") || undefined,
    says: ["{p} is a predicate noun", "{p}は名詞述語"],
  },
  lightVerbNoun: {
    group: "lightVerb",
    read: ({ phrase }) => lightVerbNoun(phrase)?.verb,
    says: ["{p} is a light verb that means {v}", "{p}は「{v}」を表す機能動詞"],
  },
  lightVerb: {
    group: "lightVerb",
    read: ({ phrase }) => (phrase.head && lightVerbNoun(phrase.head) === phrase ? phrase.head.voice : undefined),
    says: ["{p} is the noun of a light verb", "{p}は機能動詞を伴う名詞"],
  },
  sense: {
    group: "sense",
    read: ({ phrase }) => {
      const argument = senseArgument(phrase, "ガ");
      return argument && `${argument.category || argument.noun}${argument.ending}${phrase.verb}`;
    },
    says: ["{p} is used as in {v}", "{p}は「{v}」の用法"],
  },
};
