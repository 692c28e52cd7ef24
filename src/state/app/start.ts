import { followKeys } from "../commands/table.ts";
import { followBackups } from "../corpora/backups.ts";
import { hasUnsavedEdits } from "../corpora/saving.ts";
import { listStored } from "../corpora/stored.ts";
import { followBlindMode } from "../editing/blind.ts";
import { useJob } from "../models/job.ts";
import { modelQuery } from "../models/loading.ts";
import { listModels, useModelProblems } from "../models/stored.ts";
import { followHistory, useRoute } from "../route/navigation.ts";
import { needs } from "../route/screens.ts";
import { firstModelOf } from "../try/upgrade.ts";
import { notify, notifyUnhandledErrors } from "./notifications.ts";
import { queryClient } from "./queries.ts";
import { startSession } from "./session.ts";
import { followSettings } from "./settings.ts";
import { onAnnounced } from "./tabs.ts";
import type { Platform } from "./worker.ts";

const hasWorkToLose = () =>
  hasUnsavedEdits() || useModelProblems.getState().unstored.length > 0 || useJob.getState().job !== undefined;

/** Starts the worker, and listens to the browser. */
export function start(platform: Platform): void {
  startSession(platform);
  followHistory();
  followKeys();
  followBlindMode();
  followBackups();
  // The last edit's notification is about its own corpus.
  useRoute.subscribe((route, before) => route.file !== before.file && notify(undefined));
  followSettings();
  onAnnounced("models", listModels);
  notifyUnhandledErrors();
  // Another tab may have trained or deleted a model, or stored a corpus.
  addEventListener("focus", listStored);
  addEventListener("focus", listModels);
  addEventListener("beforeunload", (event) => hasWorkToLose() && event.preventDefault());

  // The download need not wait for the first drawing. A failure stays in the query, for the screen to show.
  const route = useRoute.getState();
  if (needs(route.screen, "model")) queryClient.query(modelQuery(firstModelOf(route))).catch(() => {});
}
