import { createHash } from "node:crypto";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, it } from "vitest";
import { linksOf, parsed, pathOf } from "../core/formats/testing/files.ts";
import { TINY_ENCODER } from "../core/testing/tiny-encoder.ts";
import { loadAnalyzer } from "../library/index.ts";
import { commandLine } from "./testing/darega.ts";

const { folder, darega } = commandLine();
const TEXT = "兄が来た。本をくれた。";

beforeAll(() => {
  cpSync(pathOf("samples/wac.knp"), join(folder, "wac.knp"));
  writeFileSync(join(folder, "story.txt"), TEXT);
});

it("trains onward from neural, and the library answers with that model as the command line does", async () => {
  cpSync(TINY_ENCODER, join(folder, "own"), { recursive: true });
  expect(darega("train wac.knp --model neural --from neural --out own").status).toBe(0);
  const [{ document }] = await parsed(darega("analyze story.txt --model own/neural.model").output);
  const analyzer = await loadAnalyzer(join(folder, "own/neural.model"));
  expect(linksOf(document)).not.toEqual([]);
  expect(linksOf(await analyzer.analyzeTextAsync(TEXT))).toEqual(linksOf(document));
  expect(() => analyzer.analyzeText(TEXT)).toThrow("Use analyzeAsync or analyzeTextAsync");
});

it("scores neural, and explains it by the encoder's term", () => {
  expect(darega("eval wac.knp --model neural")).toMatchObject({
    status: 0,
    output: expect.stringContaining("model neural, from trees"),
  });
  expect(darega("explain story.txt --model neural --slot story-1-2:1:ガ --terms 99").output).toMatch(/encoder/i);
});

it("joins labels to their text, and refuses a text that has changed", () => {
  const checksum = createHash("sha256").update(TEXT).digest("hex").slice(0, 8);
  const row = ["fiction", "tale", 3, 3 + TEXT.length, checksum, "0-1 A", "7-10 ガA ヲ? ニ著者"];
  writeFileSync(join(folder, "labels.tsv"), `header\n${row.join("\t")}\n`);
  mkdirSync(join(folder, "text"));
  const joinTo = (text) => {
    writeFileSync(join(folder, "text/tale.txt.gz"), gzipSync(text));
    return darega("passages labels.tsv --text text");
  };
  expect(joinTo(`昔々。${TEXT}`).output).toBe("# fiction\n[兄|A]が来た。本を[くれた|ガA ヲ? ニ著者]。\n");
  expect(joinTo(`昔。${TEXT}`)).toMatchObject({
    status: 1,
    errors: [expect.stringMatching(/labels.tsv:2.*other text/)],
  });
});
