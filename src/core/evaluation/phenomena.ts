import { inflects, lightVerbNoun } from "../analysis/counts/position.ts";
import type { ParsedPhrase } from "../syntax/parse.ts";

/** A slot on gold's tree, so that it gets the same tags whichever run answered it. */
export interface Construction {
  readonly predicate: ParsedPhrase;
  /** Gold's nearest mention, if it is in the text and no dependency links it to the predicate. */
  readonly omitted?: ParsedPhrase;
  /** The は phrase in force at the predicate, unless that is a mention of gold's answer. */
  readonly otherTopic?: ParsedPhrase;
  /** The answer is an error here, and gold has it in another case of this predicate. */
  readonly answerFitsOtherCase: boolean;
  /** The lemmas of the predicates that the model was trained on, if they are known. */
  readonly seen?: ReadonlySet<string>;
}

/** Basic verbs whose senses take different nouns: 箱に詰める, 論点を詰める (the paper's 6.3). */
const MANY_SENSES = new Set(
  `上がる あがる 上げる あげる 当たる あたる 当てる 合う 入る 入れる 受ける 打つ 置く おく 落ちる 落とす 掛かる かかる
  掛ける かける 切る 出す 出る 立つ たつ 立てる 付く つく 付ける つける 詰める 通す 通る 取る とる 抜く 乗る 張る 引く
  回す 回る 見る みる 持つ もつ`.split(/\s+/),
);

const isConjunct = ({ link }: ParsedPhrase) => link === "P" || link === "I";

const RULES = {
  copula: ({ predicate }) => predicate.wordClass === "copula",
  "light-verb": ({ predicate }) => lightVerbNoun(predicate) !== undefined,
  "many-senses": ({ predicate }) => predicate.wordClass === "verb" && MANY_SENSES.has(predicate.verb),
  voice: ({ predicate }) => /れる|せる/.test(predicate.voice),
  "relative-clause": ({ predicate }) =>
    inflects(predicate) &&
    predicate.link === "D" &&
    predicate.head?.isNominal === true &&
    /基本形|体言接続/.test(predicate.ending),
  coordination: ({ predicate }) => isConjunct(predicate) || predicate.dependents.some(isConjunct),
  quotation: ({ predicate }) => predicate.isQuoted || (inflects(predicate) && /^(と|って)$/.test(predicate.ending)),
  "topic-shift": ({ omitted, otherTopic }) => Boolean(omitted && otherTopic && omitted.id < otherTopic.id),
  "wrong-case": ({ answerFitsOtherCase }) => answerFitsOtherCase,
  unseen: ({ predicate, seen }) => seen !== undefined && seen.size > 0 && !seen.has(predicate.lemma),
} satisfies Record<string, (construction: Construction) => boolean>;

export type Phenomenon = keyof typeof RULES;
export const PHENOMENA = Object.keys(RULES) as Phenomenon[];

export const phenomenaOf = (construction: Construction) => PHENOMENA.filter((name) => RULES[name](construction));
