import { proxy } from "comlink";
import { mean, sum } from "d3-array";
import { create } from "zustand";
import { messageOf } from "../../core/errors.ts";
import { isShipped, type ModelId, modelFile, RESOURCE_FILES } from "../../core/resources.ts";
import { onWorkerFailure, SITE_ROOT, worker } from "../../worker/client.ts";
import type { Download } from "../../worker/download.ts";

type Status = "loading" | "ready" | { readonly failure: string };

interface Loading {
  readonly models: Partial<Record<ModelId, Status>>;
  readonly downloads: Readonly<Record<string, Download>>;
  /** The worker itself did not start, which only a reload can mend. */
  readonly broken: boolean;
}

export const useLoading = create<Loading>(() => ({ models: {}, downloads: {}, broken: false }));

onWorkerFailure(() => useLoading.setState({ broken: true }));

export async function load(name: ModelId): Promise<void> {
  const settle = (status: Status) => useLoading.setState(({ models }) => ({ models: { ...models, [name]: status } }));
  const report = (progress: Download) =>
    useLoading.setState(({ downloads }) => ({ downloads: { ...downloads, [progress.path]: progress } }));
  settle("loading");
  try {
    await worker.load(SITE_ROOT, name, proxy(report));
    settle("ready");
  } catch (error) {
    settle({ failure: messageOf(error) });
  }
}

export const unload = (name: ModelId) =>
  useLoading.setState(({ models }) => ({ models: { ...models, [name]: undefined } }));

export const isReady = (name: ModelId) => useLoading.getState().models[name] === "ready";

const PARTS = ["dictionary", "models", "counts"] as const;

function partOf(path: string): (typeof PARTS)[number] {
  if (path.startsWith("dictionary/")) return "dictionary";
  return path.endsWith(".counts") ? "counts" : "models";
}

/** How far each part of what a model needs has come. */
export function progressOf(name: ModelId, downloads: Loading["downloads"]) {
  return PARTS.map((part) => {
    const paths = [...RESOURCE_FILES, ...(isShipped(name) ? [modelFile(name)] : [])].filter(
      (path) => partOf(path) === part,
    );
    const bytes = sum(paths, (path) => downloads[path]?.bytes);
    return { part, bytes, share: mean(paths, (path) => downloads[path]?.share ?? 0) ?? 1 };
  });
}
