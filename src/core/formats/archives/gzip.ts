import { Inflate, Z_BUF_ERROR } from "pako";
import { type Bytes, peek } from "../bytes.ts";
import { cutShort, damaged } from "./damage.ts";

/**
 * Gunzips the bytes if they are gzip, whatever their name: a browser may have done it on the way down. pako checks
 * sums, which fflate does not, and reads joined members (`cat a.gz b.gz`), which `DecompressionStream` does not.
 */
export async function* gunzipped(file: string, bytes: Bytes): AsyncGenerator<Uint8Array> {
  const { head, all } = await peek(bytes, 2);
  if (head[0] !== 0x1f || head[1] !== 0x8b) return yield* all;
  const output: Uint8Array[] = [];
  const start = () => Object.assign(new Inflate(), { onData: (chunk: Uint8Array) => output.push(chunk) });
  let inflater = start();
  for await (const chunk of all) {
    // pako stops for good at a member that ends with its chunk. Zeros after one are padding.
    if (inflater.ended && chunk[0] !== 0) inflater = start();
    if (!inflater.push(chunk)) throw damaged(file);
    yield* output.splice(0);
  }
  if (!inflater.push(new Uint8Array(), true)) throw (inflater.err === Z_BUF_ERROR ? cutShort : damaged)(file);
  yield* output;
}
