import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../core/errors.ts";
import { joinSentenceFiles } from "../core/formats/sentence-files.ts";
import { type NamedBytes, NO_CORPUS, triage, unpack } from "../core/formats/unpack.ts";

/** The files that the inputs name, folders opened. `-` is standard input, which is also the default. */
export async function listFiles(inputs: readonly string[]): Promise<string[]> {
  const lists = (inputs.length > 0 ? inputs : ["-"]).map(async (input) => {
    if (input === "-" || !(await stat(input)).isDirectory()) return [input];
    const { corpus } = triage(await readdir(input, { recursive: true }));
    if (corpus.length === 0) throw new InputError(`This folder ${NO_CORPUS}`, { file: input });
    return corpus.map((path) => join(input, path));
  });
  return (await Promise.all(lists)).flat();
}

/** Each file's bytes, unpacked. `onRead` hears the size of each chunk as it is stored. */
export async function* openFiles(
  paths: readonly string[],
  onRead?: (bytes: number) => void,
): AsyncGenerator<NamedBytes> {
  for (const { name, paths: parts } of joinSentenceFiles(paths)) {
    const chunks = async function* () {
      for (const path of parts) {
        for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
          onRead?.(chunk.length);
          yield chunk as Uint8Array;
        }
      }
    };
    yield* unpack({ name: name === "-" ? "stdin" : name, bytes: chunks() });
  }
}
