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
  // The library would take any file with a NUL in it for UTF-16.
  if (sample[0] === 0xff && sample[1] === 0xfe) return "utf-16le";
  if (sample[0] === 0xfe && sample[1] === 0xff) return "utf-16be";
  const name = Encoding.detect(sample, "JIS,UTF8,EUCJP,SJIS");
  return ENCODINGS.find((encoding) => CODECS[encoding] === name) ?? "utf-8";
}

export function encodeText(text: string, encoding: TextEncoding): Uint8Array {
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  return Uint8Array.from(Encoding.convert(text, { from: "UNICODE", to: CODECS[encoding], type: "array" }));
}

/** The characters of `text` that would not be read back: © in ISO-2022-JP, or 〜, which comes back as ～. */
export function unencodable(text: string, encoding: TextEncoding): string[] {
  if (isUnicode(encoding)) return [];
  const decoder = new TextDecoder(encoding);
  return [...new Set(text)].filter((character) => decoder.decode(encodeText(character, encoding)) !== character);
}
