import { same } from "../../core/edits/edit.ts";
import type { Request } from "../../core/edits/ledger.ts";
import { DIFFERENCE_VERDICTS, DOUBT_VERDICTS, type Remark, type Verdict } from "../../core/edits/transaction.ts";
import { ruleOnDifference } from "../../core/review/adjudication.ts";
import { ruleOnDoubt } from "../../core/review/doubts.ts";
import { enqueueAsync } from "../app/input-queue.ts";
import { type Corpus, corpusWithId } from "../corpora/corpora.ts";
import { perform, revert } from "../editing/edits.ts";
import { useRoute } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";
import { presentRow, type Row } from "./queue.ts";

/** One of the answers that a row can be given. */
export interface Choice {
  readonly key: string;
  readonly verdict: Verdict;
  readonly request: Request;
}

/** A key means the same in every list, so a rule check, which has no model's answer to weigh, lacks 3 and 5. */
export function choicesFor(row: Row): Choice[] {
  if (row.queue === "changes") return [];
  if (row.queue === "differences") {
    return DIFFERENCE_VERDICTS.map((verdict, i) => {
      return { key: `${i + 1}`, verdict, request: ruleOnDifference(row.difference, verdict) };
    });
  }
  const choices = DOUBT_VERDICTS.map((verdict, i) => {
    return { key: `${i + 1}`, verdict, request: ruleOnDoubt(row.doubt, verdict) };
  });
  return row.doubt.kind === "fault" ? choices.filter(({ verdict }) => !verdict.startsWith("both")) : choices;
}

/** Saving a note refetches the page but does not move its row, so the next key can act on this row without waiting. */
let noted: { readonly row: Row; readonly route: Route; readonly revision?: number } | undefined;

const notedRow = () =>
  noted?.route === useRoute.getState() && noted.revision === corpusWithId(noted.row.corpus)?.revision
    ? noted.row
    : undefined;

/**
 * Acts on the row that a button was drawn with. A key acts on the row on screen, and is dropped if it comes before
 * that is there, so that nothing is ruled on unseen.
 */
function withRow(drawn: Row | undefined, job: (corpus: Corpus, row: Row) => Promise<unknown> | undefined): void {
  enqueueAsync(async () => {
    const row = drawn ?? presentRow() ?? notedRow();
    const corpus = row && corpusWithId(row.corpus);
    if (corpus && row) await job(corpus, row);
  });
}

export function choose(key: string, drawn?: Row): void {
  withRow(drawn, (corpus, row) => {
    const choice = choicesFor(row).find((each) => each.key === key);
    return choice && perform(corpus, choice.request);
  });
}

/** Changes what is said about a row, and not its annotation. */
const remarking = ({ document, subject }: Row, fields: Remark): Request => ({
  document,
  origin: subject.queue === "differences" ? "adjudication" : "review",
  remark: { subject, ...fields },
});

/** Reverts a change, or withdraws a verdict. */
export function takeBack(drawn?: Row): void {
  withRow(drawn, (corpus, row) => {
    if (row.queue === "changes") return revert(corpus, row.transaction.id);
    return row.remark.verdict && perform(corpus, remarking(row, { verdict: undefined, against: undefined }));
  });
}

export function keepNote(drawn: Row, note: string): void {
  const route = useRoute.getState();
  withRow(drawn, async (corpus, row) => {
    const isPresent = same(presentRow()?.subject, row.subject);
    await perform(corpus, remarking(row, { note }));
    if (isPresent) noted = { row, route, revision: corpusWithId(row.corpus)?.revision };
  });
}
