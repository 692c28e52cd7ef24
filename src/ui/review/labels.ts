import type { Verdict } from "../../core/edits/transaction.ts";
import { type Item, RULES } from "../../core/review/queues.ts";
import type { Catalogue } from "../text/catalogue.ts";

export const faultOf = (item: Item) =>
  item.queue === "doubts" && item.doubt.kind === "fault" ? item.doubt.fault : undefined;

export const disagreementOf = (item: Item) =>
  item.queue === "doubts" && item.doubt.kind === "disagreement" ? item.doubt : undefined;

/** A label is its own name. */
export function topicName({ review }: Catalogue, topic: string): string {
  return topic === RULES ? review.rules : (new Map(Object.entries(review.types)).get(topic) ?? topic);
}

export const verdictName = ({ review }: Catalogue, item: Item, verdict: Verdict) =>
  faultOf(item) && verdict === "model is wrong" ? review.falseAlarm : review.verdicts[verdict];

/** Whose colour each side has: a `data-role` of the theme. */
export const OWNERS = {
  doubts: { before: "gold", after: "model" },
  differences: { before: "gold", after: "model" },
  changes: { before: "", after: "agreed" },
} as const;

/** From log odds, to two figures: 3.1, 480, 12K. */
export const odds = ({ language }: Catalogue, strength: number) =>
  Math.exp(strength).toLocaleString(language, { notation: "compact", maximumSignificantDigits: 2 });
