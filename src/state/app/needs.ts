import { useQueries } from "@tanstack/react-query";
import { useEffect } from "react";
import type { ModelId } from "../../core/resources.ts";
import type { RunId } from "../../worker/session/run.ts";
import { useCorpus } from "../corpora/corpora.ts";
import { reopeningQuery } from "../corpora/reopening.ts";
import { modelQuery } from "../models/loading.ts";
import { useStoredModels } from "../models/stored.ts";
import { useRoute } from "../route/navigation.ts";
import { needs } from "../route/screens.ts";
import { annotatorOf, shownRuns } from "../runs/run-list.ts";
import { firstModelOf } from "../try/upgrade.ts";
import { storeSiteOffline } from "./offline.ts";
import { usePreferences } from "./preferences.ts";
import { worker } from "./worker.ts";

function useNeededRuns(): RunId[] {
  const [route, corpus] = [useRoute(), useCorpus()];
  useStoredModels();
  if (!needs(route.screen, "runs") || !corpus || !(corpus.annotated || annotatorOf(corpus, route))) return [];
  const { run, against } = shownRuns(corpus, route);
  return [run, against].flatMap((named) => named?.id ?? []);
}

/** The chosen model is always loaded, even for an imported run, whose scoring needs the parser that comes with it. */
function useNeededModels(runs: readonly RunId[]) {
  const [screen, model] = [useRoute((route) => route.screen), useRoute(firstModelOf)];
  const ofRuns = runs.flatMap((id) => ("model" in id ? id.model : []));
  const ids = needs(screen, "model") ? [...new Set([model, ...ofRuns])] : [];
  const models = useQueries({ queries: ids.map(modelQuery) });
  return {
    awaited: ids.find((_, i) => !models[i].isSuccess),
    hasSettled: models.some(({ isPending }) => !isPending),
  };
}

/** A model that the screen needs and does not have yet. */
export const useAwaitedModel = (): ModelId | undefined => useNeededModels(useNeededRuns()).awaited;

/** Loads what `route/screens.ts` says that the screen needs, and tells the worker which runs are shown. */
export function useNeeds(): void {
  const [{ screen, file }, corpus] = [useRoute(), useCorpus()];
  const needsCorpus = needs(screen, "corpus");
  const missing = needsCorpus && !corpus ? [file] : [];
  useQueries({ queries: missing.map(reopeningQuery) });

  const shownFile = needsCorpus ? corpus?.file : undefined;
  useEffect(() => {
    if (shownFile !== undefined) usePreferences.setState({ lastCorpus: shownFile });
  }, [shownFile]);

  const runs = useNeededRuns();
  const { awaited, hasSettled } = useNeededModels(runs);
  const shown = JSON.stringify(awaited === undefined ? runs : []);
  useEffect(() => {
    // This fails only if the corpus or the worker has gone, and then the runs change again.
    worker.showRuns(JSON.parse(shown)).catch(() => {});
  }, [shown]);

  // It waits for the analyzer, so that its files are not downloaded twice at once.
  useEffect(() => {
    if (hasSettled && import.meta.env.PROD) storeSiteOffline();
  }, [hasSettled]);
}
