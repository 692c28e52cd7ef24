import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { test } from "./workbench.ts";

test.use({
  colorScheme: "light",
  deviceScaleFactor: 1.5,
  viewport: { width: 1280, height: 720 },
  localStorage: { "darega.preferences": { upgrades: true, details: false } },
});

test("docs/screenshot.png", async ({ page }) => {
  await page.goto("");
  await expect(page.getByText("Answered by the model “neural”")).toBeVisible({ timeout: 0 });
  await page.screenshot({ path: fileURLToPath(new URL("../docs/screenshot.png", import.meta.url)) });
});
