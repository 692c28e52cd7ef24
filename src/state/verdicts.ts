import { create } from "zustand";
import type { Request } from "../core/edits/ledger.ts";
import type { Attempt } from "../core/edits/refusal.ts";
import { type Ruling, type Subject, subjectKey, type Transaction } from "../core/edits/transaction.ts";
import { ruleOnDifference } from "../core/review/adjudication.ts";
import { ruleOnDoubt } from "../core/review/doubts.ts";
import { type Corpus, presentCorpus } from "./corpora.ts";
import { perform, revert } from "./edits.ts";
import { presentRow, type Row } from "./review.ts";

/** One of the answers that a row can be given. */
export interface Choice {
  readonly key: string;
  /** "Both are wrong" is stored as "gold is wrong", without the model's answer being taken. */
  readonly verdict: Ruling["verdict"] | "both are wrong";
  readonly request: Request;
}

interface Verdicts {
  /** A note that is being written, and the row that it is for. */
  readonly draft?: { readonly about: string; readonly note: string };
  /** What was last done here. It is the latest change for as long as the corpus is at `revision`. */
  readonly last?: {
    readonly row: Row;
    readonly deed: Choice["verdict"] | "reverted" | "withdrawn";
    readonly corpus: number;
    readonly revision: number;
  };
}

export const useVerdicts = create<Verdicts>(() => ({}));

function subjectOf(row: Row): Subject | undefined {
  if (row.queue === "changes") return undefined;
  return (row.queue === "doubts" ? row.doubt : row.difference).subject;
}

function nameOf(row: Row): string {
  const subject = subjectOf(row);
  return `${row.document} ${subject && subjectKey(subject)}`;
}

const noteOn = ({ draft }: Verdicts, row: Row) =>
  draft?.about === nameOf(row) ? draft.note : (row.ruling?.note ?? "");

export const useNote = (row: Row) => useVerdicts((verdicts) => noteOn(verdicts, row));

export const writeNote = (row: Row, note: string) => useVerdicts.setState({ draft: { about: nameOf(row), note } });

const noteToStore = (row: Row) => noteOn(useVerdicts.getState(), row).trim() || undefined;

/** A key means the same in every list, so a rule check, which has no model's answer to weigh, lacks 3 and 5. */
export function choicesFor(row: Row): Choice[] {
  const note = noteToStore(row);
  if (row.queue === "changes") return [];
  if (row.queue === "differences") {
    return (["first is right", "second is right", "both are fine", "unsure"] as const).map((verdict, i) => {
      return { key: `${i + 1}`, verdict, request: ruleOnDifference(row.difference, verdict, note) };
    });
  }
  const choices = (["gold is wrong", "model is wrong", "both are fine", "unsure"] as const).map((verdict, i) => {
    return { key: `${i + 1}`, verdict, request: ruleOnDoubt(row.doubt, verdict, { note }) };
  });
  if (row.doubt.kind === "fault") return choices.filter(({ verdict }) => verdict !== "both are fine");
  const request = ruleOnDoubt(row.doubt, "gold is wrong", { note, fix: [] });
  return [...choices, { key: "5", verdict: "both are wrong", request }];
}

/** The row that was last acted on. A second key must not reach it before the next row has taken its place. */
let spent: Row | undefined;

type Deed = NonNullable<Verdicts["last"]>["deed"];

async function act(row: Row, deed: Deed, run: (corpus: Corpus) => Promise<Attempt<Transaction>>): Promise<void> {
  const corpus = presentCorpus();
  if (!corpus || row === spent) return;
  spent = row;
  const { ok } = await run(corpus);
  const last = { row, deed, corpus: corpus.serial, revision: corpus.revision + 1 };
  if (ok) useVerdicts.setState({ last, draft: undefined });
  else spent = undefined;
}

export function choose(key: string): void {
  const row = presentRow();
  const choice = row && choicesFor(row).find((each) => each.key === key);
  if (choice) act(row, choice.verdict, (corpus) => perform(corpus, choice.request));
}

/** Changes a row's ruling, and not its annotation. */
function reruling(row: Row, subject: Subject, ruling: Ruling | null): Request {
  return {
    document: row.document,
    origin: row.queue === "doubts" ? "review" : "adjudication",
    rule: { subject, ruling },
  };
}

/** Reverts a change, or withdraws a verdict. */
export function takeBack(): void {
  const row = presentRow();
  const subject = row && subjectOf(row);
  if (row?.queue === "changes") act(row, "reverted", (corpus) => revert(corpus, row.transaction.id));
  else if (subject && row.ruling) act(row, "withdrawn", (corpus) => perform(corpus, reruling(row, subject, null)));
}

/** A note on a row that has its verdict is saved at once. Any other waits for the verdict. */
export async function keepNote(row: Row): Promise<void> {
  const [corpus, subject, note] = [presentCorpus(), subjectOf(row), noteToStore(row)];
  if (!corpus || !subject || !row.ruling || note === row.ruling.note) return;
  await perform(corpus, reruling(row, subject, { ...row.ruling, note }));
}
