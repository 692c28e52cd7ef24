import type { PhraseId } from "./phrase-id.ts";

/** The cases that are analysed and scored. ガ２ is the outer subject: 象 in 象は鼻が長い. */
export const CASES = ["ガ", "ヲ", "ニ", "ガ２"] as const;
export type Case = (typeof CASES)[number];

/** Scored beside the cases, but never summed with them: bridging (屋根 of a 家 named earlier) and coreference. */
export const NOUN_RELATIONS = ["ノ", "="] as const;
export type NounRelation = (typeof NOUN_RELATIONS)[number];

export const SCORED_RELATIONS = [...CASES, ...NOUN_RELATIONS] as const;
export type ScoredRelation = Case | NounRelation;

export const isCase = (name: string): name is Case => CASES.some((each) => each === name);

/**
 * Which voice the cases belong to. In 花子が母に褒められた, ガ is 花子 as written (the Kyoto corpora), and 母 for the
 * base form 褒める (the NAIST Text Corpus).
 */
export const CONVENTIONS = ["as-written", "base-form"] as const;
export type Convention = (typeof CONVENTIONS)[number];

/** Referents outside the text: the writer, the reader, someone, something. In 明日伺います, ガ is 著者. */
export const EXOPHORS = ["著者", "読者", "不特定:人", "不特定:物"] as const;
export type Exophor = (typeof EXOPHORS)[number];

/** Directly linked to the predicate, elsewhere in its sentence, in an earlier sentence, or outside the text. */
export const ARGUMENT_TYPES = ["INTRA_D", "INTRA_Z", "INTER", "EXO"] as const;
export type ArgumentType = (typeof ARGUMENT_TYPES)[number];

/** What can fill a slot. */
export type Filler = PhraseId | Exophor;

/** One case of one predicate. */
export interface Slot {
  readonly predicate: PhraseId;
  readonly case: Case;
}

export type Target =
  /** `text` is only a label; the id is the link. */
  | { readonly kind: "phrase"; readonly phrase: PhraseId; readonly text: string }
  /** As written, so possibly numbered (不特定:人１) or not among `EXOPHORS` (不特定:状況). */
  | { readonly kind: "exophor"; readonly referent: string }
  /** なし: no argument, but a mark that the others of its case may be left out. */
  | { readonly kind: "optional" }
  /** A link to a phrase that the document does not have, kept as written. */
  | { readonly kind: "dangling"; readonly sentence: string; readonly index: string; readonly text: string };

/** A link from a predicate or an anaphor. */
export interface Relation {
  /** An open set: cases such as ガ and ニツイテ, ノ between nouns, = for coreference, each perhaps with ≒. */
  readonly label: string;
  /** Joins it to an earlier relation: AND (both), OR (either) or ？ (each reading is acceptable). */
  readonly mode?: string;
  readonly target: Target;
}

/** The case whose slot a label fills: ガ for ガ≒ and for 判ガ too. */
export function caseOf(label: string): Case | undefined {
  const bare = label.replace(/≒$/, "").replace("判ガ", "ガ");
  return CASES.find((name) => name === bare);
}

/** As `caseOf`, and ノ for each label of bridging. */
export const slotOf = (label: string): Case | "ノ" | undefined => (/^ノ？?≒?$/.test(label) ? "ノ" : caseOf(label));

/** ガ and ガ≒ fill one role, and are edited together. */
export const roleOf = (label: string) => label.replace(/≒$/, "");

export const isCoreference = (label: string) => label.startsWith("=");

/** Whether a label links a predicate to an argument, rather than one noun to another. */
export const isArgument = (label: string) => !isCoreference(label) && !/^(ノ？?|修飾|トイウ)≒?$/.test(label);

/** The exophor that a referent is an instance of: 不特定:人 for 不特定:人１, and 著者 for the older 一人称. */
export function exophorOf(referent: string): Exophor | undefined {
  const bare = referent
    .replace(/[0-9０-９]+$/, "")
    .replace("一人称", "著者")
    .replace("二人称", "読者");
  return EXOPHORS.find((name) => name === bare);
}

export function targetText(target: Target): string {
  if (target.kind === "exophor") return target.referent;
  return target.kind === "optional" ? "なし" : target.text;
}
