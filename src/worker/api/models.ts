import { type Model, readModel } from "../../core/analysis/model/model.ts";
import { freeName } from "../../core/edits/corpus.ts";
import { InputError } from "../../core/errors.ts";
import { sizeOf } from "../../core/experiment/size.ts";
import { isShipped, MODEL_NAMES, type ModelId, modelFile } from "../../core/resources.ts";
import { failureOf } from "../../storage/failure.ts";
import { type Download, download } from "../download.ts";
import { corpora, held, loaded, workspace } from "../session/session.ts";

/** In documents. Copying so many takes the page a few milliseconds. */
const SLICE = 20;

async function modelBytes(root: string, id: ModelId, report?: (progress: Download) => void): Promise<Uint8Array> {
  if (isShipped(id)) return download(root, modelFile(id), report);
  return workspace.modelFile(id).catch((error) => {
    if (failureOf(error) !== "deleted") throw error;
    throw new InputError("This browser does not have that model. Choose another in the Model menu, or import it.");
  });
}

export const fetchModel = async (root: string, id: ModelId, report?: (progress: Download) => void) =>
  readModel(isShipped(id) ? modelFile(id) : "The stored model", await modelBytes(root, id, report));

/** Menus tell models apart by name. */
async function unusedName(name: string, except?: ModelId): Promise<string> {
  const others = (await workspace.models()).filter(({ id }) => id !== except);
  return freeName(name, new Set([...MODEL_NAMES, ...others.map((label) => label.name)]));
}

const storeModel = async (name: string, bytes: Uint8Array) => workspace.addModel(await unusedName(name), bytes);

const describe = ({ recipe, provenance, convention, trainedOn }: Model) => ({
  recipe,
  provenance,
  convention,
  documents: trainedOn.size,
});

const descriptions = new Map<ModelId, ReturnType<typeof describe>>();

export const modelsApi = {
  storedModels: () => workspace.models(),
  modelBytes: (root: string, id: ModelId) => modelBytes(root, id),
  storeModel,
  renameModel: async (id: ModelId, name: string) => workspace.rename("models", id, await unusedName(name, id)),

  async deleteModel(id: ModelId): Promise<void> {
    await workspace.deleteModel(id);
    loaded.delete(id);
  },

  /** A file that cannot be used is refused before it is stored. */
  async importModel(file: File): Promise<void> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    readModel(file.name, bytes);
    await storeModel(file.name.replace(/(?<=.)\.model$/, ""), bytes);
  },

  async describeModel(root: string, id: ModelId) {
    const description = descriptions.get(id) ?? describe(loaded.get(id)?.model ?? (await fetchModel(root, id)));
    descriptions.set(id, description);
    return description;
  },

  sizeOf: (corpus: number) => sizeOf([...held(corpora, corpus).goldDocuments().values()]),

  /** The gold among some of a corpus's documents, as corrected. */
  goldSlice(corpus: number, from: number) {
    const open = held(corpora, corpus);
    const ids = open.ids.slice(from, from + SLICE);
    return { documents: ids.flatMap((_, i) => open.gold(from + i) ?? []), next: from + SLICE };
  },
};
