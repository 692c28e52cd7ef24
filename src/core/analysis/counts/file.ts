import * as v from "valibot";
import { readBundle, writeBundle } from "../../learning/bundle.ts";
import type { CountMatrix, PositionCounts } from "./table.ts";

const FILE_TYPE = { kind: "counts", format: 1 };

const HEADER = v.object({ positions: v.array(v.string()), nouns: v.array(v.string()) });

/** All first bytes, then all second bytes and so on. Most numbers are small, so the later planes compress to little. */
function toPlanes(numbers: Uint32Array): Uint8Array {
  const bytes = new Uint8Array(4 * numbers.length);
  for (let plane = 0; plane < 4; plane++)
    bytes.set(
      numbers.map((number) => number >>> (8 * plane)),
      plane * numbers.length,
    );
  return bytes;
}

function fromPlanes(bytes: Uint8Array): Uint32Array {
  const n = bytes.length / 4;
  const numbers = new Uint32Array(n);
  for (let i = 0; i < n; i++)
    numbers[i] = bytes[i] | (bytes[n + i] << 8) | (bytes[2 * n + i] << 16) | (bytes[3 * n + i] << 24);
  return numbers;
}

/** A matrix is stored as each row's length, the gaps between a row's columns, and the counts. */
function matrixParts(name: string, { starts, columns, counts }: CountMatrix): [string, Uint32Array][] {
  const lengths = starts.subarray(1).map((end, row) => end - starts[row]);
  const gaps = columns.map((column, i) => column - (columns[i - 1] ?? 0));
  for (const start of starts) gaps[start] = columns[start];
  return [
    [`${name}.lengths`, lengths],
    [`${name}.gaps`, gaps],
    [`${name}.counts`, counts],
  ];
}

function readMatrix(name: string, numbers: (part: string) => Uint32Array): CountMatrix {
  const lengths = numbers(`${name}.lengths`);
  const columns = numbers(`${name}.gaps`);
  const starts = new Uint32Array(lengths.length + 1);
  lengths.forEach((length, row) => {
    starts[row + 1] = starts[row] + length;
    for (let i = starts[row] + 1; i < starts[row + 1]; i++) columns[i] += columns[i - 1];
  });
  return { starts, columns, counts: numbers(`${name}.counts`) };
}

export function writeCounts({ positions, nouns, fillers, chains, ...totals }: PositionCounts): Uint8Array {
  const parts = [...Object.entries(totals), ...matrixParts("fillers", fillers), ...matrixParts("chains", chains)];
  return writeBundle(
    FILE_TYPE,
    { positions, nouns },
    Object.fromEntries(parts.map(([name, numbers]) => [name, toPlanes(numbers)])),
  );
}

export function readCounts(file: string, bytes: Uint8Array): PositionCounts {
  const { header, part } = readBundle(file, bytes, FILE_TYPE, HEADER);
  const numbers = (name: string) => fromPlanes(part(name));
  return {
    ...header,
    fillings: numbers("fillings"),
    occurrences: numbers("occurrences"),
    nounTotals: numbers("nounTotals"),
    fillers: readMatrix("fillers", numbers),
    chains: readMatrix("chains", numbers),
  };
}
