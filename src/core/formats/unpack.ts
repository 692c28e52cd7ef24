import { unzipSync } from "fflate";
import { InputError } from "../errors.ts";
import { type Bytes, concat, peek } from "./bytes.ts";
import { LIMITS, megabytes } from "./limits.ts";
import { isSentenceFile } from "./sentence-files.ts";

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Bytes;
}

/** The paths in a folder or an archive, by what is done with them. */
export interface Triage {
  readonly corpus: readonly string[];
  readonly idLists: readonly string[];
  readonly passedOver: readonly string[];
}

export const NO_CORPUS = "holds no .knp, .ntc, .cabocha, .conllu, .txt or .org file.";

/**
 * A corpus's checkout holds each document both as .knp and as .org, beside its README and id lists. So annotated
 * files are taken if there are any, and else text files, whatever those turn out to hold.
 */
export function triage(paths: readonly string[]): Triage {
  const sorted = paths.toSorted();
  const visible = sorted.filter((path) => !/(^|[/\\])(\.[^./\\]|__MACOSX|(README|LICEN[CS]E)[^/\\]*$)/i.test(path));
  const ending = (endings: RegExp) => visible.filter((path) => endings.test(path.replace(/\.gz$/i, "")));
  const annotated = ending(/\.(knp|ntc|cabocha|cab|conllu)$/i);
  annotated.push(...visible.filter(isSentenceFile));
  const corpus = annotated.length > 0 ? annotated : ending(/\.(txt|org)$/i);
  const idLists = ending(/\.id$/i);
  const used = new Set([...corpus, ...idLists]);
  return { corpus, idLists, passedOver: sorted.filter((path) => !used.has(path)) };
}

export interface Contents {
  readonly corpus: readonly NamedBytes[];
  readonly idLists: readonly NamedBytes[];
  readonly passedOver: readonly string[];
}

/** What a zip or a gzip holds, or else the file itself. A zip's members are named as if it were a folder. */
export async function contentsOf({ name, bytes }: NamedBytes): Promise<Contents> {
  const { head, all } = await peek(bytes, 4);
  if (head[0] === 0x50 && head[1] === 0x4b && head[2] < 6 && head[3] === head[2] + 1) return unzip(name, all);
  return { corpus: [{ name, bytes: inflated(name, all) }], idLists: [], passedOver: [] };
}

/** The files to read in a zip or a gzip, or else the file itself. */
export async function* unpack(file: NamedBytes): AsyncGenerator<NamedBytes> {
  yield* (await contentsOf(file)).corpus;
}

async function unzip(file: string, bytes: Bytes): Promise<Contents> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.file)
      throw new InputError(`This archive is over the limit of ${megabytes(LIMITS.file)}.`, { file });
  }
  const archive = concat(chunks.splice(0));

  // A filter that takes nothing lists the archive without inflating it.
  const sizes = new Map<string, number>();
  orDamaged(file, () => unzipSync(archive, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) }));
  const { corpus, idLists, passedOver } = triage([...sizes.keys()].filter((path) => !path.endsWith("/")));
  if (corpus.length === 0) throw new InputError(`This archive ${NO_CORPUS}`, { file });
  const wanted = new Set([...corpus, ...idLists]);
  const unpacked = [...wanted].reduce((sum, path) => sum + (sizes.get(path) ?? 0), 0);
  if (unpacked > LIMITS.unpacked) {
    const message = `This archive unpacks to ${megabytes(unpacked)}, over the limit of ${megabytes(LIMITS.unpacked)}.`;
    throw new InputError(message, { file });
  }

  const members = orDamaged(file, () => unzipSync(archive, { filter: ({ name }) => wanted.has(name) }));
  const member = (path: string) => ({ name: `${file}/${path}`, bytes: inflated(`${file}/${path}`, [members[path]]) });
  return {
    corpus: corpus.map(member),
    idLists: idLists.map(member),
    passedOver: passedOver.map((path) => `${file}/${path}`),
  };
}

/** Gunzips the bytes if they are gzip, whatever their name: a browser may have done it on the way down. */
async function* inflated(file: string, bytes: Bytes): AsyncGenerator<Uint8Array> {
  const { head, all } = await peek(bytes, 2);
  if (head[0] !== 0x1f || head[1] !== 0x8b) return yield* all;
  // fflate's stream checks no sum, and can take a download that was cut short for a whole one.
  const { readable, writable } = new DecompressionStream("gzip");
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const feed = async () => {
    for await (const chunk of all) await writer.write(new Uint8Array(chunk));
    await writer.close();
  };
  // Whatever stops the feed reaches the reader.
  feed()
    .catch((error) => writer.abort(error))
    .catch(() => {});
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (error) {
    throw damaged(file, error);
  } finally {
    await reader.cancel().catch(() => {});
  }
}

const damaged = (file: string, error: unknown) =>
  new InputError(`This file cannot be unpacked (${(error as Error).message}).`, { file });

function orDamaged<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw damaged(file, error);
  }
}
