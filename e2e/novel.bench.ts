import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { median, range } from "d3-array";
import { readText } from "../src/core/formats/text.ts";
import { machine, record, timeToPaint } from "./timing.ts";
import { test, type Workbench } from "./workbench.ts";

const FICTION = `${process.env.DAREGA_DATA}/raw-text/general-aozora-fiction.txt.gz`;
const SAMPLES = 20;

test.skip(!existsSync(FICTION), "Set DAREGA_DATA to a folder that holds raw-text/general-aozora-fiction.txt.gz.");

async function medianOf(sample: (turn: number) => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (const turn of range(SAMPLES)) times.push(await sample(turn));
  return median(times) as number;
}

/** Opens so many sentences as one document, and times its middle. */
async function timesOf(app: Workbench, page: Page, sentences: readonly string[]) {
  const name = `novel-${sentences.length}`;
  const start = performance.now();
  await app.open({ name: `${name}.txt`, content: sentences.join("\n") });
  await page.waitForFunction(
    (id) => document.querySelector(".documents")?.textContent?.includes(id) && document.querySelector(".prose"),
    name,
    { polling: 20 },
  );
  const opening = performance.now() - start;

  const at = sentences.slice(0, sentences.length / 2).join("").length;
  await page.evaluate((offset) => location.assign(`${location.hash}&at=${offset}`), at);
  await expect(app.tree).toHaveAccessibleName(new RegExp(`${sentences.length / 2 + 1}$`));
  const elements = await page.locator("*").count();
  const press = (key: string, watched: string) => timeToPaint(page, watched, () => page.keyboard.press(key));
  const selecting = await medianOf((turn) => press(turn % 2 === 0 ? "n" : "Shift+N", ".inspector"));
  await app.button(/^Annotate/).click();
  await expect(app.region("Proposals")).toBeVisible();
  const editing = await medianOf((turn) => press(turn % 2 === 0 ? "t" : "r", ".row-tree"));
  return { opening, elements, selecting, editing };
}

test("a novel of 3,000 sentences as one document", async ({ app, page }) => {
  const fiction = gunzipSync(readFileSync(FICTION)).toString().slice(0, 300_000);
  const sentences = readText("novel", fiction).sentences.map(({ text }) => text);
  await page.goto("#/corpus");
  await expect(app.prose).toBeVisible();

  const short = await timesOf(app, page, sentences.slice(1485, 1515));
  await page.keyboard.press("e");
  const long = await timesOf(app, page, sentences.slice(0, 3000));
  record("Opening 3,000 sentences, to the first page", 3000, long.opening);
  console.log(`Elements on a page: ${long.elements}`);
  expect.soft(long.elements).toBeLessThan(10_000);
  for (const act of ["selecting", "editing"] as const) {
    console.log(
      `${act}: median ${long[act].toFixed(0)} ms, and ${short[act].toFixed(0)} ms in 30 sentences (${machine()})`,
    );
    expect.soft(long[act], act).toBeLessThan(2 * short[act]);
  }
});
