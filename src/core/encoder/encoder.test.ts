import { readFileSync } from "node:fs";
import { join } from "node:path";
import { max } from "d3-array";
import { expect, test } from "vitest";
import { openEncoder } from "../../node/encoder.ts";
import { siteFiles } from "../../node/shipped.ts";
import { openTinyEncoder, TINY_ENCODER } from "../testing/tiny-encoder.ts";
import { ENCODER_INDEX } from "./files.ts";

const read = siteFiles(TINY_ENCODER);

/** Opens the tiny encoder with one of its files changed. */
const openWith = (name, change) =>
  openEncoder(async (path) => (path.includes(name) ? change(Buffer.from(await read(path))) : read(path)));

test("gives PyTorch's scores, but for what quantizing loses", async () => {
  const { pairs, scores, ...window } = JSON.parse(readFileSync(join(TINY_ENCODER, "pytorch.jsonl"), "utf8"));
  const encoder = await openTinyEncoder();
  const found = await encoder.relations(window, (await encoder.phrases(window)).vectors, Buffer.from(pairs, "base64"));
  expect(found).toHaveLength(scores.length);
  expect(max(scores, (score, i) => Math.abs(score - found[i]))).toBeLessThan(max(scores, Math.abs) / 20);
});

test.each([
  ["a flipped bit", (bytes) => bytes.fill(bytes[99] ^ 1, 99, 100)],
  ["its end cut off", (bytes) => bytes.subarray(0, -1)],
  ["a page in its place", () => Buffer.from("<!doctype html>".repeat(9999))],
])("names a part with %s", async (_, change) => {
  await expect(openWith("phrases-", change)).rejects.toThrow(/phrases-\w+\.bin.*damaged/);
});

test("tells a newer index from a damaged one", async () => {
  const withIndex = (text) => openWith(ENCODER_INDEX, () => Buffer.from(text));
  await expect(withIndex('{ "format": 2 }')).rejects.toThrow("needs a newer Darega");
  await expect(withIndex('{ "format": 1, "phr')).rejects.toThrow("damaged");
});
