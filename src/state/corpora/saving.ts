import { create } from "zustand";
import type { SaveStatus } from "../../storage/journal.ts";
import { askToPersist } from "../../storage/persistence.ts";
import { worker } from "../../worker/client.ts";

export type { SaveStatus };

/** By the serial numbers of the open corpora. */
export const useSaving = create<Readonly<Record<number, SaveStatus>>>(() => ({}));

/** How it ends is reported through the status. */
export const saveAgain = (serial: number) => worker.save(serial).catch(() => {});

let asked = false;

/** Asks once a visit, and only when there is an edit to lose, since Firefox puts the question to the user. */
export function askToPersistOnce(): void {
  if (!asked) askToPersist();
  asked = true;
}

const hasUnsaved = (status: SaveStatus) => (status.state === "failed" ? status.unsaved > 0 : status.state === "saving");

export function guardUnsaved(): void {
  addEventListener("beforeunload", (event) => {
    if (Object.values(useSaving.getState()).some(hasUnsaved)) event.preventDefault();
  });
}
