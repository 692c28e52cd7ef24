import { expect } from "@playwright/test";
import { expectAccessible, test } from "./workbench.ts";

test("axe finds nothing serious on any screen, in either theme or language", async ({ app, page }) => {
  await page.goto("");
  await expect(app.verdict).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Next, previous zero pronoun");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Credits" }).click();
  await expect(page.getByRole("row", { name: /Wikipedia Annotated Corpus/ })).toContainText("CC BY-SA 4.0");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Errors" }).click();
  await expect(page.getByText("95% interval")).toBeVisible();
  await expectAccessible(page);

  await page.goto("#/corpus?doc=sample-02");
  await expect(app.prose).toContainText("再開する。");
  await expectAccessible(page);

  await app.choose("Theme", "Dark");
  await app.button("Arcs").click();
  await app.button("日本語").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(app.region("判定の詳細")).toContainText("候補選択と分類");
  await expectAccessible(page);

  await page.goto("#/errors?against=default/own&by=phenomena");
  await expect(page.getByText("95% 区間")).toBeVisible();
  await expectAccessible(page);
});
