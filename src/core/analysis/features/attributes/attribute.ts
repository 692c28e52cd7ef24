import { Scope, stepOf, type Value } from "../../../learning/templates.ts";
import type { Term } from "../../cascade/trace.ts";
import type { Group } from "../groups.ts";

/**
 * A clause in English and in Japanese. {c} is the candidate, {p} the predicate, {case} the case, {position} the
 * position being filled, {other} the one it is compared with, and {v} the attribute's value.
 */
export type Saying = readonly [en: string, ja: string];

/**
 * One fact that features are made of, declared once: for scoring, for explaining and for switching off. Model files
 * name attributes, so add new ones freely but never change what an existing one means.
 */
export interface Attribute<Subject> {
  readonly group: Group;
  readonly read: (subject: Subject) => Value;
  /** One saying for every value, or one for each, with `*` for the rest. */
  readonly says: Saying | Readonly<Record<string, Saying>>;
  /** For a similarity: the two positions behind it. */
  readonly compares?: (subject: Subject) => Term["similarity"];
}

export type AttributeTable<Subject> = Readonly<Record<string, Attribute<Subject>>>;

export const scopeOf = <Subject>(table: AttributeTable<Subject>) =>
  new Scope<Subject>(Object.fromEntries(Object.entries(table).map(([name, { read }]) => [name, read])));

export const either = (yes: Saying, no: Saying) => ({ true: yes, false: no });

/** Sayings for a value that may be the empty string. */
export const orEmpty = (some: Saying, none: Saying) => ({ "*": some, "": none });

/** A PMI in whole bits, within bounds. */
export const bitsOf = (pmi: number | undefined) =>
  pmi === undefined ? undefined : Math.max(Math.min(Math.round(pmi), 5), -3);

const PERCENTS = [1, 3, 6, 12, 25, 45, 70];

export const percentOf = (share: number | undefined) =>
  share === undefined ? undefined : stepOf(100 * share, PERCENTS);
