import { strFromU8, strToU8 } from "fflate";
import { InputError } from "../errors.ts";
import { Dictionary, type DictionaryData } from "./dictionary.ts";

/**
 * A line of JSON, then the arrays that it lists, little-endian, all gzipped. It is not named `.gz`, which some servers
 * would unzip on the way. Each build makes its own, so the format has no version.
 */
export const DICTIONARY_FILE = "dictionary/ipadic.bin";

type Header = Omit<DictionaryData, "arrays"> & { readonly lengths: Record<string, number> };

/** The file's parts, before they are gzipped. */
export function writeDictionary({ arrays, ...classes }: DictionaryData): Uint8Array[] {
  const lengths = Object.fromEntries(Object.entries(arrays).map(([name, { length }]) => [name, length]));
  const header = strToU8(JSON.stringify({ ...classes, lengths } satisfies Header));
  // The arrays must start at an even offset.
  const newline = strToU8(header.length % 2 ? "\n" : " \n");
  return [header, newline, ...Object.values(arrays).map(({ buffer }) => new Uint8Array(buffer))];
}

/** The platform's gunzip checks the content, and is faster than the zip reader that models use. */
export async function unzipDictionary(gzipped: Uint8Array): Promise<ArrayBuffer> {
  const unzipped = new Response(new Uint8Array(gzipped)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer().catch(() => {
    throw new InputError(
      { en: "This is not Darega's dictionary, or it is damaged.", ja: "Darega の辞書ではないか、破損しています。" },
      { file: DICTIONARY_FILE },
    );
  });
}

export function readDictionary(unzipped: ArrayBuffer): Dictionary {
  const bytes = new Uint8Array(unzipped);
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const { lengths, ...classes }: Header = JSON.parse(strFromU8(bytes.subarray(0, offset)));
  const arrays: Record<string, Uint16Array> = {};
  for (const [name, length] of Object.entries(lengths)) {
    arrays[name] = new Uint16Array(unzipped, offset, length);
    offset += arrays[name].byteLength;
  }
  return new Dictionary({ ...classes, arrays: arrays as DictionaryData["arrays"] });
}
