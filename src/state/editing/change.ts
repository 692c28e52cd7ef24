import type { Action } from "../../core/edits/actions.ts";
import type { Request } from "../../core/edits/ledger.ts";
import { guessReadings, type Readings } from "../../core/edits/readings.ts";
import { enqueueAsync } from "../app/input-queue.ts";
import { notify, useNotifications } from "../app/notifications.ts";
import { worker } from "../app/worker.ts";
import { corpusWithId, presentCorpus } from "../corpora/corpora.ts";
import { settledView } from "../document/view.ts";
import { amend, useRoute } from "../route/navigation.ts";
import { perform } from "./edits.ts";
import { type Focus, settledFocus } from "./focus.ts";
import { stopPicking } from "./purpose.ts";
import { ask } from "./questions.ts";

export type Change = Omit<Request, "document">;

export const typed = (...actions: Action[]): Change => ({ origin: "typed", actions });

/** Makes a change to the document in focus, and waits until it is on screen. */
export async function apply(focus: Focus, change: Change): Promise<boolean> {
  const [{ docIndex, slot }, { worksheet }] = [focus.view, focus];
  const corpus = corpusWithId(worksheet.corpus);
  if (!corpus) return false;
  stopPicking();
  // A slot that was selected only by default might not be the default any more.
  const route = useRoute.getState();
  const isShown =
    route.screen === "corpus" && corpus === presentCorpus() && (route.doc ?? corpus.documents[0].id) === worksheet.name;
  if (isShown && route.at === undefined) amend({ at: docIndex.phrases.get(slot.predicate).start, case: slot.case });
  const transaction = await perform(corpus, { ...change, document: worksheet.name });
  const { edit } = useNotifications.getState();
  if (!transaction && edit?.kind === "refused" && edit.refusal.reason === "needs readings") {
    const { halves, reading } = edit.refusal;
    const answer = (readings: Readings) => act(focus, ...(change.actions ?? []).map((each) => ({ ...each, readings })));
    notify(undefined);
    const guess = guessReadings(reading, halves, await Promise.all(halves.map((half) => worker.readingsOf(half))));
    ask({ about: "readings", halves, guess, answer });
  }
  await settledView();
  return transaction !== undefined;
}

/** Runs a job on the focus once earlier keys are done, and keeps later keys waiting until the view shows what it did. */
export function withFocus(job: (focus: Focus) => unknown): void {
  enqueueAsync(async () => {
    const focus = await settledFocus();
    if (focus) await job(focus);
    await settledView();
  });
}

/** Acts on the focus that a control was drawn with, even if the selection has moved since. */
export const act = (focus: Focus, ...actions: Action[]) =>
  new Promise<boolean>((resolve) => enqueueAsync(() => apply(focus, typed(...actions)).then(resolve)));

export const toggleDone = () => withFocus((focus) => apply(focus, { origin: "typed", done: !focus.worksheet.done }));
