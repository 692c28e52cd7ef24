import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { addedLines, annotatorAt, SHOP } from "./annotating.ts";
import { test } from "./workbench.ts";

const NAIST = readFileSync(new URL("../src/core/formats/testing/samples/ntc-ipa.euc-jp.ntc", import.meta.url));

test("stored corpora are renamed, backed up, deleted and restored", async ({ app, page }) => {
  const { keys, saved, openShop, button, isAccessible } = annotatorAt(page);
  const dialog = page.getByRole("dialog");
  await openShop();
  await keys("w");
  await saved("1 change");
  await app.choose("bookshop.knp", "Stored corpora");
  await button("Rename").click();
  await dialog.getByRole("textbox").fill("Shop");
  await keys("Enter");
  await expect(page).toHaveURL(/file=Shop/);
  await expect(dialog).toContainText("No backup has been made. 1 step of your work is only in this browser.");
  await isAccessible();
  const backup = await app.download(() => button("Download a backup").click());

  await button("Delete").click();
  await button("Delete for good").click();
  await expect(dialog).toContainText("No corpus is stored yet");
  const restore = (content: Uint8Array) =>
    app.upload(() => button("Restore a backup…").click(), { name: "backup.zip", content });
  await page.goBack();
  await expect(page.getByText("Shop is not open")).toBeAttached();
  await restore(zipSync({ "darega.json": strToU8('{"format":"darega-backup","version":99}') }));
  await expect(dialog.getByRole("status")).toContainText("made by a newer Darega");
  await keys("Escape");
  await app.open({ name: "backup.zip", content: backup });
  await button("Restore it").click();
  await expect(dialog.getByRole("status")).toContainText("Restored 1 corpus");
  await keys("Escape");
  await saved("1 change");
  await expect(app.prose).toContainText("駅前書店は");

  await test.step("a backup file is kept up to date", async () => {
    await page.evaluate(() => {
      const showSaveFilePicker = async () =>
        (await navigator.storage.getDirectory()).getFileHandle("kept.zip", { create: true });
      Object.assign(window, { showSaveFilePicker });
    });
    const keptEdits = () =>
      page.evaluate(async () => {
        const file = await (await (await navigator.storage.getDirectory()).getFileHandle("kept.zip")).getFile();
        return (await file.text().catch(() => "")).split('"origin"').length - 1;
      });
    await keys("Shift+O");
    await button("Keep a backup file up to date…").click();
    await expect(dialog).toContainText("kept.zip is kept up to date");
    await expect.poll(keptEdits).toBe(1);
    await keys("Escape");
    await expect(dialog).toHaveCount(0);
    await keys("r");
    await expect(page.getByRole("contentinfo")).toContainText(/読者.*Saved/);
    await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
    await expect.poll(keptEdits).toBe(2);
  });

  await test.step("a new visit goes on with the last corpus", async () => {
    await page.goto("about:blank");
    await page.goto("");
    await page.getByRole("link", { name: "Corpus" }).click();
    await expect(app.prose).toContainText("駅前書店は");
  });
});

test("an export keeps names, folders and encodings, and says first what a format cannot hold", async ({
  app,
  page,
}) => {
  const { keys, saved, button, exported, fillIn } = annotatorAt(page);
  const crlf = String(SHOP.content).replaceAll("\n", "\r\n");
  await page.goto("#/corpus");
  await app.open({ name: "both.zip", content: zipSync({ "a/shop.knp": strToU8(crlf), "b/story.ntc": NAIST }) });
  await expect(app.prose).toContainText("駅前書店は");
  await keys("r");
  await saved("1 change");
  const changed = unzipSync(await exported("Download the 1 changed file"));
  expect(Object.keys(changed)).toEqual(["a/shop.knp"]);
  expect(addedLines(crlf, strFromU8(changed["a/shop.knp"]))).toEqual([expect.stringContaining("読者")]);

  await app.documents.getByRole("button").last().click();
  await fillIn("Shift+M", "Memo", "要確認");
  await saved("2 changes");
  await keys("Shift+E");
  await expect(app.region("What the files cannot hold")).toContainText("its memo");
  const all = unzipSync(await app.download(() => button("Download all 2 files").click()));
  expect(Buffer.from(all["b/story.ntc"])).toEqual(NAIST);
});
