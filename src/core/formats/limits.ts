import type { Wording } from "../errors.ts";

/** Each is well above any real corpus: KWDLC and WAC unpack to under 100 MB each. */
export const LIMITS = {
  /** Bytes in a file that is held in memory, as any archive is. */
  file: 250e6,
  /** Bytes that an archive, or all the files opened together, unpack to. */
  unpacked: 500e6,
  /** Characters. */
  line: 1e6,
  documentLines: 1e6,
  documentCharacters: 100e6,
};

export const megabytes = (bytes: number) => `${Math.ceil(bytes / 1e6)} MB`;
export const amount = (count: number) => count.toLocaleString("en");

/** The end of a sentence. */
export const overLimit = (bytes: number): Wording => ({
  en: `over the limit of ${megabytes(bytes)}.`,
  ja: `上限の ${megabytes(bytes)} を超えます。`,
});
