import Encoding from "encoding-japanese";
import { InputError } from "../errors.ts";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export type TextEncoding = "utf-8" | "euc-jp" | "shift_jis" | "iso-2022-jp" | "utf-16le" | "utf-16be";

const CODECS = {
  "utf-8": "UTF8",
  "euc-jp": "EUCJP",
  shift_jis: "SJIS",
  "iso-2022-jp": "JIS",
  "utf-16le": "UTF16LE",
  "utf-16be": "UTF16BE",
} as const;

/** How much of a file is read before its encoding and format are named. */
const SAMPLE_BYTES = 1 << 16;
const LONGEST_LINE = 1_000_000;

export interface Line {
  readonly number: number;
  /** Without its line end or a byte order mark. */
  readonly text: string;
  /** Exactly as read. */
  readonly raw: string;
}

export interface TextFile {
  readonly encoding: TextEncoding;
  /** The first lines, to tell the format by. */
  readonly sample: readonly Line[];
  /** Every line from the first, in batches. */
  readonly batches: AsyncIterable<readonly Line[]>;
}

export function splitLines(text: string, first = 1): Line[] {
  return (text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []).map((raw, i) => ({
    number: first + i,
    text: raw.replace(/^\uFEFF|[\r\n]+$/g, ""),
    raw,
  }));
}

export async function openText(file: string, bytes: Bytes): Promise<TextFile> {
  const chunks = (async function* () {
    yield* bytes;
  })();
  const opening: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  while (size <= SAMPLE_BYTES) {
    const next = await chunks.next();
    if (next.done) break;
    opening.push(new Uint8Array(next.value));
    size += next.value.length;
  }
  const head = new Uint8Array(await new Blob(opening).arrayBuffer());
  const encoding = encodingOf(head);
  return {
    encoding,
    sample: splitLines(new TextDecoder(encoding).decode(head.subarray(0, SAMPLE_BYTES))),
    batches: decodeLines(file, encoding, head, chunks),
  };
}

function encodingOf(head: Uint8Array): TextEncoding {
  // The sample stops at a space or a line end, so that it cuts no character in two.
  const sample = head.subarray(0, SAMPLE_BYTES);
  const end = head.length > SAMPLE_BYTES ? sample.findLastIndex((byte) => byte <= 0x20) + 1 : head.length;
  const name = Encoding.detect(sample.subarray(0, end), "UTF16,JIS,UTF8,EUCJP,SJIS");
  if (name === "UTF16") return head[0] === 0xfe ? "utf-16be" : "utf-16le";
  return (Object.keys(CODECS) as TextEncoding[]).find((encoding) => CODECS[encoding] === name) ?? "utf-8";
}

async function* decodeLines(file: string, encoding: TextEncoding, head: Uint8Array, rest: AsyncIterable<Uint8Array>) {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true, fatal: true });
  let unfinished = "";
  let number = 1;
  const decode = (chunk?: Uint8Array) => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      const lines = splitLines(unfinished + new TextDecoder(encoding).decode(chunk), number);
      const line = lines.find(({ text }) => text.includes("\uFFFD"))?.number ?? number;
      throw new InputError(`This is not valid ${encoding.toUpperCase()} text. Save the file as UTF-8.`, { file, line });
    }
  };
  const take = (chunk?: Uint8Array) => {
    const lines = splitLines(unfinished + decode(chunk), number);
    unfinished = chunk ? (lines.pop()?.raw ?? "") : "";
    number += lines.length;
    return lines;
  };
  yield take(head);
  for await (const chunk of rest) {
    yield take(chunk);
    if (unfinished.length > LONGEST_LINE) {
      throw new InputError("This line is over the limit of 1,000,000 characters.", { file, line: number });
    }
  }
  yield take();
}

export function encodeText(text: string, encoding: TextEncoding): Uint8Array {
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  return Uint8Array.from(Encoding.convert(text, { from: "UNICODE", to: CODECS[encoding], type: "array" }));
}
