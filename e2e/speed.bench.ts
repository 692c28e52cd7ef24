import { existsSync, readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { KWDLC, measure, record, SAMPLES, timeToPaint } from "./timing.ts";
import { test } from "./workbench.ts";

const WAC = `${process.env.DAREGA_DATA}/corpora/wac-train.knp.gz`;

const FIVE_SENTENCES = [
  "青葉市は十日、市民会館の改修を行うと発表した。",
  "会館は五十年前に建てられ、屋根が傷んでいる。",
  "来月から閉鎖し、来年の秋に再開する。",
  "市長は住民に説明し、理解を求めた。",
  "工事の費用は国が半分を負担するという。",
];

/** Walks back and forth over a document's first `span` filled slots. */
async function measureSelecting(name: string, page: Page, span: number) {
  await page.keyboard.press("n");
  await measure(`Selecting a slot, ${name}`, 50, (turn) => {
    const key = Math.floor(turn / span) % 2 === 0 ? "n" : "Shift+N";
    return timeToPaint(page, ".inspector", () => page.keyboard.press(key));
  });
}

test("five sentences", async ({ app, page }) => {
  await page.goto(`#/try?${new URLSearchParams({ text: FIVE_SENTENCES.join("\n"), at: "0" })}`);
  await expect(app.verdict).toBeVisible();
  await measureSelecting("5 sentences", page, 10);

  await app.editor.press("ControlOrMeta+Home");
  await measure("Re-analysing 5 sentences", 100, async (turn) => {
    await app.editor.evaluate((field: HTMLTextAreaElement) => field.setSelectionRange(3, 4));
    return timeToPaint(page, ".restored", () => page.keyboard.insertText("がもは"[turn % 3]));
  });
});

test("fifty sentences", async ({ app, page }) => {
  await page.goto(`#/try?${new URLSearchParams({ text: FIVE_SENTENCES.join("").repeat(10), at: "0" })}`);
  await expect(app.verdict).toBeVisible();
  await measureSelecting("50 sentences", page, SAMPLES);
});

test("WAC's longest sentence", async ({ app, page }) => {
  test.skip(!existsSync(WAC), "Set DAREGA_DATA to a folder that holds corpora/wac-train.knp.gz.");
  await page.goto("#/corpus?file=wac-train.knp.gz&doc=wiki00145457&at=0");
  await app.open({ name: "wac-train.knp.gz", content: readFileSync(WAC) });
  await expect(app.verdict).toBeVisible();
  await app.button("Stop").click();
  await measureSelecting("80 phrases in a sentence", page, 10);
});

test("KWDLC train", async ({ app, page }) => {
  test.skip(!existsSync(KWDLC), "Set DAREGA_DATA to a folder that holds corpora/kwdlc-train.knp.gz.");
  test.slow();
  await page.goto("#/corpus");
  await expect(app.verdict).toBeVisible();
  const sample = await app.prose.textContent();
  const chooser = page.waitForEvent("filechooser");
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    return durations;
  });

  await page.keyboard.press("o");
  await (await chooser).setFiles(KWDLC);
  const start = performance.now();
  await page.waitForFunction((old) => (document.querySelector(".prose")?.textContent ?? old) !== old, sample);
  record("Reading the first of 3,915 documents", 2000, performance.now() - start);
  await page.getByRole("link", { name: "Errors" }).click();
  await page.waitForFunction(
    () => document.querySelector(".standing")?.textContent?.includes("Scored on 3,915"),
    null,
    {
      polling: 100,
      timeout: 0,
    },
  );
  record("Analysing them all", 20_000, performance.now() - start);

  const cells = ["ガ INTER", "ガ zero", "ヲ all", "all all", "all INTRA_D"];
  await measure("Filtering their slots", 100, (turn) => {
    const cell = page.locator(`[aria-label^="${cells[turn % cells.length]}:"]`);
    return timeToPaint(page, ".filter-line", () => cell.click());
  });
  // The browser reports no task under 50 ms.
  record("The page's longest task, at most", 100, Math.max(50, ...(await tasks.jsonValue())));
});
