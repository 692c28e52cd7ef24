import Encoding from "encoding-japanese";

/** The web's names for the encodings that are read and written, and encoding-japanese's. */
const CODECS = {
  "utf-8": "UTF8",
  "euc-jp": "EUCJP",
  shift_jis: "SJIS",
  "iso-2022-jp": "JIS",
  "utf-16le": "UTF16LE",
  "utf-16be": "UTF16BE",
} as const;

export type TextEncoding = keyof typeof CODECS;
export const ENCODINGS = Object.keys(CODECS) as TextEncoding[];

export const isUnicode = (encoding: TextEncoding) => encoding.startsWith("utf");

/** `sample` must not end inside a character. */
export function detectEncoding(sample: Uint8Array): TextEncoding {
  const name = Encoding.detect(sample, "UTF16,JIS,UTF8,EUCJP,SJIS");
  if (name === "UTF16") return Encoding.detect(sample, "UTF16BE") ? "utf-16be" : "utf-16le";
  return ENCODINGS.find((encoding) => CODECS[encoding] === name) ?? "utf-8";
}

export function encodeText(text: string, encoding: TextEncoding): Uint8Array {
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  return Uint8Array.from(Encoding.convert(text, { from: "UNICODE", to: CODECS[encoding], type: "array" }));
}

/** The characters of `text` that `encodeText` would turn into question marks. */
export function unencodable(text: string, encoding: TextEncoding): string[] {
  if (isUnicode(encoding)) return [];
  return [...new Set(text)].filter((character) => character !== "?" && encodeText(character, encoding)[0] === 0x3f);
}
