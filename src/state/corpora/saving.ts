import { create } from "zustand";
import type { SaveStatus } from "../../storage/journal.ts";
import { askToPersist } from "../../storage/persistence.ts";
import type { Saving } from "../../worker/session/open-corpus.ts";
import { useNotifications } from "../app/notifications.ts";
import { pushedQuery } from "../app/queries.ts";
import { putSetting, settingsOf } from "../app/settings.ts";
import { worker } from "../app/worker.ts";

export type { SaveStatus };

/** By the serial numbers of the open corpora. */
export const savingByCorpus = pushedQuery<Readonly<Record<number, Saving>>>("saving", {});

/** The corpus of each edit that the worker has not answered yet. */
const useUnanswered = create<{ readonly serials: readonly number[] }>(() => ({ serials: [] }));

/** An edit counts as being saved from the moment it is sent. */
export async function whileUnanswered<T>(serial: number, answer: Promise<T>): Promise<T> {
  useUnanswered.setState(({ serials }) => ({ serials: [...serials, serial] }));
  try {
    return await answer;
  } finally {
    useUnanswered.setState(({ serials }) => ({ serials: serials.toSpliced(serials.indexOf(serial), 1) }));
  }
}

/** What the footer says. It is "saved" only if the worker says so, has answered every edit, and has lost none. */
export function saveStateOf(
  { serial, id }: { readonly serial: number; readonly id: string },
  saving = savingByCorpus.get(),
  { serials } = useUnanswered.getState(),
  { lost } = useNotifications.getState(),
): SaveStatus["state"] | undefined {
  const state = saving[serial]?.status.state;
  if (lost.some(({ corpus }) => corpus === id)) return "failed";
  return state === "saved" && serials.includes(serial) ? "saving" : state;
}

export function useSaveState(corpus: Parameters<typeof saveStateOf>[0] | undefined) {
  const sources = [savingByCorpus.use(), useUnanswered(), useNotifications()] as const;
  return corpus && saveStateOf(corpus, ...sources);
}

/** How it ends is reported through the status. */
export const saveAgain = (serial: number) => worker.save(serial).catch(() => {});

/** The corpus's experiments were deleted with it, and only the page still has them. */
export async function storeAgain({ serial, id }: { readonly serial: number; readonly id: string }): Promise<void> {
  const experiments = settingsOf("experiment").filter(({ corpus }) => corpus === id);
  await worker.storeAgain(serial).then(
    () => Promise.all(experiments.map(putSetting)),
    // A failure is reported through the status.
    () => {},
  );
}

export const isDeleted = (status: SaveStatus) => status.state === "failed" && status.failure === "deleted";

let asked = false;

/** Asks once a visit, and only when there is an edit to lose, since Firefox puts the question to the user. */
export function askToPersistOnce(): void {
  if (!asked) askToPersist();
  asked = true;
}

export const hasUnsavedEdits = () =>
  useUnanswered.getState().serials.length > 0 ||
  Object.values(savingByCorpus.get()).some(
    ({ status, unsaved }) => status.state === "saving" || unsaved.length > 0 || isDeleted(status),
  );
