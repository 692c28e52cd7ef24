import { expect } from "@playwright/test";
import { csvParse } from "d3-dsv";
import { commandLine, SAMPLE } from "./training.ts";
import { expectAccessible, test } from "./workbench.ts";

test("rows of the paper's table are drawn beside the paper's, and exported", async ({ app, page }) => {
  await page.goto("#/models?panel=table");
  await page.getByRole("checkbox", { name: /^BL/ }).uncheck();
  await app.button("Run 2 rows").click();
  const row = app.region("F1 by argument type").getByRole("row", { name: /^SC/ });
  await expect(row).toContainText("83.0");
  await expect(page.getByRole("row", { name: /^ALL over SC/ })).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  const csv = String(await app.download(() => app.button("Export CSV").click()));
  expect(csv).toBe(commandLine({ "sample.knp": SAMPLE })("experiment sample.knp --history gold --rows SC ALL --csv"));
  await expect(row).toContainText(Number(csvParse(csv)[0].f1).toFixed(1));
  expect(String(await app.download(() => app.choose("Save the chart", /^SVG/)))).toContain(">83.0<");
});

test("a weight leads to a slot where it fires, and a position to its neighbours", async ({ app, page }) => {
  await page.goto("#/models?panel=weights");
  await app.choose(/^Case/, "ヲ");
  await app.choose(/^Group/, "Fit of noun and case");
  await expect(page.getByText("Found in 40 documents")).toBeVisible();
  await page
    .getByRole("button", { name: /^the candidate is typical of the predicate’s ヲ/ })
    .first()
    .click();
  await expectAccessible(page);
  const place = app.region("Where it fires").getByRole("button").first();
  const predicate = await place.locator("strong").innerText();
  await place.click();
  await expect(app.slotTitle).toContainText(predicate.slice(0, 2));
  await expect(app.inspector).toContainText("is typical of");
  await page.goBack();
  await expect(place).toBeVisible();

  await page.keyboard.press("m");
  await app.choose(/^Stage/, "INTER selection");
  await expect(page.getByRole("row").nth(1)).toContainText("INTER selection");

  await page.keyboard.press("p");
  const general = app.region(/^General text/);
  const field = page.getByRole("combobox", { name: "Position" });
  await field.fill("食べる");
  await field.press("Enter");
  await expect(field).toHaveValue("食べる:ヲ");
  await general.getByRole("button", { name: /^食う:ヲ/ }).click();
  await expect(general).toContainText(/Similarity 0\.\d+/);
  await expectAccessible(page);
  await field.fill("ぬぽる:が");
  await field.press("Enter");
  await expect(general).toContainText("ぬぽる:ガ was not counted here.");
});
