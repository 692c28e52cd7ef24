import { InputError } from "../errors.ts";
import { type Bytes, concat, peek } from "./bytes.ts";
import { detectEncoding, isUnicode, type TextEncoding } from "./encoding.ts";
import { amount, LIMITS } from "./limits.ts";
import { refuseUnreadBinary } from "./unread.ts";

export type { Bytes };

/** How much of a file is read before its encoding and format are named. */
const SAMPLE_BYTES = 1 << 16;

export interface Line {
  readonly number: number;
  /** Without its line end or a byte order mark. */
  readonly text: string;
  /** Exactly as decoded. */
  readonly raw: string;
  /** Kept for Japanese encodings, which have two codes for some characters, so that `raw` does not tell which. */
  readonly bytes?: Uint8Array;
}

export interface TextFile {
  readonly encoding: TextEncoding;
  /** The first lines, to tell the format by. */
  readonly sample: readonly Line[];
  /** Every line from the first, in batches. */
  readonly batches: AsyncIterable<readonly Line[]>;
}

const lineEndOf = (raw: string) => (raw.endsWith("\r\n") ? 2 : raw.endsWith("\n") || raw.endsWith("\r") ? 1 : 0);

export function splitLines(text: string, first = 1): Line[] {
  return (text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []).map((raw, i) => ({
    number: first + i,
    text: raw.slice(raw.startsWith("\uFEFF") ? 1 : 0, raw.length - lineEndOf(raw)),
    raw,
  }));
}

/** Gives each line its share of `bytes`, which are in a Japanese encoding. CR and LF are never part of a character. */
export function withBytes(lines: readonly Line[], bytes: Uint8Array): Required<Line>[] {
  let end = 0;
  return lines.map((line) => {
    const start = end;
    while (end < bytes.length && bytes[end] !== 0x0a && bytes[end] !== 0x0d) end++;
    end += line.raw.length - line.text.length;
    return { ...line, bytes: bytes.subarray(start, end) };
  });
}

/** The encoding is detected unless it is `named`. */
export async function openText(file: string, bytes: Bytes, named?: TextEncoding): Promise<TextFile> {
  const { head, all } = await peek(bytes, SAMPLE_BYTES + 1);
  refuseUnreadBinary(file, head);
  const sample = head.subarray(0, SAMPLE_BYTES);
  // Stopping at a space or a line end cuts no character in two.
  const end = head.length > SAMPLE_BYTES ? sample.findLastIndex((byte) => byte <= 0x20) + 1 : head.length;
  const encoding = named ?? detectEncoding(sample.subarray(0, end));
  const lines = splitLines(new TextDecoder(encoding).decode(sample));
  checkLines(file, lines);
  return { encoding, sample: lines, batches: decodeLines(file, encoding, all) };
}

function checkLines(file: string, lines: readonly Line[]): void {
  for (const { text, number: line } of lines) {
    if (text.includes("\0")) {
      throw new InputError(
        {
          en: "This is not a text file: it has a NUL. If it is UTF-16, name its encoding.",
          ja: "NUL 文字があり、テキストファイルとして読めません。UTF-16 なら文字コードを指定してください。",
        },
        {
          file,
          line,
        },
      );
    }
    if (text.length > LIMITS.line) {
      throw new InputError(
        {
          en: `This line is over the limit of ${amount(LIMITS.line)} characters.`,
          ja: `この行は上限の ${amount(LIMITS.line)} 文字を超えています。`,
        },
        { file, line },
      );
    }
  }
}

async function* decodeLines(file: string, encoding: TextEncoding, chunks: Bytes): AsyncGenerator<Line[]> {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true, fatal: true });
  let unfinished = "";
  let unclaimed = new Uint8Array();
  let number = 1;
  const decode = (chunk?: Uint8Array) => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      const lines = splitLines(unfinished + new TextDecoder(encoding).decode(chunk), number);
      // The chunk may open in the middle of a character, which is no fault.
      const damaged = lines.filter(({ text }) => text.includes("\uFFFD"));
      const line = damaged.find((each) => each.number > number || number === 1)?.number ?? number;
      const message = {
        en: `This is not valid ${encoding.toUpperCase()} text. Name its encoding, or save it as UTF-8.`,
        ja: `${encoding.toUpperCase()} として読めないバイトがあります。文字コードを指定するか、UTF-8 で保存し直してください。`,
      };
      throw new InputError(message, { file, line });
    }
  };
  const take = (chunk?: Uint8Array) => {
    const lines = splitLines(unfinished + decode(chunk), number);
    checkLines(file, lines);
    unfinished = chunk ? (lines.pop()?.raw ?? "") : "";
    number += lines.length;
    if (isUnicode(encoding)) return lines;
    const pending = concat(chunk ? [unclaimed, chunk] : [unclaimed]);
    const claimed = withBytes(lines, pending);
    unclaimed = pending.subarray(claimed.reduce((size, { bytes }) => size + bytes.length, 0));
    return claimed;
  };
  for await (const chunk of chunks) yield take(chunk);
  yield take();
}
