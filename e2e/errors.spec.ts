import { readFileSync } from "node:fs";
import { expect, type Locator } from "@playwright/test";
import { sum } from "d3-array";
import { csvParse } from "d3-dsv";
import { modelRun } from "../src/cli/commands/eval-runs.ts";
import { readAnnotated } from "../src/cli/inputs.ts";
import { Scoreboard } from "../src/core/evaluation/scoreboard.ts";
import { FROZEN_MODELS } from "../src/core/testing/frozen.ts";
import { test, type Workbench } from "./workbench.ts";

const SAMPLE_PATH = "public/sample.knp";
const SAMPLE = readFileSync(new URL(`../${SAMPLE_PATH}`, import.meta.url), "utf8");

/** Rows that give the first phrase of each document 著者 for its ガ. */
const ALL_BY_THE_AUTHOR = [...new Set(SAMPLE.match(/(?<=S-ID:)sample-\d+/g))].map((id) => `${id},0,ガ,著者,0.8`);

function partsOf({ page, region }: Workbench) {
  const count = region("Filters").getByRole("status");
  return {
    count,
    rows: region("Slots").locator("tbody tr:not([aria-hidden])"),
    bars: region("Break the errors down by").locator("button.bar-row"),
    cell: (name: string) => page.getByRole("button", { name: new RegExp(`^${name}: `) }),
    matches: async () => numberIn(count),
  };
}

const numberIn = async (part: Locator) => Number((await part.locator("strong").innerText()).replace(",", ""));

test("journey 2, explain a weak score", async ({ app, page }) => {
  const { count, rows, bars, cell, matches } = partsOf(app);
  await page.goto("#/errors");
  const board = new Scoreboard();
  const run = await modelRun(FROZEN_MODELS.default);
  for await (const { document } of readAnnotated([SAMPLE_PATH]))
    board.add(document, (await run.answer(document)).system);
  const { correct = 0, predicted = 0, gold = 0 } = board.cells.get("all/ガ/INTER") ?? {};
  await expect(page.getByText("Scored on 40 documents")).toBeVisible();
  await expect(page.getByText("Model-written and model-labelled")).toBeVisible();

  await test.step("a cell has eval's counts, and its errors add up by stage", async () => {
    await cell("ガ INTER").click();
    await expect(app.region("Scores")).toContainText(
      new RegExp(`\\(${correct}/${predicted}\\).*\\(${correct}/${gold}\\).*95% interval`),
    );
    await expect(count).toContainText(/^\d+ of \d+ ガ · INTER slots/);
    expect(await matches()).toBeGreaterThanOrEqual(Math.max(gold, predicted) - correct);
    expect(sum(await Promise.all((await bars.all()).map(numberIn)))).toBe(await matches());
  });

  await test.step("a stage lists its errors, and the inspector tells the same story", async () => {
    const stages = [/^Selection/, /^\(b\)/, /^\(c\)/].map((name) => bars.filter({ hasText: name }));
    const sizes = await Promise.all(stages.map(numberIn));
    const largest = sizes.indexOf(Math.max(...sizes));
    await stages[largest].click();
    await expect(app.region("Slots").getByRole("table")).toHaveAttribute("aria-rowcount", `${1 + sizes[largest]}`);

    await app.button("Margin").click();
    await expect(page.getByRole("columnheader", { name: "Margin" })).toHaveAttribute("aria-sort", "ascending");
    for (const key of ["j", "j"]) await page.keyboard.press(key);
    const present = rows.and(page.locator("[aria-current=true]"));
    await expect(rows.nth(Math.min(1, sizes[largest] - 1))).toHaveAttribute("aria-current", "true");
    const [line, margin] = [await present.innerText(), await present.getByRole("cell").nth(5).innerText()];

    await page.keyboard.press("Enter");
    await expect(app.verdict).toContainText(["tournament.", "Lost at (b).", "Lost at (c)."][largest]);
    await expect(app.verdict).toContainText(`by ${margin}.`);
    await page.goBack();
    await expect(present).toHaveText(line, { useInnerText: true });
    await expect(present.getByRole("button")).toBeFocused();
  });

  await test.step("from text, gold trees say which errors are the parser's", async () => {
    await page.keyboard.press("g");
    await app.button("Which of these go away on gold trees?").click();
    await expect(page.getByText("Compared on the 40 documents")).toBeVisible();
    await expect(app.button(/^Compare with/)).toContainText("default, gold trees");
    await expect(page.getByText("Other is right", { exact: true })).toBeVisible();
  });
});

test("journey 3, test a hypothesis", async ({ app, page }) => {
  const { count, rows, matches } = partsOf(app);
  await page.goto("#/errors");
  await expect(page.getByText("Scored on 40 documents")).toBeVisible();
  await app.choose(/^Case/, /^ガ(?!２)/);
  await app.choose(/^Gold type/, /^zero/);
  await app.button("Remove Outcome errors").click();
  await expect(count).toHaveText(/^(\d+) of \1 ガ · zero slots/);
  const omitted = await matches();
  await app.choose(/^Particle/, /^は/);
  await app.choose(/^Distance/, /^1 back/);
  await expect(app.button("Remove Distance 1 back")).toBeVisible();
  const found = await matches();
  expect(found).toBeGreaterThan(0);
  await expect(count).toContainText(`${found} of ${omitted} `);
  await expect(rows.locator(".before [data-role=gold]").first()).toHaveText(/は、?$/);

  const csv = String(await app.download(() => page.keyboard.press("e")));
  expect(csv[0]).toBe("\ufeff");
  const exported = csvParse(csv.slice(1)).map((row) => [row.case, row.particle, row.distance]);
  expect(exported).toEqual(Array.from({ length: found }, () => ["ガ", "は", "1"]));

  await app.choose("Saved filters", /^Save or delete/);
  await page.keyboard.insertText("Topic <b>carries</b> over");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(count).toContainText(`${found} of ${omitted} `);
  await page.keyboard.press("x");
  await page.keyboard.press("Shift+J");
  await expect(app.region("Slots")).toContainText("Rows 51–100");
  await app.choose("Saved filters", "Topic <b>carries</b> over");
  await expect(count).toContainText(`${found} of ${omitted} `);
  await page.getByRole("textbox", { name: "Search" }).fill("どこにもない");
  await expect(page.getByText("No slot passes this filter.")).toBeVisible();

  await test.step("Back shows a row below the fold, and a second Enter changes no gold", async () => {
    const present = rows.and(page.locator("[aria-current=true]"));
    await page.goto("#/errors?row=40");
    await expect(page.getByText("Scored on 40 documents")).toBeVisible();
    await expect(present).toBeInViewport();
    await page.keyboard.press("Enter");
    await expect(app.verdict).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(app.region("Relations")).toBeVisible();
    await page.keyboard.press("u");
    await expect(page.getByRole("contentinfo")).toContainText("nothing to undo");
    await page.goBack();
    await expect(present).toBeInViewport();
    await page.keyboard.press("Enter");
    await expect(app.verdict).toBeVisible();
  });
});

test("journey 8, compare two other systems, and tag their errors", async ({ app, page }) => {
  const { count, rows, cell, matches } = partsOf(app);
  const choose = (menu: RegExp, content: string) =>
    app.upload(() => app.choose(menu, /^Another system/), { name: "other.knp", content });
  await page.goto("#/errors?outcome=any");
  await expect(page.getByText("Scored on 40 documents")).toBeVisible();

  await choose(/^Compare with/, SAMPLE.replaceAll(/<rel [^>]*>/g, ""));
  await expect(page.getByRole("alert")).toContainText("other.knp: This file has no arguments to score.");

  // Gold's own answers under other ids, but for the first document, which is missing, and every ニ.
  const other = SAMPLE.slice(SAMPLE.indexOf("# S-ID:sample-02"))
    .replaceAll("sample-", "202601011200-")
    .replaceAll(/<rel type="ニ"[^>]*>/g, "");
  await choose(/^Compare with/, other);
  await expect(page.getByText("Compared on the 39 documents")).toBeVisible();
  await app.button(/1 document not aligned/).click();
  await expect(page.getByRole("dialog")).toContainText("sample-01 not in the file");
  await page.keyboard.press("Escape");

  await cell("ニ all").click();
  await expect(app.region("Difference")).toContainText(/− 0\.0 · 95% interval \+\d/);
  await cell("ガ all").click();
  await expect(app.region("Difference")).toContainText(/− 100\.0 · 95% interval −\d/);
  await expect(app.button("0 only this run is right")).toBeVisible();
  const broken = app.button(/^[\d,]+ only the other is right/);
  await broken.click();
  await expect(broken).toHaveAttribute("aria-pressed", "true");
  expect(await matches()).toBe(await numberIn(broken));
  await expect(rows.first().getByRole("img").last()).toHaveAccessibleName(/correct|not counted/);

  await test.step("a table of offsets with the same file name is a second run, and its rows are accounted for", async () => {
    await choose(
      /^Run/,
      ["document,predicate_start,case,argument,confidence", ...ALL_BY_THE_AUTHOR, "nowhere,0,ガ,著者,"].join("\n"),
    );
    await expect(app.button(/^Run/)).toContainText("other.knp (2)");
    await app.button(/1 row not scored/).click();
    await expect(page.getByRole("dialog")).toContainText(/other.knp:42: +The corpus has no document “nowhere”/);
    await page.keyboard.press("Escape");
    await app.choose(/^Run/, /^Rename or delete/);
    await page.getByRole("textbox", { name: "Name of other.knp (2)" }).fill("LLM_1");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
    await expect(app.button(/^Run/)).toContainText("LLM_1");
  });

  await test.step("a row opens on both runs' answers", async () => {
    await page.keyboard.press("x");
    await app.choose(/^Confidence/, /^70–90%/);
    await app.choose(/^Outcome/, /^spurious/);
    await expect(app.button("Remove Outcome spurious")).toBeVisible();
    await rows.first().getByRole("button").click();
    await expect(app.verdict).toContainText("Spurious.");
    await expect(app.inspector.getByRole("row")).toHaveText([/Gold.*none/, /Run.*著者.*80%/, /Other run.*none/]);
    await page.goBack();
  });

  await test.step("tags and notes on a sample outlast a reload, and go into the exports", async () => {
    await app.button("Read them").click();
    await app.choose(/^Random sample/, /^20 rows/);
    await expect(count).toContainText(/^20 of/);
    for (const key of ["j", "t"]) await page.keyboard.press(key);
    await page.keyboard.insertText("50% & more");
    await page.keyboard.press("Enter");
    await expect(rows.first()).toContainText("50% & more");
    for (const key of ["j", "1", "n"]) await page.keyboard.press(key);
    await expect(page.getByRole("textbox", { name: "Note on this slot" })).toBeFocused();
    await page.keyboard.insertText("主語の交替");
    await page.keyboard.press("Enter");
    await expect(rows.nth(1)).toContainText("50% & more ✎ 主語の交替");
    await expect(page.getByRole("contentinfo")).toContainText("Saved");

    await page.reload();
    await expect(page.getByText("Compared on the 39 documents")).toBeVisible();
    await app.region("Break the errors down by").getByRole("button", { name: "Tags", exact: true }).click();
    await expect(page.getByText("2 of 20 rows tagged")).toBeVisible();
    const saved = async (menu: string, format: string) =>
      String(await app.download(() => app.choose(menu, `Save as ${format}`)));
    expect(await saved("Export: Tags", "LaTeX")).toMatch(
      /run: LLM\\_1; against: other.knp.*sample=20.*50\\% \\& more & 2 & 100.0/s,
    );
    expect(await saved("Export: Tags", "SVG")).toMatch(/50% &amp; more.*run: LLM_1/s);
    expect(await saved("Export: Difference", "SVG")).not.toContain("color(");
    const exported = csvParse((await saved("Export rows", "CSV")).slice(1));
    expect(exported).toHaveLength(20);
    expect(exported[1]).toMatchObject({ tags: "50% & more", note: "主語の交替", run: "LLM_1" });
  });

  await app.open({ name: "story.txt", content: "猫が来た。" });
  await expect(app.region("Omitted arguments")).toBeVisible();
});
