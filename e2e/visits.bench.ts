import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium, expect, type Page, test } from "@playwright/test";
import { sum } from "d3-array";
import { sentenceText } from "../src/core/document/document.ts";
import { readEntries } from "../src/core/formats/read.ts";
import { installedBrowser } from "./browsers.ts";
import { hostSite } from "./site.ts";

const ANALYSES = 200;
const built = (path: string) => readFileSync(new URL(`../dist/app/${path}`, import.meta.url));

function record(name: string, value: number, unit: string, budget: number) {
  console.log(`${name}: ${value.toFixed(unit === "MB" ? 1 : 0)} ${unit} (at most ${budget})`);
  expect.soft(value, name).toBeLessThanOrEqual(budget);
}

/** Milliseconds from the start of the navigation until the example's analysis is on the page. */
async function firstAnalysis(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => document.querySelector(".restored") && performance.now());
  return Number(await shown.jsonValue());
}

/** Megabytes held after a garbage collection, typed arrays included: in all, and by the analysis worker. */
async function memoryOf(page: Page) {
  const { bytes, breakdown } = await page.evaluate("performance.measureUserAgentSpecificMemory()");
  const worker = breakdown.find(({ attribution }) => attribution[0]?.url.includes("/analysis-"));
  return { all: bytes / 1e6, worker: worker.bytes / 1e6 };
}

test("the page's own script", () => {
  const scripts =
    built("index.html")
      .toString()
      .match(/assets\/[^"]+\.js/g) ?? [];
  expect(scripts).not.toEqual([]);
  record("Entry script, gzipped", sum(scripts, (path) => gzipSync(built(path)).length) / 1e3, "kB", 250);
});

test("a first visit, a second, and a long one", async ({ launchOptions }, { outputDir }) => {
  test.slow();
  const site = await hostSite({ asShipped: true, isolated: true });
  const fetched = () => sum(site.sent, ({ bytes }) => bytes);
  // A profile on disk, as a user has: a private window's HTTP cache is too small for the site.
  const launch = () =>
    chromium.launchPersistentContext(outputDir, {
      ...launchOptions,
      // The headless shell cannot measure memory.
      executablePath: installedBrowser("chromium", "chromium-browser"),
      serviceWorkers: "allow",
      args: [...(launchOptions.args ?? []), "--enable-blink-features=ForceEagerMeasureMemory"],
    });

  let browser = await launch();
  let [page] = browser.pages();
  // The budgets are for `default`, so Try must not go on to `neural`.
  await page.addInitScript(() => {
    localStorage["darega.preferences"] = JSON.stringify({ state: { upgrades: false }, version: 0 });
  });
  await firstAnalysis(page, site.url);
  record("Fetched before the first answer", fetched() / 1e6, "MB", 16);
  await expect(page.getByText("Works offline", { exact: true })).toBeVisible();
  record("Fetched on a first visit, until it works offline", fetched() / 1e6, "MB", 18);
  await browser.close();

  site.sent.length = 0;
  browser = await launch();
  [page] = browser.pages();
  // The browser's own start-up is not the site's.
  await page.waitForTimeout(5000);
  const time = await firstAnalysis(page, site.url);
  record(`Second visit's analysis (${cpus().length} cores, load ${loadavg()[0].toFixed(1)})`, time, "ms", 1000);
  record("Fetched on a second visit", fetched(), "bytes", 0);

  const sentences: string[] = [];
  for await (const entry of readEntries("sample.knp", [built("sample.knp")])) {
    if (entry.format !== "text") sentences.push(...entry.document.sentences.map(sentenceText));
  }
  const levels: Awaited<ReturnType<typeof memoryOf>>[] = [];
  for (let turn = 1; turn <= ANALYSES; turn++) {
    const start = turn % (sentences.length - 4);
    const text = [`第${turn}回の話をする。`, ...sentences.slice(start, start + 4)].join("\n");
    await page.getByRole("textbox", { name: "Japanese text" }).fill(text);
    await expect(page.locator(".restored")).toContainText(`第${turn}回`);
    if (turn % (ANALYSES / 4) === 0) levels.push(await memoryOf(page));
  }
  record(`The analysis worker after ${ANALYSES} analyses`, levels[3].worker, "MB", 120);
  record("Growth in memory over the second half of them", levels[3].all - levels[1].all, "MB", 5);
  await browser.close();
  site.stop();
});
