import { Gunzip, unzipSync } from "fflate";
import { InputError } from "../errors.ts";
import type { Bytes } from "./lines.ts";

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Bytes;
}

/**
 * The files to read among those of a folder or an archive, in order. A corpus's checkout holds each document both
 * as .knp and as .org, beside its README and id lists, so KNP files are taken if there are any, and else plain text.
 */
export function corpusFiles(paths: readonly string[]): string[] {
  const visible = paths.filter((path) => !/(^|[/\\])(\.[^./\\]|__MACOSX)/.test(path)).sort();
  const annotated = visible.filter((path) => /\.knp(\.gz)?$/i.test(path));
  return annotated.length > 0 ? annotated : visible.filter((path) => /\.(txt|org)(\.gz)?$/i.test(path));
}

/** The plain files in a `.zip` or a `.gz`, or else the file itself. */
export async function* unpack({ name, bytes }: NamedBytes): AsyncGenerator<NamedBytes> {
  if (/\.gz$/i.test(name)) yield { name, bytes: gunzip(name, bytes) };
  else if (/\.zip$/i.test(name)) {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for await (const chunk of bytes) chunks.push(new Uint8Array(chunk));
    const archive = new Uint8Array(await new Blob(chunks).arrayBuffer());
    const members = orDamaged(name, () => unzipSync(archive));
    const paths = corpusFiles(Object.keys(members));
    if (paths.length === 0) throw new InputError("This archive holds no .knp, .txt or .org file.", { file: name });
    for (const path of paths) yield* unpack({ name: `${name}/${path}`, bytes: [members[path]] });
  } else yield { name, bytes };
}

async function* gunzip(name: string, bytes: Bytes): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const stream = new Gunzip((chunk) => ready.push(chunk));
  for await (const chunk of bytes) {
    orDamaged(name, () => stream.push(chunk));
    yield* ready.splice(0);
  }
  orDamaged(name, () => stream.push(new Uint8Array(), true));
  yield* ready;
}

function orDamaged<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new InputError(`This file cannot be unpacked (${(error as Error).message}).`, { file });
  }
}
