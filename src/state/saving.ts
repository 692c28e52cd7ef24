import { create } from "zustand";
import type { SaveStatus } from "../storage/journal.ts";

/** By the serial numbers of the open corpora. */
export const useSaving = create<Readonly<Record<number, SaveStatus>>>(() => ({}));
