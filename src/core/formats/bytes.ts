import { InputError } from "../errors.ts";
import { overLimit } from "./limits.ts";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Bytes;
}

/** Its name has a slash if it came in a folder. Its bytes are read only if it is wanted. */
export interface GivenFile extends NamedBytes {
  readonly size: number;
}

export function concat(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const all = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    all.set(chunk, at);
    at += chunk.length;
  }
  return all;
}

/** All the bytes in memory, unless they and the `held` ones are more than `limit`. */
export async function gather(file: string, bytes: Bytes, limit: number, held = 0): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = held;
  for await (const chunk of bytes) {
    chunks.push(chunk);
    size += chunk.length;
    if (size <= limit) continue;
    const { en, ja } = overLimit(limit);
    throw new InputError({ en: `This takes the corpus ${en}`, ja: `このファイルを読むと、${ja}` }, { file });
  }
  return concat(chunks);
}

/** The same bytes, in chunks of at most `size`. */
async function* inChunks(bytes: Bytes, size: number): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    for (let start = 0; start < chunk.length; start += size) yield chunk.subarray(start, start + size);
  }
}

/** Reads ahead by at least `size` bytes, if there are so many. `all` starts again from the first. */
export async function peek(bytes: Bytes, size: number): Promise<{ head: Uint8Array; all: Bytes }> {
  const chunks = inChunks(bytes, 1 << 16);
  const opening: Uint8Array[] = [];
  for (let read = 0; read < size; ) {
    const next = await chunks.next();
    if (next.done) break;
    opening.push(next.value);
    read += next.value.length;
  }
  const head = concat(opening);
  async function* all() {
    try {
      yield head;
      yield* chunks;
    } finally {
      await chunks.return(undefined);
    }
  }
  return { head, all: all() };
}
