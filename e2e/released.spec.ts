import { expect } from "@playwright/test";
import { releasedBytes, releasedText } from "../src/released/testing/files.ts";
import { annotatorAt } from "./annotating.ts";
import { test } from "./workbench.ts";

const FILTER = { name: "Objects", filter: { case: "ヲ" } };

test.use({
  localStorage: {
    "darega.preferences": { language: "en", theme: "dark", morphemes: true, timeline: true, lastCorpus: "" },
    "darega.filters": { kept: [FILTER] },
  },
});

test("release 8c9081f's backup, settings and addresses still open", async ({ app, page }) => {
  const { saved, exported, role } = annotatorAt(page);
  const pressed = { pressed: true };

  await test.step("the backup, with its corpus and its model", async () => {
    await page.goto("#/corpus");
    await expect(app.prose).toContainText("自首したと");
    await page.keyboard.press("Shift+O");
    const backup = { name: "backup.zip", content: releasedBytes("backup.zip") };
    await app.upload(() => app.button("Restore a backup…").click(), backup);
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("Restored 1 corpus");
    await page.keyboard.press("Escape");

    await page.goto("#/corpus?file=bookshop.knp&doc=shop&at=10&label=ノ&mode=edit");
    await saved("3 changes");
    await expect(role("ガ")).toContainText("著者");
    expect(String(await exported())).toBe(
      releasedText("bookshop.corrected.knp").replace("shop-1", "shop-1 DAREGA:checked"),
    );

    await page.goto("#/corpus?doc=sample-01&at=6&case=ヲ");
    await app.choose(/^Model/, /^default \(2\)/);
    await expect(page.getByRole("button", { name: /^Model/ })).toContainText("default (2)");
    await expect(app.button(/^逮捕した ヲ: correct/)).toBeVisible();
  });

  await test.step("the settings", async () => {
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(app.tree).toContainText("格助詞");
    await page.goto("#/errors");
    await app.choose("Saved filters", FILTER.name);
    await expect(app.button("Remove Case ヲ")).toBeVisible();
  });

  await test.step("Try", async () => {
    await page.goto("#/try?text=花子が本を買った。家で読んだ。&at=11&case=ヲ&rival=著者&view=arcs");
    await expect(app.editor).toHaveValue("花子が本を買った。家で読んだ。");
    await expect(app.slotTitle).toHaveText("読んだ · ヲ");
    await expect(app.whyNot).toContainText("著者");
    await expect(page.getByRole("button", { name: "Arcs", ...pressed })).toBeVisible();
  });

  await test.step("Corpus", async () => {
    await page.goto("#/corpus?doc=sample-01&search=自首&model=paper&parse=own&at=13&case=ガ");
    await expect(app.slotTitle).toHaveText("自首した · ガ");
    await expect(page.getByRole("textbox", { name: "Search" })).toHaveValue("自首");
    await expect(page.getByRole("button", { name: /^Model/ })).toContainText("paper");
    await expect(page.getByRole("button", { name: /^Trees/ })).toContainText("parsed here");
  });

  await test.step("Errors", async () => {
    const filter = "case=ガ&gold=zero&outcome=any&particle=は&distance=1";
    await page.goto(`#/errors?${filter}&against=paper/file&by=phenomena&sort=margin&order=descending&row=1`);
    await expect(app.region("Filters").getByRole("status")).toContainText("ガ · zero slots");
    await expect(app.button("Remove Distance 1 back")).toBeVisible();
    await expect(app.button(/^Compare with/)).toContainText("paper, gold trees");
    await expect(page.getByRole("columnheader", { name: "Margin" })).toHaveAttribute("aria-sort", "descending");
    await expect(app.region("Slots").locator("tbody tr:not([aria-hidden])").nth(1)).toHaveAttribute(
      "aria-current",
      "true",
    );
  });

  await test.step("Review", async () => {
    await page.goto("#/review?file=bookshop.knp&queue=changes&topic=ガ");
    await expect(app.region("Queue").locator("tbody tr")).toHaveText([/並べた.*書店著者/]);
  });

  await test.step("Models", async () => {
    await page.goto("#/models?judge=paper&seed=7&curve=off");
    const form = page.getByRole("form", { name: "Train" });
    await expect(form.getByLabel("Seed")).toHaveValue("7");
    await expect(form.getByRole("checkbox", { name: "learning curve" })).not.toBeChecked();
    await page.goto("#/models?panel=positions&position=食べる:ヲ&beside=食う:ヲ");
    await expect(page.getByRole("combobox", { name: "Position" })).toHaveValue("食べる:ヲ");
    await expect(app.region(/^General text/)).toContainText(/Similarity 0\.\d+/);
  });

  await test.step("Credits", async () => {
    await page.goto("#/credits");
    await expect(page.getByRole("row", { name: /Wikipedia Annotated Corpus/ })).toBeVisible();
  });
});
