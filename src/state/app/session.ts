import type { WorkerStopped } from "../../worker/connect.ts";
import type { SessionEvent } from "../../worker/session/session.ts";
import { noticeChange } from "../corpora/backups.ts";
import { onCorpusEvent, receive } from "../corpora/corpora.ts";
import { recoverUnsaved } from "../corpora/recovery.ts";
import { windowsRead } from "../document/windows.ts";
import { onDownload } from "../models/loading.ts";
import { onRunChanged, onRunDropped } from "../runs/runs.ts";
import { pushedQuery, queryClient } from "./queries.ts";
import { connectWorker, type Platform } from "./worker.ts";

/** A worker that dies more often than this is not replaced again. */
const MOST_RESTARTS = 3;
const WITHIN_MS = 60_000;

/** There is no session worker, which only a reload can mend. */
export const isBroken = pushedQuery("broken", false);

function onEvent(event: SessionEvent): void {
  if (event.kind === "saving" && event.saving.status.state === "saved") noticeChange();
  if ("corpus" in event) onCorpusEvent(event.corpus, event);
  else if (event.kind === "download") onDownload(event.progress);
  else if (event.kind === "windows") windowsRead.update(() => event.windows ?? null);
  else if (event.kind === "run changed") onRunChanged(event.run);
  else onRunDropped(event.run);
}

/**
 * Starts the session worker, and replaces it if it dies. The page then forgets all that the old one told it, and the
 * screen asks again for what it needs. Only edits that had not been saved are carried over.
 */
export function startSession(platform: Platform, deaths: readonly number[] = []): void {
  async function onDeath({ hadStarted }: WorkerStopped) {
    const recent = [...deaths.filter((time) => time > Date.now() - WITHIN_MS), Date.now()];
    const isReplaced = hadStarted && recent.length <= MOST_RESTARTS;
    if (isReplaced) startSession(platform, recent);
    const recovered = await recoverUnsaved();
    if (recovered === "superseded") return;
    queryClient.resetQueries();
    isBroken.update(() => !isReplaced);
    for (const { serial, summary } of recovered) receive(serial, summary);
  }
  connectWorker(platform, { onEvent, onDeath });
}
