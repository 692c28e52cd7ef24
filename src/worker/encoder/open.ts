import { type Encoder, loadEncoder } from "../../core/encoder/encoder.ts";
import { InputError, messageOf, WordedError } from "../../core/errors.ts";
import type { Download } from "../download.ts";
import { EncoderStore } from "./store.ts";

export interface EncoderOptions {
  /** The site's address. */
  readonly root: string;
  readonly threads: number;
}

export type OpenEncoder = typeof openEncoder;

/** The runtime starts once in a worker, so after a failure only a new worker can try again. */
export async function openEncoder(
  { root, threads }: EncoderOptions,
  report: (progress: Download) => void,
): Promise<Encoder> {
  const store = await EncoderStore.open(root, report);
  try {
    const runtime = await import("onnxruntime-web/wasm");
    runtime.env.wasm.numThreads = threads;
    runtime.env.wasm.wasmBinary = await store.runtime();
    const encoder = await loadEncoder(store.index, (part) => store.part(part), runtime);
    runtime.env.wasm.wasmBinary = undefined;
    await store.replaceEarlier();
    return encoder;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new WordedError({
      en: `The encoder could not start. This device may have too little memory. (${messageOf(error)})`,
      ja: `エンコーダを起動できませんでした。この端末のメモリが足りない可能性があります。（${messageOf(error)}）`,
    });
  }
}
