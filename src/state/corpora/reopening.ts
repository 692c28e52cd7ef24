import { proxy } from "comlink";
import { create } from "zustand";
import { messageOf } from "../../core/errors.ts";
import { failureOf, type StorageFailure } from "../../storage/failure.ts";
import { SITE_ROOT, worker } from "../../worker/client.ts";
import { replaceLastCorpus } from "../app/preferences.ts";
import { SAMPLE } from "../route/fields/corpus.ts";
import { useRoute } from "../route/navigation.ts";
import { corpusOf, fileOf, nextSerial, receive } from "./corpora.ts";

/** How the reopening of a corpus stands: the documents read so far, or how it ended without one. */
export type Reopening = number | "not stored" | { readonly failure: string; readonly storage?: StorageFailure };

/** Of the last corpus that a route named while it was not open. */
export const useReopening = create<{ readonly file?: string; readonly state: Reopening }>(() => ({ state: 0 }));

/** Opens the sample or a stored corpus. It is given up if the route goes on to another. */
export async function reopen(file: string): Promise<void> {
  const serial = nextSerial();
  let hasEnded = false;
  const report = (state: Reopening) => {
    const wanted = !hasEnded && useReopening.getState().file === file && useRoute.getState().file === file;
    if (wanted) useReopening.setState({ state });
    return wanted;
  };
  async function read() {
    if (file === SAMPLE) return worker.openSample(serial, SITE_ROOT);
    const stored = (await worker.storedCorpora()).find((label) => fileOf(label) === file);
    return stored && worker.reopen(serial, stored.id, proxy(report));
  }
  useReopening.setState({ file, state: 0 });
  try {
    const summary = await read();
    if (summary) receive(serial, summary);
    else {
      replaceLastCorpus(file, SAMPLE);
      if (report("not stored")) return;
    }
  } catch (error) {
    if (report({ failure: messageOf(error), storage: failureOf(error) })) return;
  } finally {
    // The worker does not wait for its reports of progress, so one may come after the end.
    hasEnded = true;
  }
  if (useReopening.getState().file === file) useReopening.setState({ file: undefined });
}

export function reopenIfNeeded(file: string): void {
  if (!corpusOf(file) && useReopening.getState().file !== file) reopen(file);
}
