import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { addedLines, SHOP } from "./annotating.ts";
import { installedBrowser } from "./browsers.ts";

const executablePath = installedBrowser("firefox-esr", "firefox");

/** Playwright drives only its own patched Firefox, so Puppeteer drives the one that users have. */
test("in Firefox, neural answers, and a correction is kept and exported", async ({ baseURL }) => {
  test.skip(!executablePath, "Firefox is not installed.");
  const downloads = test.info().outputPath();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: {
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
      "intl.accept_languages": "en",
      // No request may reach another host.
      "network.dns.forceResolve": "127.0.0.1",
      "network.proxy.type": 0,
    },
  });
  try {
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    const shows = (text: string) => expect.poll(() => page.evaluate(() => document.body.textContent)).toContain(text);
    const click = (name: string) => page.locator(`::-p-xpath(//button[contains(., "${name}")])`).click();

    await page.goto(String(baseURL));
    await shows("Answered by the model “neural”");

    await page.click("a[href='#/corpus']");
    const [chooser] = await Promise.all([page.waitForFileChooser(), click("Open files…")]);
    await chooser.accept([fileURLToPath(new URL(`fixtures/${SHOP.name}`, import.meta.url))]);
    await click("謝った。");
    await page.keyboard.press("w");
    await shows("1 change · Saved in this browser");
    await page.reload();
    await shows("1 change · Saved in this browser");

    await page.keyboard.down("Shift");
    await page.keyboard.press("E");
    await page.keyboard.up("Shift");
    await click("Download the file");
    const exported = () => readFileSync(join(downloads, readdirSync(downloads)[0]));
    await expect(() =>
      expect(addedLines(SHOP.content, exported())).toEqual([expect.stringContaining('type="ガ" target="著者"')]),
    ).toPass({ timeout: 30_000 });
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
