import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { FROZEN_MODELS } from "../src/core/testing/frozen.ts";
import { commandLine, modelsOf, SAMPLE } from "./training.ts";
import { test } from "./workbench.ts";

const PAPER = readFileSync(FROZEN_MODELS.paper);

/** A model file's recipe, and a digest of each table of weights. */
function learnt(file: Uint8Array) {
  const { "header.json": header, checksum: _, ...tables } = unzipSync(file);
  const { recipe, passes } = JSON.parse(strFromU8(header));
  const digests = Object.values(tables).map((bytes) => createHash("md5").update(bytes).digest("hex"));
  return { recipe, passes, digests };
}

test("the browser and the command line train the same models", async ({ app, page }) => {
  const { train, exported } = modelsOf(app);
  const darega = commandLine({ "sample.knp": SAMPLE, "start.model": readFileSync(FROZEN_MODELS.default) });
  for (const [judge, fields, options] of [
    ["default", "from=default&history=gold", "--from start.model --history gold"],
    ["paper", "judge=paper", "--model paper"],
  ] as const) {
    await page.goto(`#/models?curve=off&folds=off&seed=7&${fields}`);
    await train(`my ${judge}`);
    const inBrowser = learnt(await exported(`my ${judge}`));
    darega(`train sample.knp --seed 7 ${options}`);
    expect(inBrowser).toEqual(learnt(readFileSync(test.info().outputPath(`models/${judge}.model`))));
    // One frozen model is where training started, and the other differs only in its seed.
    expect(inBrowser.digests).not.toEqual(learnt(readFileSync(FROZEN_MODELS[judge])).digests);
  }
});

test("model files are imported, refused, renamed, exported and deleted", async ({ app, page }) => {
  const { card, chooseFor, exported } = modelsOf(app);
  const parts = unzipSync(PAPER);
  const header = strToU8(JSON.stringify({ ...JSON.parse(strFromU8(parts["header.json"])), format: 99 }));
  await page.goto("#/models");
  await app.upload(
    () => app.button("Import…").click(),
    { name: "cut.model", content: PAPER.subarray(0, 50_000) },
    { name: "newer.model", content: zipSync({ ...parts, "header.json": header }, { level: 0 }) },
    { name: "paper.model", content: PAPER },
  );
  await expect(page.getByRole("alert")).toContainText("cut.model: This is not a Darega model file, or it is damaged.");
  await expect(page.getByRole("alert")).toContainText("newer.model: Format 99 needs a newer Darega.");
  await expect(card("paper (2)")).toContainText("paper judge");
  await expect(page.getByRole("article")).toHaveCount(4);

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
