import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { type Browser, type BrowserContextOptions, expect, test } from "@playwright/test";
import { median, sum } from "d3-array";
import { watchMemory } from "./memory.ts";
import { KWDLC, machine } from "./timing.ts";
import { workbenchOf } from "./workbench.ts";

const CORPUS = process.env.DAREGA_CORPUS ?? KWDLC;
const ROUNDS = Number(process.env.DAREGA_ROUNDS ?? 3);
const LEAST_GAIN = 1.5;

test.skip(!existsSync(CORPUS), "Set DAREGA_DATA to a folder that holds corpora/kwdlc-train.knp.gz.");
test.describe.configure({ timeout: 1_800_000 });

/** In a fresh tab, from the corpus's first showing until its score. A second worker's loading is part of that. */
async function analyse(browser: Browser, options: BrowserContextOptions, cores: number) {
  const context = await browser.newContext(options);
  // The page sizes its pool by this.
  await context.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  const page = await context.newPage();
  const app = workbenchOf(page);
  const shown = (selector: string) =>
    page.waitForFunction((it) => document.querySelector(it), selector, { polling: 50, timeout: 0 });
  const analysts = () => page.workers().filter((worker) => worker.url().includes("/analysis-")).length;

  const system = await browser.newBrowserCDPSession();
  const cpuSeconds = async () => sum((await system.send("SystemInfo.getProcessInfo")).processInfo, (it) => it.cpuTime);

  await page.goto("#/corpus");
  await expect(app.verdict).toBeVisible();
  const memory = await watchMemory(browser);
  await app.open({ name: basename(CORPUS), content: readFileSync(CORPUS) });
  await shown(".run-summary progress");
  const [cpuBefore, start] = [await cpuSeconds(), performance.now()];
  await shown(".run-summary .score");
  const seconds = (performance.now() - start) / 1000;
  const [cpu, peak] = [(await cpuSeconds()) - cpuBefore, memory.peak()];
  expect(analysts()).toBe(cores);
  await expect.poll(analysts, { timeout: 60_000 }).toBe(1);
  const result = { seconds, cpu, peak, after: memory.now(), score: await page.locator(".score").textContent() };
  await context.close();
  return result;
}

test("a pool of one and a pool of two", async ({ browser, baseURL, locale, viewport, serviceWorkers }) => {
  const results: ({ workers: number } & Awaited<ReturnType<typeof analyse>>)[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const workers of [1, 2]) {
      results.push({ workers, ...(await analyse(browser, { baseURL, locale, viewport, serviceWorkers }, workers)) });
    }
  }
  const [one, two] = [1, 2].map((size) => {
    const runs = results.filter(({ workers }) => workers === size);
    const middle = (figure: "seconds" | "cpu" | "peak" | "after") => median(runs, (run) => run[figure]) as number;
    const times = runs.map(({ seconds }) => seconds.toFixed(1)).join(", ");
    console.log(
      `${basename(CORPUS)}, a pool of ${size}: median ${middle("seconds").toFixed(1)} s (${times}), ` +
        `${middle("cpu").toFixed(1)} s of CPU, peak ${middle("peak").toFixed(0)} MB, ${middle("after").toFixed(0)} MB once one worker is left (${machine()})`,
    );
    return middle("seconds");
  });
  console.log(`Two workers are ${(one / two).toFixed(2)} times as fast as one`);
  expect(new Set(results.map(({ score }) => score)).size).toBe(1);
  expect(one / two).toBeGreaterThanOrEqual(LEAST_GAIN);
});
