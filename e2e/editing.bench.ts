import { existsSync } from "node:fs";
import { expect } from "@playwright/test";
import { annotatorAt } from "./annotating.ts";
import { KWDLC, measure, record, SAMPLES, timeToPaint } from "./timing.ts";
import { test } from "./workbench.ts";

const EDITS = 1000;

test("editing KWDLC train", async ({ app, page }) => {
  test.skip(!existsSync(KWDLC), "Set DAREGA_DATA to a folder that holds corpora/kwdlc-train.knp.gz.");
  test.slow();
  const { keys, footer, saved } = annotatorAt(page);
  await page.goto("#/corpus?mode=edit");
  await expect(app.prose).toBeVisible();
  const chooser = page.waitForEvent("filechooser", { timeout: 10_000 });
  await app.button("Open files…").click();
  await (await chooser).setFiles(KWDLC);
  await expect(page.getByText(/^Analysed [1-9].* of 3,915$/)).toBeVisible();

  const filling = (turn: number) => timeToPaint(page, ".row-tree", () => keys(turn % 2 === 0 ? "t" : "r"));
  await measure("Changing an argument, while the corpus is being analysed", 50, filling);
  await expect(page.getByText(/All slots of 3,915/)).toBeVisible({ timeout: 120_000 });
  await measure("Changing an argument", 50, filling);
  await app.prose.locator(".phrase").first().click();
  await measure("Changing a link, which is analysed again", 50, () =>
    timeToPaint(page, ".row-tree", () => keys("Shift+H")),
  );

  // The rest are each in a document of their own. A key that changes nothing is no edit, so there are some to spare.
  for (let edits = 3 * SAMPLES; edits < 1.05 * EDITS; edits++) await keys("d", "t");
  await keys("Shift+O");
  const history = page.getByRole("dialog").getByText(/steps in its history/);
  await expect(history).toContainText(/1,0\d\d steps/, { timeout: 120_000 });
  await keys("Escape");
  await expect(footer).toContainText("Saved in this browser");
  const changes = /[\d,]+ changes/.exec(await footer.innerText())?.[0] ?? "";

  await page.reload({ waitUntil: "commit" });
  const since = async (selector: string) =>
    Number(
      await (await page.waitForFunction((it) => document.querySelector(it) && performance.now(), selector)).jsonValue(),
    );
  const listed = await since(".documents li");
  console.log(`Reopening after ${EDITS} edits, to the document list: ${listed.toFixed(0)} ms`);
  record(`Reopening after ${EDITS} edits, to the analysed document`, 3000, await since(".prose"));
  await saved(changes);
});
