import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "@playwright/test";
import { sum, union } from "d3-array";
import { csvParse } from "d3-dsv";
import { readDocuments } from "../src/library/read.ts";
import { watchMemory } from "./memory.ts";
import { machine } from "./timing.ts";
import { commandLine } from "./training.ts";
import { test } from "./workbench.ts";

const CORPUS = process.env.DAREGA_CORPUS ?? `${process.env.DAREGA_DATA}/corpora/kwdlc-dev.knp.gz`;
const LEAST_SENTENCES_A_SECOND = 10;
/** Near ties may fall either way. */
const MOST_DIFFERING = 0.01;

test.skip(!existsSync(CORPUS), "Set DAREGA_DATA to a folder that holds corpora/kwdlc-dev.knp.gz.");
test.describe.configure({ timeout: 1_800_000 });

/** Each slot of an export of errors, with its answer. A slot that is not listed was answered as gold has it. */
const answersIn = (csv: Buffer) =>
  new Map(
    csvParse(String(csv).slice(1)).map((row) => [
      `${row.sentence} ${row.phrase} ${row.case}`,
      `${row.answer} ${row.answer_type}`,
    ]),
  );

test("neural on one thread, and as on the command line", async ({ app, page, browser }) => {
  const file = { name: basename(CORPUS), content: readFileSync(CORPUS) };
  const lengths: number[] = [];
  for await (const doc of readDocuments(CORPUS)) lengths.push(doc.sentences.length);
  const shown = (selector: string) =>
    page.waitForFunction((it) => document.querySelector(it), selector, { polling: 50, timeout: 0 });

  // The page sizes its pool by this.
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await page.goto("#/corpus?model=neural&parse=own");
  const memory = await watchMemory(browser);
  await expect(app.verdict).toBeVisible({ timeout: 0 });
  const loaded = memory.now();
  await app.open(file);
  await shown(".run-summary progress");
  const start = performance.now();
  await shown(".run-summary .score");
  const speed = (1000 * sum(lengths)) / (performance.now() - start);
  console.log(`neural from text, ${file.name}: ${speed.toFixed(1)} sentences a second on one thread (${machine()})`);
  console.log(`The tab's memory: ${loaded.toFixed(0)} MB once loaded, and ${memory.peak().toFixed(0)} MB at its peak`);
  expect.soft(speed).toBeGreaterThanOrEqual(LEAST_SENTENCES_A_SECOND);

  await page.getByRole("link", { name: "Errors", exact: true }).click();
  await expect(page.getByText(/Scored on [\d,]+ documents/)).toBeVisible();
  const inBrowser = answersIn(await app.download(() => page.keyboard.press("e")));
  commandLine({ [file.name]: file.content })(`eval ${file.name} --model neural --start-from text --errors errors.csv`);
  const inNode = answersIn(readFileSync(test.info().outputPath("errors.csv")));
  const slots = [...union(inBrowser.keys(), inNode.keys())];
  const differing = slots.filter((slot) => inBrowser.get(slot) !== inNode.get(slot));
  console.log(`Chromium and Node differ on ${differing.length} of the ${slots.length} slots that either gets wrong`);
  expect(differing.length / slots.length).toBeLessThan(MOST_DIFFERING);
});
