import { stepOf } from "../../../learning/templates.ts";
import type { ParsedPhrase } from "../../../syntax/parse.ts";
import type { SalienceList } from "../../candidates/salience.ts";
import { type Answer, type Pool, SALIENCE_SLOTS } from "../../cascade/trace.ts";
import { inflects } from "../../counts/position.ts";
import { type AttributeTable, either } from "./attribute.ts";
import { lastConjunct } from "./candidate.ts";

/** A predicate and one candidate. `phrase` is absent for an exophor or "none". */
export interface Pair {
  readonly predicate: ParsedPhrase;
  readonly answer: Answer;
  readonly phrase: ParsedPhrase | undefined;
  readonly pool: Pool;
  readonly salience: SalienceList;
  /** The phrase that the predicate's parenthesis stood after. */
  readonly anchor: ParsedPhrase | undefined;
}

const inText =
  <T>(read: (phrase: ParsedPhrase, predicate: ParsedPhrase, pair: Pair) => T) =>
  (pair: Pair) =>
    pair.phrase && read(pair.phrase, pair.predicate, pair);

const inSentence =
  <T>(read: (phrase: ParsedPhrase, predicate: ParsedPhrase) => T) =>
  ({ phrase, predicate, pool }: Pair) =>
    phrase && pool !== "INTER" ? read(phrase, predicate) : undefined;

/** 10 × the arcs up from the candidate + the arcs down to the predicate, each capped at 3. Only D links are counted. */
function pathOf(candidate: ParsedPhrase, predicate: ParsedPhrase): number {
  let from = candidate;
  let to = predicate;
  let up = 0;
  let down = 0;
  while (from !== to) {
    const lower = from.id < to.id ? from : to;
    if (!lower.head || lower.head.id < lower.id) return 33;
    const step = lower.link === "D" ? 1 : 0;
    if (lower === from) {
      from = lower.head;
      up += step;
    } else {
      to = lower.head;
      down += step;
    }
  }
  return 10 * Math.min(up, 3) + Math.min(down, 3);
}

/** The last phrase below their common ancestor, on the predicate's side unless that is the predicate or nothing. */
function forkOf(candidate: ParsedPhrase, predicate: ParsedPhrase): ParsedPhrase | undefined {
  let from = candidate;
  let to = predicate;
  let belowFrom: ParsedPhrase | undefined;
  let belowTo: ParsedPhrase | undefined;
  while (from !== to) {
    const lower = from.id < to.id ? from : to;
    if (!lower.head || lower.head.id < lower.id) return undefined;
    if (lower === from) {
      belowFrom = from;
      from = lower.head;
    } else {
      belowTo = to;
      to = lower.head;
    }
  }
  return belowTo && belowTo !== predicate ? belowTo : belowFrom === candidate ? undefined : belowFrom;
}

function countBetween(one: ParsedPhrase, other: ParsedPhrase, test: (phrase: ParsedPhrase) => boolean): number {
  let count = 0;
  for (let i = Math.min(one.index, other.index) + 1; i < Math.max(one.index, other.index); i++) {
    if (test(one.sentence.phrases[i])) count++;
  }
  return count;
}

const isSubjectLike = ({ ending }: ParsedPhrase) => ending === "は" || ending === "が";

const PATHS = Object.fromEntries(
  [0, 1, 2, 3].flatMap((up) =>
    [0, 1, 2, 3].map((down) => {
      const [ups, downs] = [up, down].map((arcs) => (arcs === 3 ? "3+" : arcs));
      return [
        10 * up + down,
        [
          `{c} is ${ups} up and ${downs} down the tree from {p}`,
          `{c}から{p}へは木を${ups}つ上り${downs}つ下る`,
        ] as const,
      ];
    }),
  ),
);

export const PAIR: AttributeTable<Pair> = {
  type: {
    group: "structure",
    read: ({ phrase, predicate, answer, pool }) => {
      if (!phrase) return answer;
      if (pool === "INTER") return pool;
      if (pool === "INTRA_Z") return phrase.id < predicate.id ? "before" : "after";
      if (phrase.head === predicate) return phrase.link === "D" ? "dependent" : "conjunct";
      return predicate.link === "D" ? "head" : "later conjunct";
    },
    says: {
      dependent: ["{c} depends on {p}", "{c}は{p}に係る"],
      conjunct: ["{c} is coordinated with {p}", "{c}は{p}と並列"],
      head: ["{c} is modified by {p}", "{c}は{p}に修飾される"],
      "later conjunct": ["{c} follows {p} in a coordination", "{c}は{p}の後ろの並列要素"],
      before: ["{c} comes earlier in the sentence", "{c}は同じ文の前方"],
      after: ["{c} comes later in the sentence", "{c}は同じ文の後方"],
      INTER: ["{c} is in an earlier sentence", "{c}は先行文にある"],
      none: ["{case} is left empty", "{case}格は項なし"],
      "*": ["{case} is {v}", "{case}格は{v}"],
    },
  },
  path: {
    group: "structure",
    read: inSentence(pathOf),
    says: {
      ...PATHS,
      0: ["{c} and {p} are in one coordination", "{c}と{p}は同じ並列構造にある"],
      1: ["{c} heads the clause of {p}", "{c}は{p}の節が係る先"],
      10: ["{c} is in the clause of {p}", "{c}は{p}の節の中"],
      11: ["{c} and {p} share a head", "{c}と{p}は係り先が同じ"],
    },
  },
  fork: {
    group: "structure",
    read: inSentence((phrase, predicate) => forkOf(phrase, predicate)?.ending),
    says: ["the clause between them joins with {v}", "間の節は「{v}」でつながる"],
  },
  isShielded: {
    group: "structure",
    read: inText((phrase, predicate) => {
      const top = phrase.sentence === predicate.sentence ? phrase.head : undefined;
      for (let at: ParsedPhrase | undefined = predicate; at; at = at.head && at.head.id > at.id ? at.head : undefined) {
        if (at.dependents.some((each) => each !== phrase && isSubjectLike(each))) return true;
        if (top && at.id >= top.id) break;
      }
      return false;
    }),
    says: either(
      ["another は or が phrase depends on {p} or on a phrase above it", "別の「は・が」の句が{p}かその上位の句に係る"],
      [
        "no other は or が phrase depends on {p} or on the clause above it",
        "{p}やその上位の節に係る別の「は・が」の句がない",
      ],
    ),
  },
  phrases: {
    group: "structure",
    read: inSentence((phrase, predicate) => stepOf(Math.abs(phrase.id - predicate.id), [1, 2, 3, 5, 8, 13])),
    says: {
      1: ["{c} is next to {p}", "{c}は{p}の隣"],
      2: ["{c} is two phrases from {p}", "{c}は{p}から2句"],
      "*": ["{c} is {v} or more phrases from {p}", "{c}は{p}から{v}句以上"],
    },
  },
  sentences: {
    group: "structure",
    read: inText((phrase, predicate, { pool }) =>
      pool === "INTER" ? Math.min(predicate.sentence.turn - phrase.sentence.turn, 3) : -1,
    ),
    says: {
      "-1": ["{c} is in the same sentence", "{c}は同じ文"],
      0: ["{c} is in the same sentence, across a parenthesis", "{c}は括弧を隔てた同じ文"],
      1: ["{c} is one sentence back", "{c}は1文前"],
      2: ["{c} is two sentences back", "{c}は2文前"],
      3: ["{c} is three or more sentences back", "{c}は3文以上前"],
    },
  },
  predicates: {
    group: "structure",
    read: inSentence((phrase, predicate) => Math.min(countBetween(phrase, predicate, inflects), 2)),
    says: {
      0: ["no verb, adjective or copula lies between", "間に用言がない"],
      1: ["one verb, adjective or copula lies between", "間に用言が1つある"],
      2: ["two or more verbs, adjectives or copulas lie between", "間に用言が2つ以上ある"],
    },
  },
  isInterrupted: {
    group: "structure",
    read: inSentence((phrase, predicate) => countBetween(phrase, predicate, isSubjectLike) > 0),
    says: either(
      ["a は or が phrase lies between", "間に「は・が」の句がある"],
      ["no は or が phrase lies between", "間に「は・が」の句がない"],
    ),
  },
  conjunct: {
    group: "structure",
    read: inSentence((phrase, predicate) => {
      const last = lastConjunct(phrase);
      return last !== phrase && last.head === predicate ? last.particle : undefined;
    }),
    says: ["{c} is coordinated with the {v} phrase of {p}", "{c}は{p}の「{v}」の句と並列"],
  },
  quotation: {
    group: "structure",
    read: inText((phrase, predicate) => (phrase.isQuoted === predicate.isQuoted ? undefined : phrase.isQuoted)),
    says: either(
      ["{c} is in quotes and {p} is not", "{c}だけが鉤括弧の中"],
      ["{p} is in quotes and {c} is not", "{p}だけが鉤括弧の中"],
    ),
  },
  isAnchor: {
    group: "structure",
    read: inText((phrase, _predicate, { anchor }) => anchor && phrase === anchor),
    says: either(
      ["the parenthesis follows {c}", "括弧は{c}の直後"],
      ["the parenthesis does not follow {c}", "括弧は{c}の直後ではない"],
    ),
  },
  sameCategory: {
    group: "fit",
    read: inText((phrase, predicate) =>
      predicate.category
        ? phrase.lemma === predicate.lemma
          ? "word"
          : phrase.category === predicate.category
        : undefined,
    ),
    says: {
      word: ["{c} is the same word as {p}", "{c}は{p}と同じ語"],
      ...either(
        ["{c} is of the same category as {p}", "{c}は{p}と同じカテゴリ"],
        ["{c} is not known to share the category of {p}", "{c}は{p}と同じカテゴリとは分からない"],
      ),
    },
  },
  salienceSlot: {
    group: "salience",
    read: inText((phrase, _predicate, { salience }) => SALIENCE_SLOTS[salience.indexOf(phrase)] ?? ""),
    says: {
      は: ["{c} is the current topic (は)", "{c}は現在の主題（は）"],
      "*": ["{c} holds {v} in the salience list", "{c}は顕現性リストの「{v}」"],
      "": ["{c} is not in the salience list", "{c}は顕現性リストにない"],
    },
  },
  salienceRank: {
    group: "salience",
    read: inText((phrase, _predicate, { salience }) =>
      salience.includes(phrase) ? salience.filter(Boolean).indexOf(phrase) + 1 : undefined,
    ),
    says: ["{c} is number {v} in the salience list", "{c}は顕現性リストの{v}位"],
  },
};
