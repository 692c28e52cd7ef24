import type { Doc } from "../document/document.ts";
import { mentionOf } from "../document/gold.ts";
import { roleOf } from "../document/relation.ts";
import { mainEdits } from "../edits/describe.ts";
import { overlap, type Span } from "../edits/edit.ts";
import { historyOf } from "../edits/history.ts";
import { Layout, relationsOf, rolesOf } from "../edits/layout.ts";
import type { Ledger, Request, Standing } from "../edits/ledger.ts";
import type { Pointer } from "../edits/relations.ts";
import { type RemarkChange, remarkOn } from "../edits/remarks.ts";
import type { Subject } from "../edits/transaction.ts";
import { alignWithGold } from "../evaluation/compare.ts";

/** A relation that a model proposes. It is no part of the annotation until it is accepted. */
export interface Proposal {
  /** Counted from 0. */
  readonly sentence: number;
  /** Where its phrase starts in the document's text. */
  readonly at: number;
  readonly label: string;
  readonly target: Pointer;
}

const subjectOf = (span: Span, label: string): Subject => ({ queue: "doubts", span, topic: roleOf(label) });

/** The relations of `predicted` whose roles the annotator has neither filled nor ruled on. */
export function proposalsOf(standing: Standing, predicted: Doc): Proposal[] {
  const layout = new Layout(standing.doc);
  const { phrases, inGold } = alignWithGold(predicted, standing.doc);
  return phrases.all.flatMap(({ phrase }) => {
    const piece = layout.get("phrase", inGold(phrase.id));
    const { sentence, at, span } = piece;
    const filled = rolesOf(relationsOf(piece));
    return phrase.relations.flatMap((relation): Proposal[] => {
      const { label } = relation;
      const mention = mentionOf(relation);
      const subject = subjectOf(span, label);
      if (mention === undefined || filled.includes(subject.topic) || remarkOn(standing, subject).verdict) return [];
      const target = typeof mention === "string" ? mention : layout.get("phrase", inGold(mention)).at;
      return [{ sentence, at, label, target }];
    });
  });
}

/** One transaction, whether for a slot or for a sentence. */
export function acceptProposals(document: string, proposals: readonly Proposal[]): Request {
  const actions = proposals.map(({ at, label, target }) => ({ kind: "fill" as const, at, label, target }));
  return { document, origin: "suggestion", actions };
}

/** The verdict that keeps the model from proposing for a phrase's role again. */
export const rejectionOf = (span: Span, label: string): RemarkChange => ({
  subject: subjectOf(span, label),
  verdict: "model is wrong",
});

/** A role of the phrase that starts at `at`. */
export interface Accepted {
  readonly at: number;
  readonly role: string;
}

/** The roles of a document that were last filled by accepting a proposal. This survives splits and merges. */
export function acceptedIn(ledger: Ledger, document: string): Accepted[] {
  const layout = new Layout(ledger.standing(document).doc);
  const { done, reverted } = historyOf(ledger.log);
  const accepted = new Map<string, Accepted>();
  for (const transaction of done) {
    const { id, origin, follows } = transaction;
    if (transaction.document !== document || reverted.has(id) || follows?.kind === "revert") continue;
    for (const edit of mainEdits(transaction)) {
      if (edit.kind !== "relations") continue;
      const piece = layout
        .piecesNamed("phrase", edit.span.sentence)
        .findLast((each) => overlap(each.span, edit.span) && rolesOf(relationsOf(each)).includes(edit.role));
      if (!piece) continue;
      const key = `${piece.at} ${edit.role}`;
      if (origin === "suggestion") accepted.set(key, { at: piece.at, role: edit.role });
      else accepted.delete(key);
    }
  }
  return [...accepted.values()];
}
