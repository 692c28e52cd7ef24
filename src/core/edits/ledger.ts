import type { Doc } from "../document/document.ts";
import { isDone } from "../document/status.ts";
import { type Action, editsFor } from "./actions.ts";
import { applyEdits } from "./apply.ts";
import { invert } from "./edit.ts";
import { type History, historyOf } from "./history.ts";
import { attempt, Refused } from "./refusal.ts";
import { applyMark, marksFor, marksToRevert, type RemarkChange, type Remarked } from "./remarks.ts";
import type { Mark, Origin, Transaction } from "./transaction.ts";

/** One user action. Undo takes back all of it. */
export interface Request {
  readonly document: string;
  readonly origin: Origin;
  readonly actions?: readonly Action[];
  readonly done?: boolean;
  readonly remark?: RemarkChange;
}

/** A document's current state, after all its transactions. */
export interface Standing extends Remarked {
  readonly done: boolean;
}

/** A transaction that has no id or time yet. */
export type NewTransaction = Omit<Transaction, "id" | "time">;

/**
 * A corpus's log of transactions, and the edited documents. A document is replayed when it is first asked for. `perform`,
 * `undo`, `redo` and `revert` only propose a transaction, or throw `Refused`; `append` applies it.
 */
export class Ledger {
  private entries: Transaction[];
  private readonly standings = new Map<string, Standing>();
  private readonly misfits = new Set<Transaction>();

  constructor(
    readonly original: (document: string) => Doc | undefined,
    log: readonly Transaction[] = [],
  ) {
    this.entries = [...log];
  }

  get log(): readonly Transaction[] {
    return this.entries;
  }

  /** The names of the documents that the log touches. */
  touched(): string[] {
    return [...new Set(this.entries.map(({ document }) => document))].filter((name) => this.original(name));
  }

  standing(document: string): Standing {
    const known = this.standings.get(document);
    if (known) return known;
    const doc = this.original(document);
    if (!doc) throw new Refused({ reason: "no such place" });
    let standing: Standing = { doc, done: isDone(doc), remarks: [] };
    const skipped = new Set<string | undefined>();
    for (const transaction of this.entries) {
      if (transaction.document !== document) continue;
      // Undoing a misfit could fit by chance, and would then take away what the file itself has.
      const next = skipped.has(transaction.follows?.id) ? undefined : attempt(() => advance(standing, transaction));
      if (next?.ok) standing = next.value;
      else {
        this.misfits.add(transaction);
        skipped.add(transaction.id);
      }
    }
    this.standings.set(document, standing);
    return standing;
  }

  /** Stored transactions that do not fit the corpus as it is now read. They are kept, but have no effect. */
  stranded(): Transaction[] {
    for (const document of this.touched()) this.standing(document);
    return this.entries.filter((each) => this.misfits.has(each) || !this.original(each.document));
  }

  history(): History {
    const stranded = new Set(this.stranded());
    return historyOf(this.entries.filter((each) => !stranded.has(each)));
  }

  /** Throws `Refused`, and changes nothing, if the transaction does not fit. */
  append(transaction: Transaction): void {
    this.standings.set(transaction.document, advance(this.standing(transaction.document), transaction));
    this.entries.push(transaction);
  }

  /** Keeps the first `kept` transactions, and replaces the rest with another tab's. */
  rewind(kept: number, theirs: readonly Transaction[]): void {
    for (const { document } of [...this.entries.slice(kept), ...theirs]) this.standings.delete(document);
    this.entries = [...this.entries.slice(0, kept), ...theirs];
  }

  perform({ document, origin, actions = [], done, remark }: Request): NewTransaction {
    const standing = this.standing(document);
    const marks: Mark[] = remark ? marksFor(standing, remark) : [];
    if (done === !standing.done) marks.unshift({ kind: "done", before: standing.done, after: done });
    const edits = editsFor(standing.doc, actions);
    if (edits.length + marks.length === 0) throw new Refused({ reason: "no change" });
    return { document, origin, edits, marks };
  }

  undo(): NewTransaction {
    const last = this.history().done.at(-1);
    if (!last) throw new Refused({ reason: "nothing to undo" });
    const { id, document, origin, edits, marks } = last;
    return { document, origin, edits: invert(edits), marks: invert(marks), follows: { kind: "undo", id } };
  }

  redo(): NewTransaction {
    const next = this.history().undone.at(-1);
    if (!next) throw new Refused({ reason: "nothing to redo" });
    const { id, document, origin, edits, marks } = next;
    return { document, origin, edits, marks, follows: { kind: "redo", id } };
  }

  /** Reverts one transaction and keeps the later ones. It is refused if one of those depends on it. */
  revert(id: string): NewTransaction {
    const { done, reverted } = this.history();
    const found = done.find((each) => each.id === id);
    if (!found || reverted.has(id)) throw new Refused({ reason: "nothing to undo" });
    const { document, origin, edits } = found;
    const standing = this.standing(document);
    const marks = found.marks.flatMap((mark): Mark[] =>
      mark.kind === "done" ? invert([mark]) : marksToRevert(standing, mark),
    );
    return { document, origin, edits: invert(edits), marks, follows: { kind: "revert", id } };
  }
}

function advance(standing: Standing, { edits, marks }: Transaction): Standing {
  const doc = applyEdits(standing.doc, edits);
  let { done, remarks } = standing;
  for (const mark of marks) {
    if (mark.kind === "done") done = mark.after;
    else remarks = applyMark({ doc, remarks }, mark);
  }
  return { doc, done, remarks };
}
