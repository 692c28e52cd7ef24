import { followKeys } from "../commands/table.ts";
import { corpusOf, useCorpora } from "../corpora/corpora.ts";
import { reopenIfNeeded } from "../corpora/reopening.ts";
import { guardUnsaved } from "../corpora/saving.ts";
import { useStoredCorpora } from "../corpora/stored.ts";
import { refreshView } from "../document/view.ts";
import { stopPicking } from "../editing/purpose.ts";
import { refreshIntervals, refreshReport, useReport } from "../errors/report.ts";
import { load, useLoading } from "../models/loading.ts";
import { guardUnstored, listModels, useStoredModels } from "../models/stored.ts";
import { refreshReview, useSecond } from "../review/queue.ts";
import { followHistory, useRoute } from "../route/navigation.ts";
import { CORPUS_SCREENS } from "../route/route.ts";
import { useImportedRuns } from "../runs/run-list.ts";
import { advanceRuns, modelsNeeded, useRuns } from "../runs/runs.ts";
import { coalesce } from "./coalesce.ts";
import { notifyUnhandledErrors } from "./notifications.ts";
import { keepSiteOffline } from "./offline.ts";
import { usePreferences } from "./preferences.ts";

function fetchWhatIsNeeded() {
  const { screen, file } = useRoute.getState();
  if (screen === "credits") return;
  for (const model of modelsNeeded(useRoute.getState())) if (!useLoading.getState().models[model]) load(model);
  if (CORPUS_SCREENS.includes(screen)) reopenIfNeeded(file);
}

function rememberCorpus() {
  const { screen, file } = useRoute.getState();
  const isShown = CORPUS_SCREENS.includes(screen) && corpusOf(file);
  if (isShown && file !== usePreferences.getState().lastCorpus) usePreferences.setState({ lastCorpus: file });
}

/** Wires the stores together: the route says what is wanted, and the rest follow it. */
export function start(): void {
  const refresh = coalesce(refreshView);
  const advance = coalesce(advanceRuns);
  const report = coalesce(refreshReport);
  const review = coalesce(refreshReview);
  const follow = () => {
    fetchWhatIsNeeded();
    rememberCorpus();
    refresh();
    report();
    review();
    advance();
  };
  useRoute.subscribe(follow);
  useLoading.subscribe((now, before) => now.models !== before.models && follow());
  useCorpora.subscribe((now, before) => now.open !== before.open && follow());
  useImportedRuns.subscribe(follow);
  useStoredModels.subscribe((now, before) => now.stored !== before.stored && follow());
  // A restored backup may bring models, and so may another tab.
  useStoredCorpora.subscribe(listModels);
  addEventListener("focus", listModels);
  useRuns.subscribe(report);
  useRuns.subscribe(review);
  useSecond.subscribe(review);
  useRuns.subscribe(advance);
  useReport.subscribe(coalesce(refreshIntervals));
  useRoute.subscribe(stopPicking);
  followHistory();
  followKeys();
  notifyUnhandledErrors();
  guardUnsaved();
  guardUnstored();
  listModels();
  if (import.meta.env.PROD) keepSiteOffline();
  follow();
}
