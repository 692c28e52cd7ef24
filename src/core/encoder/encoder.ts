import { sum } from "d3-array";
import type * as Ort from "onnxruntime-web";
import { checkPart, type EncoderIndex, type EncoderPart } from "./files.ts";
import { PAIR_FEATURES } from "./pairs.ts";
import { createSubwordCutter, type SubwordCutter } from "./subwords.ts";
import type { Window } from "./windows.ts";

/** The trained network, in two steps. A window is parsed between them, since the second reads its tree. */
export interface Encoder {
  readonly cut: SubwordCutter;
  /** `arcs` goes by phrase, head and link. */
  phrases(window: Window): Promise<{ vectors: Float32Array; arcs: Float32Array }>;
  /** The result goes by phrase, relation and answer. */
  relations(window: Window, vectors: Float32Array, pairs: Uint8Array): Promise<Float32Array>;
}

/** A window is too small to keep more threads busy. */
export const MOST_THREADS = 4;

/** onnxruntime-web, whose builds for Node and for browsers differ. */
export type OnnxRuntime = Pick<typeof Ort, "InferenceSession" | "Tensor">;

export async function loadEncoder(
  index: EncoderIndex,
  read: (part: EncoderPart) => Promise<Uint8Array>,
  { InferenceSession, Tensor }: OnnxRuntime,
): Promise<Encoder> {
  async function join(parts: readonly EncoderPart[]): Promise<Uint8Array> {
    const whole = new Uint8Array(sum(parts, ({ bytes }) => bytes));
    let end = 0;
    for (const part of parts) {
      const bytes = await read(part);
      await checkPart(part, bytes);
      whole.set(bytes, end);
      end += bytes.length;
    }
    return whole;
  }
  const cut = createSubwordCutter(JSON.parse(new TextDecoder().decode(await join(index.vocabulary))));
  const relations = await InferenceSession.create(await join(index.relations));
  const phrases = await InferenceSession.create(await join(index.phrases));
  const integers = (values: ArrayLike<number>, ...shape: number[]) =>
    new Tensor(Int32Array.from(values), [1, ...shape]);

  return {
    cut,
    async phrases({ subwords, spans }) {
      const { vectors, arcs } = await phrases.run({
        subwords: integers(subwords, subwords.length),
        spans: integers(spans.flat(), spans.length, 2),
      });
      return { vectors: vectors.data as Float32Array, arcs: arcs.data as Float32Array };
    },
    async relations({ spans: { length } }, vectors, pairs) {
      const { scores } = await relations.run({
        vectors: new Tensor(vectors, [1, length, vectors.length / length]),
        pairs: integers(pairs, length, length, PAIR_FEATURES),
      });
      return scores.data as Float32Array;
    },
  };
}
