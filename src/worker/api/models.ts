import { readModel } from "../../core/analysis/model/model.ts";
import { changesOf } from "../../core/edits/changes.ts";
import { freeName } from "../../core/edits/corpus.ts";
import { sizeOf } from "../../core/experiment/size.ts";
import { codeOf } from "../../core/learning/templates.ts";
import { isShipped, MODEL_NAMES, type ModelId, modelFile } from "../../core/resources.ts";
import { download, fileNameOf } from "../download.ts";
import { EncoderStore } from "../encoder/store.ts";
import type { Session } from "../session/session.ts";

/** Documents sent to the trainer at a time. The page takes a few milliseconds to copy them. */
const SLICE = 20;

const modelBytes = (session: Session, id: ModelId) =>
  isShipped(id) ? download(session.root, modelFile(id)) : session.storedModel(id);

/** Menus tell models apart by name. */
async function unusedName({ workspace }: Session, name: string, except?: ModelId): Promise<string> {
  const others = (await workspace.models()).filter(({ id }) => id !== except);
  return freeName(name, new Set([...MODEL_NAMES, ...others.map((label) => label.name)]));
}

const storeModel = async (session: Session, name: string, bytes: Uint8Array) =>
  session.workspace.addModel(await unusedName(session, name), bytes);

async function unloadModel(session: Session, id: ModelId): Promise<void> {
  session.runs.drop((run) => "model" in run && run.model === id);
  await session.pool(id).unload(id);
}

export const modelsApi = (session: Session) => ({
  /** The session's `download` events say how far it has come. */
  loadModel: (id: ModelId) => session.load(id),
  cancelLoad: (id: ModelId) => session.cancelLoad(id),

  /** What the encoder still has to download, in bytes. */
  encoderBytesToDownload: async () => (await EncoderStore.open(session.root)).bytesToDownload(),

  storedModels: () => session.workspace.models(),
  modelBytes: (id: ModelId) => modelBytes(session, id),
  storeModel: (name: string, bytes: Uint8Array) => storeModel(session, name, bytes),
  renameModel: async (id: ModelId, name: string) =>
    session.workspace.rename("models", id, await unusedName(session, name, id)),

  async deleteModel(id: ModelId): Promise<void> {
    await session.workspace.deleteModel(id);
    await unloadModel(session, id);
  },

  unloadModel: (id: ModelId) => unloadModel(session, id),

  /** A file that cannot be used is refused before it is stored. */
  async importModel(file: File): Promise<void> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    readModel(file.name, bytes);
    await storeModel(session, file.name.replace(/(?<=.)\.model$/, ""), bytes);
  },

  async describeModel(id: ModelId) {
    const { recipe, provenance, convention, trainedOn } = readModel(fileNameOf(id), await modelBytes(session, id));
    return { recipe, provenance, convention, documents: trainedOn.size };
  },

  sizeOf: (corpus: number) => sizeOf([...session.corpus(corpus).goldDocuments().values()]),

  /** Changes when a correction does, or when another document becomes gold. */
  goldHash(corpus: number): number {
    const open = session.corpus(corpus);
    const changes = [...open.goldDocuments()].map(([index, gold]) => [index, changesOf(open.original(index), gold)]);
    return codeOf(JSON.stringify(changes));
  },

  /** The gold among some of a corpus's documents, as corrected. */
  goldSlice(corpus: number, from: number) {
    const open = session.corpus(corpus);
    const ids = open.ids.slice(from, from + SLICE);
    return { documents: ids.flatMap((_, i) => open.gold(from + i) ?? []), next: from + SLICE };
  },
});
