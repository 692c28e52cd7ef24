import { type Doc, documentText } from "../document/document.ts";
import type { ArgumentType } from "../document/relation.ts";
import type { Corpus } from "../edits/corpus.ts";
import { Ledger, type Request } from "../edits/ledger.ts";
import type { DIFFERENCE_VERDICTS } from "../edits/transaction.ts";
import { type Counts, noCounts } from "../evaluation/scores.ts";
import { type Difference, differencesOf, type SharedSlot } from "./differences.ts";

/**
 * By role, then by type, each with an `all`. `gold` counts the slots that the first annotator fills, `predicted` the
 * second's and `correct` those agreed on, so `f1` of a cell is the agreement.
 */
export type Agreement = Map<string, Map<ArgumentType | "all", Counts>>;

export interface Adjudication {
  /** As it was before any difference was settled. */
  readonly agreement: Agreement;
  /** Those that remain. One ruled for the first annotator stays, with its ruling in the document's `Standing`. */
  readonly differences: readonly Difference[];
  readonly compared: number;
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
  for (const { name: document, document: theirs } of second.documents.values()) {
    const original = ledger.original(document);
    if (!original || documentText(original) !== documentText(theirs)) {
      unpaired.push({ document, reason: original ? "different text" : "not in corpus" });
      continue;
    }
    const [before, now] = [unsettled, ledger].map((each) => each.standing(document).doc);
    differences.push(...compare(document, now, theirs).differences);
    for (const slot of compare(document, before, theirs).slots) count(agreement, slot);
  }
  return { agreement, differences, compared: second.documents.size - unpaired.length, unpaired };
}

type Comparison = ReturnType<typeof differencesOf>;

/** By the second annotator's document, then the first's, so that a verdict has only its own document compared again. */
const comparisons = new WeakMap<Doc, WeakMap<Doc, Comparison>>();

function compare(document: string, first: Doc, second: Doc): Comparison {
  const known = comparisons.get(second) ?? new WeakMap<Doc, Comparison>();
  const comparison = known.get(first) ?? differencesOf(document, first, second);
  comparisons.set(second, known.set(first, comparison));
  return comparison;
}

/** An agreed slot counts under one type for both, so that no cell has more agreed than filled. */
function count(agreement: Agreement, { role, first, second, agreed }: SharedSlot): void {
  const charge = (type: ArgumentType | undefined, field: keyof Counts) => {
    if (!type) return;
    for (const name of [role, "all"]) {
      const row = agreement.get(name) ?? new Map<ArgumentType | "all", Counts>();
      agreement.set(name, row);
      for (const column of [type, "all"] as const) {
        const cell = row.get(column) ?? noCounts();
        row.set(column, cell);
        cell[field]++;
      }
    }
  };
  if (agreed) for (const field of ["gold", "predicted", "correct"] as const) charge(first ?? second, field);
  else {
    charge(first, "gold");
    charge(second, "predicted");
  }
}

/** The one transaction that settles a difference. */
export function ruleOnDifference(
  { document, subject, settle }: Difference,
  verdict: (typeof DIFFERENCE_VERDICTS)[number],
  note?: string,
): Request {
  const actions = verdict === "second is right" ? settle : [];
  return { document, origin: "adjudication", actions, rule: { subject, ruling: { verdict, note } } };
}
