import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import type { Receipt } from "../../core/formats/receipt.ts";
import type { Given } from "./opening.ts";

/** An opening in which no file could be read. */
export interface Refusal {
  readonly name: string;
  readonly receipt: Receipt;
  /** A reload loses the files themselves. */
  readonly given?: Given;
}

/** It has no corpus to be stored with, so the tab keeps it until it is closed. */
export const useRefusal = create<{ readonly refusal?: Refusal }>()(
  persist((): { readonly refusal?: Refusal } => ({}), {
    name: "darega.refusal",
    storage: createJSONStorage(() => sessionStorage),
    partialize: ({ refusal }) => ({ refusal: refusal && { name: refusal.name, receipt: refusal.receipt } }),
  }),
);

export function setRefusal(refusal: Refusal | undefined): void {
  try {
    useRefusal.setState({ refusal });
  } catch {
    // One that is too long for the tab's storage is shown all the same.
  }
}
