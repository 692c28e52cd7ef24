import { CASES } from "../../../document/relation.ts";
import { stepOf } from "../../../learning/templates.ts";
import type { ParsedPhrase } from "../../../syntax/parse.ts";
import type { Answer } from "../../cascade/trace.ts";
import type { Source } from "../../counts/knowledge.ts";
import type { Group } from "../groups.ts";
import type { History, Use } from "../history.ts";
import type { Attribute, AttributeTable, Saying } from "./attribute.ts";
import { bitsOf, either } from "./attribute.ts";
import type { OpenSlot } from "./slot.ts";

/** Predicates near the one being filled, which tend to share its arguments. */
export interface Neighbours {
  /** The nearest above it in the tree, and the last that depends on it. */
  readonly above?: ParsedPhrase;
  readonly below?: ParsedPhrase;
  /** The last verb or adjective before it, and the first after it. */
  readonly previous?: ParsedPhrase;
  readonly next?: ParsedPhrase;
  /** The main predicate of the sentence before. */
  readonly lastMain?: ParsedPhrase;
  /** The main predicate of its own sentence. */
  readonly main?: ParsedPhrase;
  /** A predicate that it is coordinated with. */
  readonly conjunct?: ParsedPhrase;
  /** The last predicate with the same verb. */
  readonly twin?: ParsedPhrase;
}

/** One measure of a position against each position that a candidate's chain already fills. */
interface Spread {
  readonly max: number;
  readonly min: number;
  readonly mean: number;
  readonly nearest: string;
  readonly furthest: string;
}

/** A slot, one candidate and a history. As with `Filling`, each attribute's value must fit a byte. */
export interface HistoryFeatures {
  readonly slot: OpenSlot;
  readonly filler: Answer;
  readonly history: History;
  readonly neighbours: Neighbours;
  readonly spreads: Partial<Record<"coref" | Source | "lightVerb" | "sense", Spread>>;
}

function spreadOf(
  position: string | undefined,
  uses: readonly Use[],
  measure: (a: string, b: string) => number | undefined,
) {
  if (position === undefined) return undefined;
  const spread = { max: -Infinity, min: Infinity, mean: 0, nearest: "", furthest: "" };
  let count = 0;
  for (const { position: other } of uses) {
    const value = measure(position, other);
    if (value === undefined) continue;
    spread.mean += (value - spread.mean) / ++count;
    if (value > spread.max) spread.nearest = other;
    if (value < spread.min) spread.furthest = other;
    spread.max = Math.max(spread.max, value);
    spread.min = Math.min(spread.min, value);
  }
  return count > 0 ? spread : undefined;
}

export function historyFeaturesOf(
  slot: OpenSlot,
  filler: Answer,
  history: History,
  neighbours: Neighbours,
): HistoryFeatures {
  const uses = typeof filler === "string" || !slot.profile ? [] : history.recentUses(filler, slot.predicate);
  if (uses.length === 0) return { slot, filler, history, neighbours, spreads: {} };
  const { reference, general } = slot.knowledge.tables;
  const inGeneral = (a: string, b: string) => general.similarity(a, b);
  const spreads = {
    coref: spreadOf(slot.position, uses, (a, b) => reference.chainPmi(a, b)),
    reference: spreadOf(slot.position, uses, (a, b) => reference.similarity(a, b)),
    general: spreadOf(slot.position, uses, inGeneral),
    lightVerb: spreadOf(slot.lightVerb?.position, uses, inGeneral),
    sense: spreadOf(slot.sense?.position, uses, inGeneral),
  };
  return { slot, filler, history, neighbours, spreads };
}

type Statistic = "max" | "min" | "mean";

const QUALIFIERS: Readonly<Record<Statistic, Saying>> = {
  max: ["{other}, the nearest position that {c} has filled,", "{c}が埋めた項位置で最も近い{other}"],
  min: ["{other}, the furthest position that {c} has filled,", "{c}が埋めた項位置で最も遠い{other}"],
  mean: ["on average, a position that {c} has filled, such as {other},", "{c}が埋めた項位置（{other}など）は平均して"],
};

function similarity(
  group: Group,
  measure: keyof HistoryFeatures["spreads"],
  statistic: Statistic,
): Attribute<HistoryFeatures> {
  const [en, subject] = QUALIFIERS[statistic];
  const ja = statistic === "mean" ? subject : `${subject}は`;
  const isPmi = measure === "coref";
  return {
    group,
    read: ({ spreads }) => {
      const value = spreads[measure]?.[statistic];
      return value === undefined || isPmi ? bitsOf(value) : stepOf(100 * value, [3, 7, 12, 20, 30, 45, 80]);
    },
    says: isPmi
      ? [`${en} shares chains with {position} at PMI {v}`, `${ja}{position}と共参照連鎖を共有する（PMI {v}）`]
      : {
          0: [`${en} is unlike {position}`, `${ja}{position}に似ていない`],
          "*": [`${en} resembles {position} by {v}% or more`, `${ja}{position}と{v}%以上似ている`],
        },
    compares: ({ slot, spreads }) => {
      const narrowed = measure === "lightVerb" || measure === "sense" ? slot[measure]?.position : undefined;
      const other = spreads[measure]?.[statistic === "min" ? "furthest" : "nearest"] ?? "";
      return {
        source: isPmi || measure === "reference" ? "reference" : "general",
        positions: [narrowed ?? slot.position, other],
      };
    },
  };
}

/** The place in `CASES` of the case that the candidate has with another predicate. */
function sharing(
  pick: (features: HistoryFeatures) => ParsedPhrase | undefined,
  [en, ja]: Saying,
): Attribute<HistoryFeatures> {
  return {
    group: "sharing",
    read: (subject) => {
      const other = pick(subject);
      const { slot, filler, history } = subject;
      if (!other || filler === "none") return undefined;
      const name = history.caseWith(other.id, filler, { predicate: slot.predicate.id, case: slot.case });
      return name && CASES.indexOf(name);
    },
    says: Object.fromEntries(
      CASES.map((name, i) => [i, [`{c} was read as ${name} of ${en}`, `{c}は${ja}の${name}格と判定済み`] as const]),
    ),
  };
}

const chainLength = ({ filler, history, slot }: HistoryFeatures) =>
  typeof filler === "string" ? undefined : history.chainLength(filler, slot.predicate);

export const HISTORY: AttributeTable<HistoryFeatures> = {
  chainLength: {
    group: "chainLength",
    read: (subject) => {
      const length = chainLength(subject);
      return length && stepOf(length, [1, 2, 3, 5]);
    },
    says: {
      0: ["{c} was not read as an argument within an earlier sentence", "{c}は先行文で文内の項と判定されていない"],
      1: ["{c} was read as an argument once within earlier sentences", "{c}は先行文で1度、文内の項と判定済み"],
      2: ["{c} was read as an argument twice within earlier sentences", "{c}は先行文で2度、文内の項と判定済み"],
      "*": [
        "{c} was read as an argument {v} or more times within earlier sentences",
        "{c}は先行文で{v}度以上、文内の項と判定済み",
      ],
    },
  },
  used: {
    group: "used",
    read: (subject) => {
      const length = chainLength(subject);
      return length === undefined ? undefined : length > 0;
    },
    says: either(
      ["{c} was read as an argument within an earlier sentence", "{c}は先行文で文内の項と判定済み"],
      ["{c} was not read as an argument within an earlier sentence", "{c}は先行文で文内の項と判定されていない"],
    ),
  },
  corefMax: similarity("simCoref", "coref", "max"),
  corefMin: similarity("simCoref", "coref", "min"),
  corefMean: similarity("simCoref", "coref", "mean"),
  referenceMax: similarity("simReference", "reference", "max"),
  referenceMin: similarity("simReference", "reference", "min"),
  referenceMean: similarity("simReference", "reference", "mean"),
  generalMax: similarity("simGeneral", "general", "max"),
  generalMin: similarity("simGeneral", "general", "min"),
  generalMean: similarity("simGeneral", "general", "mean"),
  lightVerbMax: similarity("lightVerb", "lightVerb", "max"),
  senseMax: similarity("sense", "sense", "max"),
  own: sharing(({ slot }) => slot.predicate, ["{p} already", "すでに{p}"]),
  above: sharing(({ neighbours }) => neighbours.above, ["the predicate above {p}", "{p}の上位の述語"]),
  below: sharing(({ neighbours }) => neighbours.below, ["a predicate that depends on {p}", "{p}に係る述語"]),
  previous: sharing(({ neighbours }) => neighbours.previous, ["the predicate before {p}", "{p}の直前の述語"]),
  next: sharing(({ neighbours }) => neighbours.next, ["the predicate after {p}", "{p}の直後の述語"]),
  lastMain: sharing(({ neighbours }) => neighbours.lastMain, ["the last sentence's main predicate", "直前の文の主節"]),
  main: sharing(({ neighbours }) => neighbours.main, ["the main predicate", "主節の述語"]),
  conjunct: sharing(({ neighbours }) => neighbours.conjunct, ["a predicate coordinated with {p}", "{p}と並列の述語"]),
  twin: sharing(({ neighbours }) => neighbours.twin, ["the same predicate earlier", "前に出た同じ述語"]),
  nearby: {
    group: "sharing",
    read: ({ slot, filler, history }) =>
      filler === "none"
        ? undefined
        : stepOf(history.countNearby(filler, slot.predicate, slot.case), [1, 2, 3, 5]) || undefined,
    says: {
      1: ["{c} was read as {case} of one other predicate nearby", "{c}は近くの別の述語1つの{case}格と判定済み"],
      "*": [
        "{c} was read as {case} of {v} or more predicates nearby",
        "{c}は近くの{v}つ以上の述語の{case}格と判定済み",
      ],
    },
  },
  others: {
    group: "sharing",
    read: ({ slot, filler, history }) => {
      if (typeof filler !== "string") return undefined;
      return history
        .otherCases(slot.predicate.id, slot.case)
        .reduce((bits, name) => bits | (1 << CASES.indexOf(name)), 0);
    },
    says: Object.fromEntries(
      Array.from({ length: 2 ** CASES.length }, (_, bits) => {
        const names = CASES.filter((_, i) => bits & (1 << i)).join("・");
        const saying: Saying = names
          ? [`{p} was given its ${names} from the text`, `{p}の${names}格は文章中の句と判定済み`]
          : ["{p} was given no other argument from the text", "{p}の他の項は文章中に見つかっていない"];
        return [bits, saying];
      }),
    ),
  },
};
