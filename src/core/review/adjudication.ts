import { conventionOf, type Doc, documentText } from "../document/document.ts";
import { Ledger, type Request } from "../edits/ledger.ts";
import type { DIFFERENCE_VERDICTS } from "../edits/transaction.ts";
import type { Compared } from "./agreement.ts";
import { type Difference, differencesOf } from "./differences.ts";

export interface Adjudication {
  /** The paired documents, as if no difference had been settled. */
  readonly compared: readonly Compared[];
  /** The remaining differences. One settled for the first annotator stays, with its verdict in the `Standing`. */
  readonly differences: readonly Difference[];
  /** In how many documents one side marks cases as written, and the other for the base form. */
  readonly conventionsDiffer: number;
  readonly unpaired: readonly Unpaired[];
}

/** A document that could not be compared. */
interface Unpaired {
  readonly document: string;
  readonly reason: "not in corpus" | "not in second" | "different text";
}

/** Pairs documents by name. `names` are the corpus's, and `second` is the second annotator's, by name. */
export function adjudicate(
  ledger: Ledger,
  names: Iterable<string>,
  second: ReadonlyMap<string, { document: Doc }>,
): Adjudication {
  const unsettled = new Ledger(
    ledger.original,
    ledger.log.filter(({ origin }) => origin !== "adjudication"),
  );
  const compared: Compared[] = [];
  const differences: Difference[] = [];
  const unpaired: Unpaired[] = [];
  let conventionsDiffer = 0;
  for (const [document, { document: theirs }] of second) {
    const [before, now] = [unsettled, ledger].map((each) =>
      each.original(document) ? compare(document, each.standing(document).doc, theirs) : "not in corpus",
    );
    if (typeof now === "string") unpaired.push({ document, reason: now });
    else {
      differences.push(...now.differences);
      if (conventionOf(ledger.standing(document).doc) !== conventionOf(theirs)) conventionsDiffer++;
    }
    if (typeof before !== "string") compared.push({ ...before, document });
  }
  for (const document of names) if (!second.has(document)) unpaired.push({ document, reason: "not in second" });
  return { compared, differences, conventionsDiffer, unpaired };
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

/** The one transaction that settles a difference. */
export function ruleOnDifference(
  { document, subject, settle, stance: against }: Difference,
  verdict: (typeof DIFFERENCE_VERDICTS)[number],
): Request {
  const actions = verdict === "second is right" ? settle : [];
  return { document, origin: "adjudication", actions, remark: { subject, verdict, against } };
}
