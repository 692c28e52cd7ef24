import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./workbench.ts";

test("axe finds nothing serious on any screen, in either theme or language", async ({ app, page }) => {
  const check = async () => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  };
  await page.goto("");
  await expect(app.verdict).toBeVisible();
  await check();

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Next, previous zero pronoun");
  await check();
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Credits" }).click();
  await expect(page.getByRole("row", { name: /Wikipedia Annotated Corpus/ })).toContainText("CC BY-SA 4.0");
  await check();

  await page.getByRole("link", { name: "Errors" }).click();
  await expect(page.getByText("95% interval")).toBeVisible();
  await check();

  await page.goto("#/corpus?doc=sample-02");
  await expect(app.prose).toContainText("再開する。");
  await check();

  await app.choose("Theme", "Dark");
  await app.button("Arcs").click();
  await app.button("日本語").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(app.region("判定の詳細")).toContainText("選択してから分類");
  await check();

  await page.goto("#/errors?against=default/own&by=phenomena");
  await expect(page.getByText("95% 区間")).toBeVisible();
  await check();
});
