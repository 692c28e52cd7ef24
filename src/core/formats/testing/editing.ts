import { diffArrays } from "diff";
import { type Doc, documentText } from "../../document/document.ts";
import type { Action } from "../../edits/actions.ts";
import { Ledger } from "../../edits/ledger.ts";
import { attempt } from "../../edits/refusal.ts";
import type { Move } from "../../edits/testing/arbitrary.ts";

/** The document after those of the moves that are not refused. */
export function edited(doc: Doc, moves: readonly Move[]): Doc {
  const ledger = new Ledger(() => doc);
  const now = () => ledger.standing(doc.id).doc;
  moves.forEach((move, i) => {
    attempt(() => {
      const proposal = ledger.perform({ document: doc.id, origin: "typed", actions: [move(now())] });
      ledger.append({ ...proposal, id: String(i), time: 0 });
    });
  });
  return now();
}

/** A move that names places by the words that start there. */
export const at =
  (action: (place: (words: string) => number) => Action): Move =>
  (doc) =>
    action((words) => documentText(doc).indexOf(words));

/** The lines that differ, as in a patch. */
export const changedLines = (before: string, after: string) =>
  diffArrays(before.split("\n"), after.split("\n")).flatMap(({ added, removed, value }) =>
    added || removed ? value.map((line) => (added ? ">" : "<") + line) : [],
  );
