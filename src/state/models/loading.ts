import { queryOptions, useQuery } from "@tanstack/react-query";
import { mean, sum } from "d3-array";
import { isShipped, type ModelId, modelFile, RESOURCE_FILES } from "../../core/resources.ts";
import type { Download } from "../../worker/download.ts";
import { pushedQuery, queryClient } from "../app/queries.ts";
import { worker } from "../app/worker.ts";

/** Succeeds once the model can analyse. */
export const modelQuery = (id: ModelId) =>
  queryOptions({
    queryKey: ["model", id],
    queryFn: () => worker.loadModel(id).then(() => true),
    gcTime: Infinity,
    retryOnMount: false,
  });

export const isLoaded = (id: ModelId) => queryClient.getQueryData(modelQuery(id).queryKey) === true;

export const useIsLoaded = (id: ModelId) => useQuery(modelQuery(id)).isSuccess;

export const loadAgain = (id: ModelId) => queryClient.resetQueries(modelQuery(id));

type Downloads = Readonly<Record<string, Download>>;

const downloads = pushedQuery<Downloads>("downloads", {});

export const onDownload = (progress: Download) => downloads.update((all) => ({ ...all, [progress.path]: progress }));

export const useLoading = (id: ModelId) => ({
  failure: useQuery(modelQuery(id)).error?.message,
  parts: progressOf(id, downloads.use()),
});

const PARTS = ["dictionary", "models", "counts"] as const;

function partOf(path: string): (typeof PARTS)[number] {
  if (path.startsWith("dictionary/")) return "dictionary";
  return path.endsWith(".counts") ? "counts" : "models";
}

/** How far each part of what a model needs has come. */
function progressOf(name: ModelId, downloads: Downloads) {
  return PARTS.map((part) => {
    const paths = [...RESOURCE_FILES, ...(isShipped(name) ? [modelFile(name)] : [])].filter(
      (path) => partOf(path) === part,
    );
    const bytes = sum(paths, (path) => downloads[path]?.bytes);
    return { part, bytes, share: mean(paths, (path) => downloads[path]?.share ?? 0) ?? 1 };
  });
}
