import { queryOptions, useQuery } from "@tanstack/react-query";
import { create } from "zustand";
import { isShipped, MODEL_NAMES, type ModelId } from "../../core/resources.ts";
import type { Label } from "../../storage/records.ts";
import { saveFile } from "../app/downloads.ts";
import { failureText } from "../app/failures.ts";
import { queryClient } from "../app/queries.ts";
import { announce } from "../app/tabs.ts";
import { worker } from "../app/worker.ts";
import { askToPersistOnce } from "../corpora/saving.ts";
import { amend, routeTo, useRoute, visit } from "../route/navigation.ts";
import { modelQuery } from "./loading.ts";
import { showPanel } from "./panels.ts";

interface ModelProblems {
  /** Why the last import, export, renaming or deletion failed. */
  readonly failure?: string;
  /** Trained models that the browser would not store. Each is held until it is stored, or given up. */
  readonly unstored: readonly { readonly name: string; readonly bytes: Uint8Array; readonly failure: string }[];
}

export const useModelProblems = create<ModelProblems>(() => ({ unstored: [] }));

/** Oldest first. Where storage is forbidden there are no stored models, and the shipped ones still work. */
const storedQuery = queryOptions({
  queryKey: ["stored models"],
  queryFn: (): Promise<readonly Label[]> => worker.storedModels().catch(() => []),
  structuralSharing: true,
  gcTime: Infinity,
});

/** A model that another tab has deleted is let go here too, so that a screen that shows it says so. */
export async function listModels(): Promise<void> {
  const before = storedModels();
  await queryClient.invalidateQueries({ ...storedQuery, refetchType: "all" });
  for (const { id } of before.filter((label) => !modelIds().includes(label.id))) {
    await worker.unloadModel(id);
    queryClient.resetQueries(modelQuery(id));
  }
}

export const useStoredModels = () => useQuery(storedQuery).data ?? [];

const storedModels = () => queryClient.getQueryData(storedQuery.queryKey) ?? [];

export const modelIds = (stored = storedModels()): ModelId[] => [...MODEL_NAMES, ...stored.map(({ id }) => id)];

export const nameOfModel = (id: ModelId, stored = storedModels()) =>
  isShipped(id) ? id : (stored.find((label) => label.id === id)?.name ?? "…");

export function useModelName() {
  const models = useStoredModels();
  return (id: ModelId) => nameOfModel(id, models);
}

async function attempt(change: () => Promise<unknown>): Promise<void> {
  useModelProblems.setState({ failure: undefined });
  await change().catch((error) => useModelProblems.setState({ failure: failureText(error) }));
  await listModels();
  announce("models");
}

export const discardModel = (bytes: Uint8Array) =>
  useModelProblems.setState(({ unstored }) => ({ unstored: unstored.filter((each) => each.bytes !== bytes) }));

export async function keepModel(name: string, bytes: Uint8Array): Promise<void> {
  discardModel(bytes);
  askToPersistOnce();
  await worker.storeModel(name, bytes).catch((error) => {
    useModelProblems.setState(({ unstored }) => ({
      unstored: [...unstored, { name, bytes, failure: failureText(error) }],
    }));
  });
  await listModels();
  announce("models");
}

/** A file that is refused does not stop the rest. */
export async function importModels(files: readonly File[]): Promise<void> {
  visit(routeTo("models"));
  showPanel("train");
  await attempt(async () => {
    const refusals: string[] = [];
    for (const file of files) await worker.importModel(file).catch((error) => refusals.push(failureText(error)));
    if (refusals.length > 0) throw new Error(refusals.join(" "));
  });
}

export const saveModel = (name: string, bytes: Uint8Array) => saveFile(`${name}.model`, new Blob([bytes.slice()]));

export const exportModel = (id: ModelId) =>
  attempt(async () => saveModel(nameOfModel(id), await worker.modelBytes(id)));

export const renameModel = (id: ModelId, name: string) => attempt(() => worker.renameModel(id, name));

export const deleteModel = (id: ModelId) =>
  attempt(async () => {
    const { model, from } = useRoute.getState();
    amend({ model: model === id ? "default" : model, from: from === id ? undefined : from });
    await worker.deleteModel(id);
  });
