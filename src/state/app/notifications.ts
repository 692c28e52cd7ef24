import { create } from "zustand";
import type { Refusal } from "../../core/edits/refusal.ts";
import type { Transaction } from "../../core/edits/transaction.ts";
import { messageOf } from "../../core/errors.ts";

/** What came of the last edit. */
export type News =
  | { readonly kind: "made"; readonly transaction: Transaction }
  | { readonly kind: "refused"; readonly refusal: Refusal };

interface State {
  readonly news?: News;
  /** This tab's changes that were taken back, since another tab had changed the same thing. They stay until seen. */
  readonly overtaken: readonly Transaction[];
  /** A failure that no screen has a place for. */
  readonly mishap?: string;
}

export const useNews = create<State>(() => ({ overtaken: [] }));

const SHOWN_MS = 8000;

let fading: ReturnType<typeof setTimeout> | undefined;

export function tell(news: News | undefined): void {
  clearTimeout(fading);
  useNews.setState({ news });
  if (news) fading = setTimeout(() => tell(undefined), SHOWN_MS);
}

export const tellOvertaken = (more: readonly Transaction[]) =>
  useNews.setState(({ overtaken }) => ({ overtaken: [...overtaken, ...more] }));

export const dismissOvertaken = () => useNews.setState({ overtaken: [] });

export function tellMishaps(): void {
  addEventListener("unhandledrejection", ({ reason }) => useNews.setState({ mishap: messageOf(reason) }));
}

export const dismissMishap = () => useNews.setState({ mishap: undefined });
