import { conventionOf, type Doc, documentText } from "../document/document.ts";
import type { ArgumentType } from "../document/relation.ts";
import type { Corpus } from "../edits/corpus.ts";
import { Ledger, type Request } from "../edits/ledger.ts";
import type { DIFFERENCE_VERDICTS } from "../edits/transaction.ts";
import { addCounts, type Counts, noCounts } from "../evaluation/scores.ts";
import { type Difference, differencesOf, type SharedSlot } from "./differences.ts";

/**
 * By role, then by type, each with an `all`. `gold` counts the slots that the first annotator fills, `predicted` the
 * second's and `correct` those agreed on, so `f1` of a cell is the agreement.
 */
export type Agreement = Map<string, Map<ArgumentType | "all", Counts>>;

export interface Adjudication {
  /** Measured as if no difference had been settled. */
  readonly agreement: Agreement;
  /** The remaining differences. One settled for the first annotator stays, with its verdict in the `Standing`. */
  readonly differences: readonly Difference[];
  readonly compared: number;
  /** In how many of those one side marks cases as written, and the other for the base form. */
  readonly conventionsDiffer: number;
  /** The second annotator's documents that could not be compared. */
  readonly unpaired: readonly { readonly document: string; readonly reason: "not in corpus" | "different text" }[];
}

/** Pairs documents by name. Both corpora must have been read. */
export function adjudicate(ledger: Ledger, second: Corpus): Adjudication {
  const unsettled = new Ledger(
    ledger.original,
    ledger.log.filter(({ origin }) => origin !== "adjudication"),
  );
  const agreement: Agreement = new Map();
  const differences: Difference[] = [];
  const unpaired: Adjudication["unpaired"][number][] = [];
  let conventionsDiffer = 0;
  for (const { name: document, document: theirs } of second.documents.values()) {
    const [before, now] = [unsettled, ledger].map((each) =>
      each.original(document) ? compare(document, each.standing(document).doc, theirs) : "not in corpus",
    );
    if (typeof now === "string") unpaired.push({ document, reason: now });
    else {
      differences.push(...now.differences);
      if (conventionOf(ledger.standing(document).doc) !== conventionOf(theirs)) conventionsDiffer++;
    }
    if (typeof before !== "string") for (const slot of before.slots) count(agreement, slot);
  }
  addTotals(agreement);
  return { agreement, differences, compared: second.documents.size - unpaired.length, conventionsDiffer, unpaired };
}

type Comparison = ReturnType<typeof differencesOf> | "different text";

/** A cache, by the second annotator's document and then the first's. After a verdict only one pair is compared again. */
const comparisons = new WeakMap<Doc, WeakMap<Doc, Comparison>>();

function compare(document: string, first: Doc, second: Doc): Comparison {
  const known = comparisons.get(second) ?? new WeakMap<Doc, Comparison>();
  const comparison =
    known.get(first) ??
    (documentText(first) === documentText(second) ? differencesOf(document, first, second) : "different text");
  comparisons.set(second, known.set(first, comparison));
  return comparison;
}

function cellOf(agreement: Agreement, role: string, type: ArgumentType | "all"): Counts {
  const row = agreement.get(role) ?? new Map<ArgumentType | "all", Counts>();
  const cell = row.get(type) ?? noCounts();
  agreement.set(role, row.set(type, cell));
  return cell;
}

/** An agreed slot counts under one type for both, so that no cell has more agreed than filled. */
function count(agreement: Agreement, { role, first, second, agreed }: SharedSlot): void {
  const [ours, theirs] = agreed ? [first ?? second, first ?? second] : [first, second];
  if (ours) cellOf(agreement, role, ours).gold++;
  if (theirs) cellOf(agreement, role, theirs).predicted++;
  if (agreed && ours) cellOf(agreement, role, ours).correct++;
}

function addTotals(agreement: Agreement): void {
  const cells = [...agreement].flatMap(([role, row]) => [...row].map(([type, counts]) => ({ role, type, counts })));
  for (const { role, type, counts } of cells) {
    for (const total of [
      cellOf(agreement, role, "all"),
      cellOf(agreement, "all", type),
      cellOf(agreement, "all", "all"),
    ]) {
      Object.assign(total, addCounts(total, counts));
    }
  }
}

/** The one transaction that settles a difference. */
export function ruleOnDifference(
  { document, subject, settle, stance: against }: Difference,
  verdict: (typeof DIFFERENCE_VERDICTS)[number],
): Request {
  const actions = verdict === "second is right" ? settle : [];
  return { document, origin: "adjudication", actions, remark: { subject, verdict, against } };
}
