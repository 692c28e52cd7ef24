import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import type { Receipt } from "../../core/formats/receipt.ts";
import type { GivenFiles } from "./opening.ts";

/** An opening in which no file could be read. */
export interface Unreadable {
  readonly name: string;
  readonly receipt: Receipt;
  /** A reload loses the files themselves. */
  readonly given?: GivenFiles;
}

/** It has no corpus to be stored with, so the tab keeps it until it is closed. `refusal` is its stored name. */
export const useUnreadable = create<{ readonly refusal?: Unreadable }>()(
  persist((): { readonly refusal?: Unreadable } => ({}), {
    name: "darega.refusal",
    storage: createJSONStorage(() => sessionStorage),
    partialize: ({ refusal }) => ({ refusal: refusal && { name: refusal.name, receipt: refusal.receipt } }),
  }),
);

export function setUnreadable(refusal: Unreadable | undefined): void {
  try {
    useUnreadable.setState({ refusal });
  } catch {
    // One that is too long for the tab's storage is shown all the same.
  }
}
