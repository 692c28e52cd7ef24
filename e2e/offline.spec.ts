import { expect, type Page } from "@playwright/test";
import { hostedTest as test } from "./workbench.ts";

test.use({ serviceWorkers: "allow" });

const editorOf = (page: Page) => page.getByRole("textbox", { name: "Japanese text" });

test("after one visit, every screen and both models work with the server gone", async ({ page, context, site }) => {
  await page.goto(site.url);
  await expect(page.getByText("Works offline", { exact: true })).toBeVisible();
  site.stop();

  await page.getByRole("link", { name: "Errors" }).click();
  await expect(page.getByText(/Scored on \d+/)).toBeVisible();
  await page.close();

  const later = await context.newPage();
  await later.goto(`${site.url}#/try?model=paper`);
  await editorOf(later).fill("猫が寝ている。");
  await expect(later.getByRole("region", { name: "Text", exact: true })).toContainText("寝ている。");
});

test("an update waits until the last tab has closed", async ({ page, context, site }) => {
  await page.goto(site.url);
  await expect(page.getByText("Works offline", { exact: true })).toBeVisible();
  await editorOf(page).fill("書きかけの");
  let loads = 0;
  page.on("load", () => loads++);

  site.release("next");
  site.sent.length = 0;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText("Close every Darega tab to get the new version")).toBeVisible();
  expect(site.sent.map(({ path }) => path)).toEqual(["offline.js", "index.html"]);
  await page.keyboard.insertText("文。");
  await expect(editorOf(page)).toHaveValue("書きかけの文。");
  expect(loads).toBe(0);

  const second = await context.newPage();
  await second.goto(`${site.url}#/credits`);
  await expect(second.locator("html")).not.toHaveAttribute("data-release");
  await Promise.all([page.close(), second.close()]);

  await expect(async () => {
    const later = await context.newPage();
    await later.goto(`${site.url}#/credits`);
    const release = await later.locator("html").getAttribute("data-release");
    await later.close();
    expect(release).toBe("next");
  }).toPass({ timeout: 30_000 });
});

// Playwright cannot route the script of a worker's worker, so this needs a host.
test("an unpacker that does not come is told of, and a retry works", async ({ page, site }) => {
  site.withhold(/unpacker/);
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("A script of the site could not be loaded.");
  site.withhold(undefined);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("region", { name: "Text", exact: true })).toContainText("読んだ。");
});
