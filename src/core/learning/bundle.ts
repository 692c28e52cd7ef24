import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import { InputError } from "../errors.ts";
import { type Weights, weightOf } from "./rows.ts";

/** Every model and count table is a zip archive of `header.json`, raw little-endian arrays and a checksum. */
export interface Bundle<Header> {
  readonly header: Header;
  part(name: string): Uint8Array;
}

/**
 * Each kind of file counts its own formats. A reader gives the highest that it knows. A writer gives the lowest that
 * can hold this file, so that earlier releases still open all that they can.
 */
export interface FileType {
  readonly kind: string;
  readonly format: number;
}

const ENVELOPE = v.object({ kind: v.string(), format: v.number() });

export const TEMPLATES = v.array(v.array(v.string()));

/** FNV-1a over every part. fflate does not check a zip's own CRCs, and a changed weight would pass unseen. */
function checksumOf(parts: Readonly<Record<string, Uint8Array>>): string {
  let hash = 0x811c9dc5 | 0;
  for (const name of Object.keys(parts).sort()) {
    const bytes = parts[name];
    for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  }
  return (hash >>> 0).toString(16);
}

export function writeBundle(
  { kind, format }: FileType,
  header: object,
  parts: Readonly<Record<string, Uint8Array>>,
): Uint8Array {
  const all = { "header.json": strToU8(JSON.stringify({ kind, format, ...header })), ...parts };
  // A fixed date, so that the same training gives the same bytes.
  return zipSync({ ...all, checksum: strToU8(checksumOf(all)) }, { level: 9, mtime: "2011-11-08T12:00" });
}

export function readBundle<Schema extends v.GenericSchema>(
  file: string,
  bytes: Uint8Array,
  { kind, format }: FileType,
  schema: Schema,
): Bundle<v.InferOutput<Schema>> {
  const damaged = () =>
    new InputError(
      {
        en: `This is not a Darega ${kind} file, or it is damaged.`,
        ja: `Darega の ${kind} ファイルではないか、破損しています。`,
      },
      { file },
    );
  let parts: Record<string, Uint8Array>;
  let json: unknown;
  try {
    parts = unzipSync(bytes);
    json = JSON.parse(strFromU8(parts["header.json"]));
  } catch {
    throw damaged();
  }
  if (!v.is(ENVELOPE, json) || json.kind !== kind) throw damaged();
  const newer = (what: string) =>
    new InputError({ en: `${what} needs a newer Darega.`, ja: `新しい版の Darega が必要です（${what}）。` }, { file });
  if (json.format > format) throw newer(`Format ${json.format}`);
  const { checksum = new Uint8Array(), ...rest } = parts;
  if (strFromU8(checksum) !== checksumOf(rest)) throw damaged();
  const header = v.safeParse(schema, json);
  if (!header.success) {
    // The checksum holds, so an unknown name, such as a judge's or a feature group's, was written on purpose.
    const unknown = header.issues.find(({ type, input }) => type === "picklist" && typeof input === "string");
    throw unknown ? newer(`${unknown.received} in ${v.getDotPath(unknown)}`) : damaged();
  }
  return {
    header: header.output,
    part(name) {
      if (!parts[name]) throw damaged();
      return parts[name];
    },
  };
}

/** A float32 step, then each weight as a signed byte of steps. */
export function packWeights(weights: Weights, floor: number): Uint8Array {
  const { step, values } = roundWeights(weights, floor);
  const bytes = new Uint8Array(4 + values.length);
  new DataView(bytes.buffer).setFloat32(0, step, true);
  bytes.set(values, 4);
  return bytes;
}

/** The weights as a file will hold them. Those under `floor` are dropped, and so compress away. */
export function roundWeights(weights: Weights, floor: number): Weights {
  if (weights.values instanceof Int8Array) return weights;
  const { length } = weights.values;
  let top = 0;
  for (let i = 0; i < length; i++) top = Math.max(top, Math.abs(weightOf(weights, i)));
  const step = Math.max(top / 127, floor);
  const values = new Int8Array(length);
  for (let i = 0; i < length; i++) {
    const weight = weightOf(weights, i);
    if (Math.abs(weight) >= floor) values[i] = Math.round(weight / step);
  }
  return { values, step: Math.fround(step) };
}

export const unpackWeights = ({ buffer, byteOffset, length }: Uint8Array): Weights => ({
  step: new DataView(buffer, byteOffset).getFloat32(0, true),
  values: new Int8Array(buffer, byteOffset + 4, length - 4),
});
