import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { csvParse } from "d3-dsv";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { commandLine, modelsOf } from "./training.ts";
import { test } from "./workbench.ts";

const SAMPLE = readFileSync(new URL("../public/sample.knp", import.meta.url), "utf8");
const PAPER = readFileSync(new URL("../public/models/paper.model", import.meta.url));

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test("journey 8, correct, retrain, drop a feature group and compare", async ({ app, page }) => {
  const { form, card, check, train, chooseFor } = modelsOf(app);
  await page.goto("#/models");
  const size = await form.getByText(/^40 documents/).innerText();
  const filled = Number(/(\d+) arguments/.exec(size)?.[1]);

  await test.step("a correction reaches the training data", async () => {
    await page.goto("#/corpus?doc=sample-01&at=6&case=ニ");
    await expect(app.slotTitle).toContainText("逮捕した");
    await page.keyboard.press("w");
    await expect(page.locator(".news")).toContainText("著者");
    await page.getByRole("link", { name: "Models" }).click();
    await app.button("Without history").click();
    await train("whole");
    await expect(card("whole")).toContainText(`Sample corpus: 40 documents, ${filled + 1} arguments`);
    await expect(card("whole").getByRole("img", { name: /^Held-out F1: .* after 32 documents$/ })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("a model without the candidate's features does worse", async () => {
    await check("The candidate").uncheck();
    await check("learning curve").uncheck();
    await train("ablated");
    await expect(card("ablated")).toContainText("WithoutThe candidate;");
    await chooseFor("ablated", "Compare with", "whole");
    await expect(page.getByText(/40 documents/)).toBeVisible();
    await expect(page.getByRole("button", { name: /^Compare with/ })).toContainText("whole, gold trees");
    await expect(page.locator('[aria-label^="all all:"]')).toContainText("−");
  });

  await test.step("both outlast a reload, and no document is answered by a model that saw it", async () => {
    await page.reload();
    await expect(page.getByRole("button", { name: /^Run/ })).toContainText("ablated, gold trees");
    await page.getByRole("link", { name: "Models" }).click();
    await card("whole").getByRole("button", { name: "Use" }).click();
    const score = /F1 ([\d.]+) on all/.exec(await card("whole").getByText(/^F1 /).innerText())?.[1];
    await card("whole").getByRole("button", { name: "Errors" }).click();
    await expect(page.getByText("Scored on 40 documents")).toBeVisible();
    await expect(page.locator('[aria-label^="all all:"]')).toContainText(String(score));
    await expect(page.getByRole("main")).not.toContainText("was trained on");

    await page.getByRole("link", { name: "Review" }).click();
    await expect(app.region("Selected row")).toContainText("times as likely as gold");
    await expect(page.getByRole("main")).not.toContainText("was trained on");
    await page.getByRole("link", { name: "Try" }).click();
    await expect(app.verdict).toBeVisible();
    await expect(page.getByRole("button", { name: /^Model/ })).toContainText("whole");
  });
});

for (const [judge, fields, options] of [
  ["default", "from=default&history=gold", "--from default --history gold"],
  ["paper", "judge=paper", "--model paper"],
]) {
  test(`the browser and the command line train the same ${judge} model`, async ({ app, page }) => {
    const { train, exported } = modelsOf(app);
    await page.goto(`#/models?curve=off&folds=off&seed=7&${fields}`);
    await train("browser");
    const darega = commandLine({ "sample.knp": SAMPLE, "browser.model": await exported("browser") });
    darega(`train sample.knp --seed 7 ${options}`);
    const predictions = (model: string) => darega(`analyze sample.knp --start-from text --to json --model ${model}`);
    const expected = predictions(`models/${judge}.model`);
    expect(predictions("browser.model")).toBe(expected);
    expect(predictions(judge)).not.toBe(expected);
  });
}

test("a job leaves the workbench usable, and can be cancelled", async ({ app, page }) => {
  const { form, start } = modelsOf(app);
  await page.goto("#/models");
  await start();
  await expect(app.region("sample")).toContainText("Learning curve, point");
  await page.getByRole("link", { name: "Try" }).click();
  await app.editor.fill("猫が魚を食べた。");
  await expect(app.prose).toContainText("猫が");
  await page.getByRole("link", { name: "Models" }).click();
  await app.button("Cancel").click();
  await expect(form.getByRole("button", { name: "Train" })).toBeEnabled();
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(page.getByRole("article")).toHaveCount(2);
});

test("a corpus that cannot teach is explained", async ({ app, page }) => {
  const { form, check } = modelsOf(app);
  const button = form.getByRole("button", { name: "Train" });
  await page.goto("#/models");
  await app.open({ name: "bare.knp", content: SAMPLE.replaceAll(/<rel [^>]*>/g, "") });
  await expect(form).toContainText("This corpus has no ガ, ヲ or ニ arguments");
  await expect(button).toBeDisabled();

  await app.open({ name: "two.knp", content: SAMPLE.slice(0, SAMPLE.indexOf("# S-ID:sample-03")) });
  await expect(form).toContainText(/needs 100 arguments or more, and this corpus has \d\d?\./);
  await app.choose("Start from", "default");
  await expect(form).toContainText("they need 5 or more. This corpus has 2.");
  await check("Cross-validate").uncheck();
  await check("learning curve").uncheck();
  await expect(button).toBeEnabled();
});

test("model files are imported, refused, renamed, exported and deleted", async ({ app, page }) => {
  const { card, chooseFor, exported } = modelsOf(app);
  const parts = unzipSync(PAPER);
  const header = strToU8(JSON.stringify({ ...JSON.parse(strFromU8(parts["header.json"])), format: 2 }));
  await page.goto("#/models");
  await app.upload(
    () => app.button("Import…").click(),
    { name: "cut.model", content: PAPER.subarray(0, 100_000) },
    { name: "newer.model", content: zipSync({ ...parts, "header.json": header }, { level: 0 }) },
    { name: "paper.model", content: PAPER },
  );
  await expect(page.getByRole("alert")).toContainText("cut.model: This is not a Darega model file, or it is damaged.");
  await expect(page.getByRole("alert")).toContainText("newer.model: Format 2 needs a newer Darega.");
  await expect(card("paper (2)")).toContainText("paper judge");
  await expect(page.getByRole("article")).toHaveCount(3);

  await chooseFor("paper (2)", "More", "Rename");
  await page.getByRole("dialog").getByRole("textbox").fill("論文");
  await page.keyboard.press("Enter");
  expect((await exported("論文")).equals(PAPER)).toBe(true);

  await card("論文").getByRole("button", { name: "Use" }).click();
  const link = page.url().replace("#/models", "#/try");
  await chooseFor("論文", "More", "Delete");
  await app.button("Delete").click();
  await expect(card("default")).toContainText("In use");
  await expect(card("論文")).toBeHidden();
  await page.goto(link);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("This browser does not have that model.");
});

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
  await expect(page.getByText("As met in 40 documents")).toBeVisible();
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
