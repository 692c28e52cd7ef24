import type { Doc } from "../document/document.ts";
import { type Action, editsFor } from "./actions.ts";
import { applyEdits } from "./apply.ts";
import { invert, same } from "./edit.ts";
import { type History, historyOf } from "./history.ts";
import { attempt, Refused } from "./refusal.ts";
import { type Mark, type Origin, type Ruling, type Subject, subjectKey, type Transaction } from "./transaction.ts";

/** One user action. Undo takes back all of it. */
export interface Request {
  readonly document: string;
  readonly origin: Origin;
  readonly actions?: readonly Action[];
  readonly done?: boolean;
  /** A null ruling withdraws the current one. */
  readonly rule?: { readonly subject: Subject; readonly ruling: Ruling | null };
}

/** A document's current state, after all its transactions. */
export interface Standing {
  readonly doc: Doc;
  readonly done: boolean;
  /** By `subjectKey`. */
  readonly rulings: ReadonlyMap<string, Ruling & { readonly subject: Subject }>;
}

/** A transaction that has no id or time yet. */
export type Proposal = Omit<Transaction, "id" | "time">;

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
    let standing: Standing = { doc, done: false, rulings: new Map() };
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

  perform({ document, origin, actions = [], done, rule }: Request): Proposal {
    const standing = this.standing(document);
    const wanted: Mark[] = [];
    if (done !== undefined) wanted.push({ kind: "done", before: standing.done, after: done });
    if (rule) {
      const { subject, ruling } = rule;
      wanted.push({ kind: "ruling", subject, before: rulingOn(standing, subject), after: ruling });
    }
    const marks = wanted.filter(({ before, after }) => !same(before, after));
    const edits = editsFor(standing.doc, actions);
    if (edits.length + marks.length === 0) throw new Refused({ reason: "no change" });
    return { document, origin, edits, marks };
  }

  undo(): Proposal {
    const last = this.history().done.at(-1);
    if (!last) throw new Refused({ reason: "nothing to undo" });
    return inverseOf(last, "undo");
  }

  redo(): Proposal {
    const next = this.history().undone.at(-1);
    if (!next) throw new Refused({ reason: "nothing to redo" });
    const { id, document, origin, edits, marks } = next;
    return { document, origin, edits, marks, follows: { kind: "redo", id } };
  }

  /** Reverts one transaction and keeps the later ones. It is refused if one of those depends on it. */
  revert(id: string): Proposal {
    const { done, reverted } = this.history();
    const found = done.find((each) => each.id === id);
    if (!found || reverted.has(id)) throw new Refused({ reason: "nothing to undo" });
    return inverseOf(found, "revert");
  }
}

function inverseOf({ id, document, origin, edits, marks }: Transaction, kind: "undo" | "revert"): Proposal {
  return { document, origin, edits: invert(edits), marks: invert(marks), follows: { kind, id } };
}

export function rulingOn({ rulings }: Standing, subject: Subject): Ruling | null {
  const found = rulings.get(subjectKey(subject));
  if (!found) return null;
  const { subject: _, ...ruling } = found;
  return ruling;
}

function advance(standing: Standing, { edits, marks }: Transaction): Standing {
  return marks.reduce(applyMark, { ...standing, doc: applyEdits(standing.doc, edits) });
}

function applyMark(standing: Standing, mark: Mark): Standing {
  if (mark.kind === "done") return { ...standing, done: mark.after };
  const { subject, before, after } = mark;
  if (!same(rulingOn(standing, subject), before)) {
    throw new Refused({ reason: "changed since", words: subject.span.text });
  }
  const rulings = new Map(standing.rulings);
  if (after) rulings.set(subjectKey(subject), { ...after, subject });
  else rulings.delete(subjectKey(subject));
  return { ...standing, rulings };
}
