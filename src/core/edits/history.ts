import type { Transaction } from "./transaction.ts";

export interface History {
  /** What can be undone, the latest last. Reverts are among them. */
  readonly done: readonly Transaction[];
  /** What can be redone, the next last. */
  readonly undone: readonly Transaction[];
  /** The ids of the transactions in `done` that a later one has reverted. */
  readonly reverted: ReadonlySet<string>;
}

export function historyOf(log: readonly Transaction[]): History {
  const done: Transaction[] = [];
  const undone: Transaction[] = [];
  const move = (id: string, from: Transaction[], to: Transaction[]) => {
    const index = from.findLastIndex((each) => each.id === id);
    if (index >= 0) to.push(...from.splice(index, 1));
    return index >= 0;
  };
  for (const transaction of log) {
    const { follows } = transaction;
    if (follows?.kind === "undo" && move(follows.id, done, undone)) continue;
    if (follows?.kind === "redo" && move(follows.id, undone, done)) continue;
    done.push(transaction);
    undone.length = 0;
  }
  // From the end, since a revert that was itself reverted no longer counts.
  const reverted = new Set<string>();
  for (const { id, follows } of done.toReversed()) {
    if (follows?.kind === "revert" && !reverted.has(id)) reverted.add(follows.id);
  }
  return { done, undone, reverted };
}
