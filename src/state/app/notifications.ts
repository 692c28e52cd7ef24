import { create } from "zustand";
import type { Refusal } from "../../core/edits/refusal.ts";
import type { Transaction } from "../../core/edits/transaction.ts";
import { failureText } from "./failures.ts";

/** What came of the last edit. */
export type EditOutcome =
  | { readonly kind: "made"; readonly transaction: Transaction }
  | { readonly kind: "refused"; readonly refusal: Refusal };

/** Edits that did not reach the database, and that no worker holds. */
export interface LostEdits {
  /** The corpus's id. */
  readonly corpus: string;
  readonly name: string;
  readonly edits: number;
  readonly cause: string;
}

interface State {
  readonly edit?: EditOutcome;
  /** This tab's changes that were taken back, since another tab had changed the same thing. They stay until seen. */
  readonly overtaken: readonly Transaction[];
  /** They stay until seen, and until then the footer says that their corpus is not saved. */
  readonly lost: readonly LostEdits[];
  /** A failure that no screen has a place for. */
  readonly error?: string;
}

export const useNotifications = create<State>(() => ({ overtaken: [], lost: [] }));

const SHOWN_MS = 8000;

let fading: ReturnType<typeof setTimeout> | undefined;

export function notify(edit: EditOutcome | undefined): void {
  clearTimeout(fading);
  useNotifications.setState({ edit });
  if (edit) fading = setTimeout(() => notify(undefined), SHOWN_MS);
}

export const notifyOvertaken = (more: readonly Transaction[]) =>
  useNotifications.setState(({ overtaken }) => ({ overtaken: [...overtaken, ...more] }));

export const dismissOvertaken = () => useNotifications.setState({ overtaken: [] });

/** Losses in one corpus add up, and the first cause stays. */
export function notifyLost(more: LostEdits): undefined {
  useNotifications.setState(({ lost }) => {
    const earlier = lost.find(({ corpus }) => corpus === more.corpus);
    const all = earlier ? { ...earlier, edits: earlier.edits + more.edits } : more;
    return { lost: [...lost.filter((each) => each !== earlier), all] };
  });
}

export const dismissLost = (seen: LostEdits) =>
  useNotifications.setState(({ lost }) => ({ lost: lost.filter((each) => each !== seen) }));

export function notifyUnhandledErrors(): void {
  addEventListener("unhandledrejection", ({ reason }) => useNotifications.setState({ error: failureText(reason) }));
}

export const dismissError = () => useNotifications.setState({ error: undefined });
