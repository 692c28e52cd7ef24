import { queryOptions, useQuery } from "@tanstack/react-query";
import { mean, sum } from "d3-array";
import { ENCODER_FOLDER } from "../../core/encoder/files.ts";
import { isShipped, type ModelId, modelFile, RESOURCE_FILES } from "../../core/resources.ts";
import { DICTIONARY_FILE } from "../../core/syntax/dictionary-file.ts";
import type { Download } from "../../worker/download.ts";
import { failureTextIfAny } from "../app/failures.ts";
import { usePreferences } from "../app/preferences.ts";
import { pushedQuery, queryClient } from "../app/queries.ts";
import { worker } from "../app/worker.ts";
import { NO_SLOT_DETAIL } from "../route/fields/document.ts";
import { amend, useRoute } from "../route/navigation.ts";
import { descriptionQuery } from "./descriptions.ts";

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

/** The bytes that the encoder has yet to download. */
export const encoderSizeQuery = queryOptions({
  queryKey: ["encoder size"],
  queryFn: () => worker.encoderBytesToDownload(),
  gcTime: 0,
});

/** A new worker starts the encoder's download from the parts that were kept. */
const forgetEncoderProgress = () => downloads.update(({ [ENCODER_FOLDER]: _, ...rest }) => rest);

export function loadAgain(id: ModelId): Promise<void> {
  forgetEncoderProgress();
  return queryClient.resetQueries(modelQuery(id));
}

/** Ends a neural model's loading, and leaves it for `default`. Try does not load `neural` unasked after that. */
export async function cancelLoading(id: ModelId): Promise<void> {
  const { model, run, against } = useRoute.getState();
  usePreferences.setState({ upgrades: false });
  amend({
    auto: "off",
    ...(model === id && { ...NO_SLOT_DETAIL, model: "default", row: undefined }),
    ...(run?.startsWith(`${id}/`) && { run: undefined }),
    ...(against?.startsWith(`${id}/`) && { against: undefined, change: undefined }),
  });
  await queryClient.cancelQueries(modelQuery(id));
  await worker.cancelLoad(id);
  // No screen needs it now, so this only forgets how far it came.
  await loadAgain(id);
  await queryClient.invalidateQueries(encoderSizeQuery);
}

type Downloads = Readonly<Record<string, Download>>;

const downloads = pushedQuery<Downloads>("downloads", {});

export const onDownload = (progress: Download) => downloads.update((all) => ({ ...all, [progress.path]: progress }));

/** Undefined until the encoder's download has begun. It counts the runtime too. */
export const useEncoderProgress = (): Download | undefined => downloads.use()[ENCODER_FOLDER];

export function useLoading(id: ModelId) {
  const { data: stored } = useQuery({ ...descriptionQuery(id), enabled: !isShipped(id) });
  const isNeural = id === "neural" || stored?.recipe.judge === "neural";
  const { bytes = 0, share = 0 } = useEncoderProgress() ?? {};
  return {
    isNeural,
    failure: failureTextIfAny(useQuery(modelQuery(id)).error),
    parts: [...progressOf(id, downloads.use()), ...(isNeural ? [{ part: "encoder" as const, bytes, share }] : [])],
  };
}

const PARTS = ["dictionary", "models", "counts"] as const;

function partOf(path: string): (typeof PARTS)[number] {
  if (path === DICTIONARY_FILE) return "dictionary";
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
