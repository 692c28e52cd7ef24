import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { Occurrence, Weight } from "../../worker/analysis/weights.ts";
import { failureTextIfAny } from "../app/failures.ts";
import { coalesce } from "../app/queries.ts";
import { worker } from "../app/worker.ts";
import { type Corpus, modelRunId } from "../corpora/corpora.ts";
import { showInCorpus } from "../route/navigation.ts";
import type { RouteOf } from "../route/route.ts";

export type { Occurrence, Weight };

const PAUSE_MS = 20;

/** Samples the corpus for as long as the list is on screen, and gives the strongest weights met so far. */
export function useWeights(corpus: Corpus, route: RouteOf<"models">) {
  const run = modelRunId(corpus, route);
  const filter = { case: route.case, stage: route.stage, group: route.group, unmet: route.unmet === "on" };
  const sampled = useQuery({
    queryKey: ["sampled", run, corpus.revision],
    queryFn: ({ signal }) => coalesce("sampled", signal, () => worker.sampleWeights(run)),
    refetchInterval: ({ state: { data, error } }) => !error && data !== undefined && data.done < data.total && PAUSE_MS,
    refetchIntervalInBackground: true,
    gcTime: 0,
  });
  const weights = useQuery({
    queryKey: ["weights", run, corpus.revision, sampled.data?.done, filter],
    queryFn: ({ signal }) => coalesce("weights", signal, () => worker.weights(run, filter)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return { strongest: weights.data, failure: failureTextIfAny(sampled.error ?? weights.error) };
}

/** Shows the match in which a weight counted. Back returns to the weight. */
export const openOccurrence = ({ document, at, case: name, match }: Occurrence, hasFolds: boolean) =>
  showInCorpus({ doc: document, at, case: name, match, run: undefined, whole: hasFolds ? "on" : undefined });
