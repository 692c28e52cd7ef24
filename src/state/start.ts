import { stopPicking } from "./annotation/purpose.ts";
import { followKeys } from "./commands.ts";
import { corpusOf, useCorpora } from "./corpora.ts";
import { load, useLoading } from "./loading.ts";
import { guardUnstored, listModels, useStoredModels } from "./models/stored.ts";
import { followHistory, useRoute } from "./navigation.ts";
import { tellMishaps } from "./news.ts";
import { keepSiteOffline } from "./offline.ts";
import { usePreferences } from "./preferences.ts";
import { reopenIfNeeded } from "./reopening.ts";
import { refreshIntervals, refreshReport, useReport } from "./report.ts";
import { refreshReview, useSecond } from "./review.ts";
import { useAddedRuns } from "./roster.ts";
import { CORPUS_SCREENS } from "./route.ts";
import { advanceRuns, modelsNeeded, useRuns } from "./runs.ts";
import { guardUnsaved } from "./saving.ts";
import { serially } from "./serially.ts";
import { useShelf } from "./shelf.ts";
import { refreshView } from "./view.ts";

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
  const refresh = serially(refreshView);
  const advance = serially(advanceRuns);
  const report = serially(refreshReport);
  const review = serially(refreshReview);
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
  useAddedRuns.subscribe(follow);
  useStoredModels.subscribe((now, before) => now.stored !== before.stored && follow());
  // A restored backup may bring models, and so may another tab.
  useShelf.subscribe(listModels);
  addEventListener("focus", listModels);
  useRuns.subscribe(report);
  useRuns.subscribe(review);
  useSecond.subscribe(review);
  useRuns.subscribe(advance);
  useReport.subscribe(serially(refreshIntervals));
  useRoute.subscribe(stopPicking);
  followHistory();
  followKeys();
  tellMishaps();
  guardUnsaved();
  guardUnstored();
  listModels();
  if (import.meta.env.PROD) keepSiteOffline();
  follow();
}
