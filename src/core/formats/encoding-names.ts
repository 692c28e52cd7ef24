import type { TextEncoding } from "./encoding.ts";

/** Apart from the codecs, so that the page can list them without loading their tables. */
export const ENCODING_NAMES: Readonly<Record<TextEncoding, string>> = {
  "utf-8": "UTF-8",
  "euc-jp": "EUC-JP",
  shift_jis: "Shift_JIS",
  "iso-2022-jp": "ISO-2022-JP",
  "utf-16le": "UTF-16LE",
  "utf-16be": "UTF-16BE",
};
