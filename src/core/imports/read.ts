import { csvParseRows } from "d3-dsv";
import type { Doc } from "../document/document.ts";
import { InputError, type Place, type Warning, warningAt } from "../errors.ts";
import { gunzipped } from "../formats/archives/gzip.ts";
import { gather, type NamedBytes, peek } from "../formats/bytes.ts";
import { detectEncoding } from "../formats/encoding.ts";
import { LIMITS } from "../formats/limits.ts";
import { splitLines } from "../formats/lines.ts";
import { documentFromJson } from "./json.ts";

/** A row of a table of answers. Its cells are by their columns' names, and an empty one is absent. */
export interface Row {
  readonly place: Place;
  readonly cells: Readonly<Record<string, string | undefined>>;
}

/** What a system wrote, before it is laid on a corpus. */
export interface Output {
  readonly documents: readonly Doc[];
  readonly rows: readonly Row[];
  /** The rows that could not be read. */
  readonly unread: readonly Warning[];
}

export const NO_OUTPUT: Output = { documents: [], rows: [], unread: [] };

export const joinOutputs = (outputs: readonly Output[]): Output => ({
  documents: outputs.flatMap(({ documents }) => documents),
  rows: outputs.flatMap(({ rows }) => rows),
  unread: outputs.flatMap(({ unread }) => unread),
});

const OPENING_BYTES = 1 << 12;
const JSON_OPENING = /^\s*(\[\s*[{\]]|\{\s*")/;
const TABLE_OPENING = /^\s*(.*[,;\t])?"?document"?[,;\t\r\n]/i;
const ANSWERS_NAME = /\.(csv|tsv|jsonl?|ndjson)(\.gz)?$/i;

const decode = (bytes: Uint8Array) => new TextDecoder(detectEncoding(bytes)).decode(bytes);

/** Reads JSON or a table. Undefined for any other file, which is for the corpus readers. */
export async function readOutput({ name, bytes }: NamedBytes): Promise<Output | undefined> {
  const { head, all } = await peek(gunzipped(name, bytes), OPENING_BYTES);
  const opening = decode(head.subarray(0, OPENING_BYTES));
  const isJson = JSON_OPENING.test(opening);
  if (!isJson && !TABLE_OPENING.test(opening) && !ANSWERS_NAME.test(name)) return undefined;
  const text = decode(await gather(name, all, LIMITS.file));
  return isJson ? readJson(name, text) : readTable(name, text);
}

/** How pandas, R and Python write a missing value. */
const MISSING = /^(|NA|NaN|nan|None|null|<NA>)$/;

function rowOf(place: Place, entries: readonly (readonly [string, unknown])[]): Row {
  const cells = entries.flatMap(([name, value]) => {
    // The apostrophe is what keeps a cell from being a spreadsheet's formula.
    const text = `${value ?? ""}`.trim().replace(/^'/, "");
    return MISSING.test(text) ? [] : [[name.trim().toLowerCase(), text]];
  });
  return { place, cells: Object.fromEntries(cells) };
}

function parseJson(text: string): unknown {
  try {
    // Python writes NaN, which JSON lacks.
    return JSON.parse(text.replace(/(?<=":\s*)NaN(?=\s*[,}])/g, "null"));
  } catch {
    return undefined;
  }
}

/** An array, or a value on each line. A value is a row, or a document as `--to json` writes it. */
function readJson(file: string, text: string): Output {
  const whole = parseJson(text);
  if (whole === undefined && text.trimStart().startsWith("[")) {
    const en = "This is not valid JSON. It may have been cut short.";
    throw new InputError({ en, ja: "JSON として読めません。途中で切れている可能性があります。" }, { file });
  }
  if (Array.isArray(whole)) return joinOutputs(whole.map((value, i) => readValue({ file: `${file}[${i}]` }, value)));
  if (whole !== undefined) return readValue({ file, line: 1 }, whole);
  const lines = splitLines(text).filter((line) => line.text.trim() !== "");
  return joinOutputs(lines.map((line) => readValue({ file, line: line.number }, parseJson(line.text))));
}

function readValue(place: Place, value: unknown): Output {
  if (typeof value !== "object" || value === null) {
    const wording = { en: "This is not a JSON object.", ja: "JSON のオブジェクトではありません。" };
    return { ...NO_OUTPUT, unread: [warningAt(place, wording)] };
  }
  if ("sentences" in value) return { ...NO_OUTPUT, ...documentFromJson(place, value) };
  return { ...NO_OUTPUT, rows: [rowOf(place, Object.entries(value))] };
}

/** A TSV is cut at every line end, so that a stray quote cannot swallow the rows after it. */
function recordsOf(text: string): { line: number; cells: string[] }[] {
  if (/^\s*[^\r\n]*\t/.test(text)) {
    const unquoted = (cell: string) => (/^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);
    return splitLines(text).map(({ number, text }) => ({ line: number, cells: text.split("\t").map(unquoted) }));
  }
  let next = 1;
  return csvParseRows(text, (cells) => {
    const line = next;
    next += cells.join().split(/\r\n?|\n/).length;
    return { line, cells };
  });
}

function readTable(file: string, text: string): Output {
  const [header, ...records] = recordsOf(text).filter(({ cells }) => cells.some((cell) => cell.trim() !== ""));
  const names = header?.cells.map((name) => name.trim().toLowerCase()) ?? [];
  const has = (...columns: string[]) => columns.every((column) => names.includes(column));
  const isPlaced = has("predicate_start") || has("sentence", "phrase");
  if (!has("document", "case") || !isPlaced || !(has("argument_start") || has("argument"))) {
    const columns = "document, predicate_start, case, argument_start, argument";
    const en = `A table of answers needs a header with these columns, parted by commas or tabs: ${columns}.`;
    const ja = `解答の表には、次の列をカンマかタブで区切った見出し行が必要です：${columns}`;
    throw new InputError({ en, ja }, { file, line: header?.line });
  }
  const rows: Row[] = [];
  const unread: Warning[] = [];
  for (const { line, cells } of records) {
    const entries = names.map((name, column) => [name, cells[column]] as const);
    if (cells.length <= names.length) rows.push(rowOf({ file, line }, entries));
    else {
      const en = `This row has ${cells.length} cells, and the header ${names.length}.`;
      unread.push(
        warningAt({ file, line }, { en, ja: `見出しは ${names.length} 列ですが、${cells.length} 列あります。` }),
      );
    }
  }
  return { documents: [], rows, unread };
}
