import { availableParallelism } from "node:os";
import { type Encoder, loadEncoder, MOST_THREADS } from "../core/encoder/encoder.ts";
import { ENCODER_INDEX, partPath, readEncoderIndex } from "../core/encoder/files.ts";
import type { ReadFile } from "../core/resources.ts";

export async function openEncoder(read: ReadFile, cores = availableParallelism()): Promise<Encoder> {
  const runtime = await import("onnxruntime-web");
  runtime.env.wasm.numThreads = Math.min(cores, MOST_THREADS);
  return loadEncoder(readEncoderIndex(await read(ENCODER_INDEX)), (part) => read(partPath(part)), runtime);
}
