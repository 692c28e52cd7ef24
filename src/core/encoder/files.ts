import * as v from "valibot";
import { InputError } from "../errors.ts";

/** Lists the encoder's other files. training/darega_training/export.py writes them all. */
export const ENCODER_INDEX = "models/encoder.json";
export const ENCODER_FOLDER = "models/encoder/";

const FORMAT = 1;
const PART_NAME = /^[\w-]+\.bin$/;
const PARTS = v.array(
  v.object({ file: v.pipe(v.string(), v.regex(PART_NAME)), bytes: v.number(), sha256: v.string() }),
);
const INDEX = v.object({ vocabulary: PARTS, phrases: PARTS, relations: PARTS });

/** A `tokenizer.json` and two ONNX graphs, each in parts that join up to it. */
export type EncoderIndex = v.InferOutput<typeof INDEX>;
export type EncoderPart = EncoderIndex["phrases"][number];

export const partPath = ({ file }: EncoderPart) => ENCODER_FOLDER + file;

export const isPartPath = (path: string) =>
  path.startsWith(ENCODER_FOLDER) && PART_NAME.test(path.slice(ENCODER_FOLDER.length));

export function readEncoderIndex(bytes: Uint8Array): EncoderIndex {
  const json = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.number() })),
    new TextDecoder().decode(bytes),
  );
  if (json.success && json.output.format > FORMAT)
    throw new InputError(`Format ${json.output.format} needs a newer Darega.`, { file: ENCODER_INDEX });
  const index = v.safeParse(INDEX, json.output);
  if (!index.success)
    throw new InputError("This is not an encoder's index, or it is damaged.", { file: ENCODER_INDEX });
  return index.output;
}

export async function isIntact({ sha256 }: Pick<EncoderPart, "sha256">, bytes: Uint8Array): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

export async function checkPart(part: EncoderPart, bytes: Uint8Array): Promise<void> {
  if (!(await isIntact(part, bytes)))
    throw new InputError("This part of the encoder is damaged.", { file: partPath(part) });
}
