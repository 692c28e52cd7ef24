import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { test } from "./workbench.ts";

/** 自首した in the sample corpus's first document, after the paper's own example. */
const VIEW = "#/corpus?doc=sample-01&at=13&case=ガ";

test.use({ colorScheme: "light", deviceScaleFactor: 1.5 });

test("docs/screenshot.png", async ({ app, page }) => {
  await page.goto(VIEW);
  await expect(app.verdict).toBeVisible();
  await expect(app.documents.getByRole("listitem").last().getByRole("img")).toBeVisible();
  await page.screenshot({ path: fileURLToPath(new URL("../docs/screenshot.png", import.meta.url)) });
});
