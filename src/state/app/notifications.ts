import { create } from "zustand";
import type { Refusal } from "../../core/edits/refusal.ts";
import type { Transaction } from "../../core/edits/transaction.ts";
import { messageOf } from "../../core/errors.ts";

/** What came of the last edit. */
export type EditOutcome =
  | { readonly kind: "made"; readonly transaction: Transaction }
  | { readonly kind: "refused"; readonly refusal: Refusal };

interface State {
  readonly edit?: EditOutcome;
  /** This tab's changes that were taken back, since another tab had changed the same thing. They stay until seen. */
  readonly overtaken: readonly Transaction[];
  /** A failure that no screen has a place for. */
  readonly error?: string;
}

export const useNotifications = create<State>(() => ({ overtaken: [] }));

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

export function notifyUnhandledErrors(): void {
  addEventListener("unhandledrejection", ({ reason }) => useNotifications.setState({ error: messageOf(reason) }));
}

export const dismissError = () => useNotifications.setState({ error: undefined });
