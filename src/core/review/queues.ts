import { rollups } from "d3-array";
import { targetText } from "../document/relation.ts";
import { type Description, describe, mainEdits } from "../edits/describe.ts";
import { type Edit, same } from "../edits/edit.ts";
import type { Ledger } from "../edits/ledger.ts";
import { remarkOn } from "../edits/remarks.ts";
import type { Remark, Subject, Transaction } from "../edits/transaction.ts";
import { topicOf } from "./corrections.ts";
import type { Difference } from "./differences.ts";
import { type Doubt, rankDoubts } from "./doubts.ts";

/** One row of a review queue: some words of a document, and two competing annotations of them. */
export type Item = Description & { readonly document: string; readonly subject: Subject; readonly remark: Remark } & (
    | { readonly queue: "doubts"; readonly doubt: Doubt }
    | { readonly queue: "differences"; readonly difference: Difference }
    /** `madeWith` counts the other rows from the same transaction. */
    | { readonly queue: "changes"; readonly transaction: Transaction; readonly edit: Edit; readonly madeWith: number }
  );

export const STATUSES = ["open", "unsure", "decided"] as const;
export type Status = (typeof STATUSES)[number];

/** The topic under which all rule violations are listed. */
export const RULES = "rules";

export function doubtItems(ledger: Ledger, doubts: readonly Doubt[]): Item[] {
  return rankDoubts(doubts).map((doubt) => {
    const { document, subject } = doubt;
    const remark = remarkOn(ledger.standing(document), subject);
    return { queue: "doubts", doubt, document, subject, remark, span: subject.span, ...sidesOf(doubt) };
  });
}

function sidesOf(doubt: Doubt): Omit<Description, "span"> {
  if (doubt.kind === "disagreement") {
    return { type: "relations", role: doubt.case, before: doubt.gold, after: doubt.answer?.text ?? "" };
  }
  const { fault } = doubt;
  if ("unit" in fault)
    return { type: fault.unit === "bunsetsu" ? "bunsetsu head" : "phrase head", before: "", after: "" };
  return { type: "relations", role: fault.relation.label, before: targetText(fault.relation.target), after: "" };
}

export function differenceItems(ledger: Ledger, differences: readonly Difference[]): Item[] {
  return differences.map((difference) => {
    const { document, subject, span, type, role, before, after } = difference;
    const given = remarkOn(ledger.standing(document), subject);
    // Ignore a verdict that was made against a different second annotation, or whose change was later reverted.
    const stands = given.against === difference.stance && given.verdict !== "second is right";
    const remark = stands ? given : { note: given.note };
    return { queue: "differences", difference, document, subject, remark, span, type, role, before, after };
  });
}

/** The edits in effect, the latest first. Those of one transaction are reverted together. */
export function changeItems(ledger: Ledger): Item[] {
  const { done, reverted } = ledger.history();
  return done.toReversed().flatMap((transaction) => {
    const { id, document, follows, marks } = transaction;
    if (reverted.has(id) || follows?.kind === "revert") return [];
    const ruled = marks.findLast((mark) => mark.kind === "ruling")?.subject;
    return netEdits(transaction).map((edit, _, all): Item => {
      const subject = ruled ?? { queue: "doubts", span: edit.span, topic: topicOf(edit) };
      const remark = remarkOn(ledger.standing(document), subject);
      const madeWith = all.length - 1;
      return { queue: "changes", transaction, edit, madeWith, document, subject, remark, ...describe(edit) };
    });
  });
}

/** A transaction's main edits. Those to one role of one phrase are merged, since replacing a role takes several. */
function netEdits(transaction: Transaction): Edit[] {
  const net: Edit[] = [];
  for (const edit of mainEdits(transaction)) {
    const last = net.at(-1);
    const continues =
      edit.kind === "relations" && last?.kind === "relations" && last.role === edit.role && same(last.span, edit.span);
    if (continues) net[net.length - 1] = { ...last, after: edit.after };
    else net.push(edit);
  }
  return net;
}

export const topicOfItem = (item: Item) =>
  item.queue === "doubts" && item.doubt.kind === "fault" ? RULES : (item.role ?? item.type);

/** Changes take no verdict, so all of them are listed as open. */
function statusOf({ queue, remark: { verdict } }: Item): Status {
  if (queue === "changes" || !verdict) return "open";
  return verdict === "unsure" ? "unsure" : "decided";
}

/** The items that pass both filters, and how many each choice of one filter would leave, given the other. */
export function sift(items: readonly Item[], status: Status, topic?: string) {
  const onTopic = items.filter((item) => topic === undefined || topicOfItem(item) === topic);
  const inStatus = items.filter((item) => statusOf(item) === status);
  const tally = <Key>(some: readonly Item[], key: (item: Item) => Key) => rollups(some, ({ length }) => length, key);
  return {
    items: onTopic.filter((item) => statusOf(item) === status),
    statuses: new Map(tally(onTopic, statusOf)),
    topics: new Map(tally(inStatus, topicOfItem).sort((a, b) => b[1] - a[1])),
  };
}
