import { InputError } from "../core/errors.ts";
import { type Opened, openCorpus } from "../core/formats/open.ts";
import { adopt } from "./library.ts";
import { type GoOn, pacedBy } from "./pace.ts";

const CHUNK_BYTES = 1 << 16;

/** Fails on the first file that cannot be read. */
export async function readFiles(files: readonly File[], goOn: GoOn): Promise<Opened> {
  const given = files.map((file) => ({ name: file.name, size: file.size, bytes: chunksOf(file) }));
  const opened = await openCorpus(given, { onEntry: pacedBy(goOn) });
  const [failure] = opened.failures;
  if (failure) throw new InputError(failure.message, failure);
  if (opened.files.length === 0) throw new InputError("This file is empty.", { file: files[0].name });
  return opened;
}

async function* chunksOf(file: File): AsyncGenerator<Uint8Array> {
  const unreadable = () => Promise.reject(new InputError("This cannot be read as a file.", { file: file.name }));
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    const chunk = file.slice(start, start + CHUNK_BYTES);
    yield new Uint8Array(await chunk.arrayBuffer().catch(unreadable));
  }
}

export const openingApi = {
  openFiles: async (serial: number, name: string, files: readonly File[], root: string, goOn: GoOn) =>
    adopt(serial, name, await readFiles(files, goOn), root, goOn),
};
