import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { fixture, test } from "./workbench.ts";

const SAMPLE = readFileSync(new URL("../public/sample.knp", import.meta.url), "utf8");

/** 警察は花子を逮捕した。 with gold that no model would give: 花子 as ガ. */
const MISLABELLED = SAMPLE.slice(0, SAMPLE.indexOf("EOS\n") + 4)
  .replace(/type="ガ" target="警察"(.*?)id="0"/, 'type="ガ" target="花子"$1id="1"')
  .replaceAll("sample-01", "mine");

test("the sample corpus is browsed by search, keys and Back, and is never scored", async ({ app, page }) => {
  const { keyboard } = page;
  const present = app.documents.locator("[aria-current=true]");
  await page.goto("#/corpus");
  await expect(page.getByText("Model-written and model-labelled")).toBeVisible();
  await expect(present.getByRole("img", { name: /error/ })).toBeVisible();

  await keyboard.press("d");
  await expect(present).toContainText("sample-02");
  await expect(app.prose).toContainText("再開する。");
  for (let errors = 0; errors < 5; errors++) {
    await keyboard.press("j");
    await expect(app.verdict).toHaveAttribute("data-tone", "bad");
  }

  await keyboard.press("/");
  await keyboard.insertText("マフラー");
  await keyboard.press("Enter");
  await expect(app.documents.getByRole("listitem")).toHaveCount(1);
  await expect(app.prose).toContainText("マフラーを");
  await keyboard.press("y");
  await expect(app.tree).toContainText("格助詞");
  await page.goBack();
  await expect(app.prose).not.toContainText("マフラーを");
  await expect(page.getByText(/F1/)).toHaveCount(0);
});

test("a file shows gold beside predicted, for either model and either tree", async ({ app, page }) => {
  await page.goto("#/corpus");
  await app.open({ name: "mine.knp.gz", content: gzipSync(MISLABELLED) });
  const disagreement = app.button("逮捕した ガ: wrong, GOLD 花子, MODEL 警察");
  await expect(disagreement).toHaveText(/✕\s*GOLD 花子\s*MODEL 警察/);
  await expect(app.button(/^逮捕した ヲ: correct/)).toHaveText("花子", { useInnerText: true });
  await expect(app.verdict).toHaveText(/^Lost in the INTRA_D tournament\. .* 花子 lost to 警察 by/);
  await expect(page.getByText(/^F1 50.0 All slots of 1 document\. Model: default/)).toBeVisible();

  const places = () =>
    page
      .locator(".centre button")
      .evaluateAll((all) =>
        all.filter((button) => !button.matches(".pin")).map((button) => button.getBoundingClientRect().toJSON()),
      );
  const before = await places();
  await app.button("警察 ニ: empty").click();
  await expect(app.slotTitle).toHaveText("警察 · ニ");
  expect(await places()).toEqual(before);
  await disagreement.click();

  await app.choose(/^Model/, /^paper/);
  await app.choose(/^Trees/, /^parsed here/);
  await expect(page.getByText("Model: paper. Trees: parsed here.")).toBeVisible();
  await expect(app.region("Candidates")).toContainText("winner");
  await expect(disagreement).toHaveAttribute("aria-pressed", "true");

  await expect(page).toHaveURL(/file=mine.knp.gz.*model=paper.*parse=own/);
  await page.reload();
  await expect(disagreement).toHaveAttribute("aria-pressed", "true");
});

test("faulty and unusual files are reported, and shown as they are", async ({ app, page }) => {
  await page.goto("#/corpus");
  await app.open({ name: "broken.knp", content: MISLABELLED.replace("+ 2D", "+ two") });
  await expect(page.getByRole("alert")).toContainText(/broken\.knp:3: .* needs a head/);
  await expect(app.prose).toContainText("自首したと");

  await app.open(fixture("two-roots-and-loop.knp"));
  await expect(page.getByText(/two-roots-and-loop\.knp:\d+: This .* is a root/)).toBeVisible();
  await expect(app.prose.getByRole("button", { name: /^Sentence/ })).toHaveCount(3);

  await app.open(fixture("modes-and-exophora.knp"));
  await app.prose.getByRole("button", { name: "読んだ" }).last().click();
  await expect(app.tree).toContainText(/？ φ\s不特定:人１.*AND ≒ φ\s不特定:物1/);

  await app.open(fixture("markup-in-target.knp"));
  await expect(app.tree).toContainText("<本>");
  const svg = await app.download(() => app.choose("Save the tree", /^SVG/));
  expect(String(svg)).toContain("&lt;本&gt;");

  await app.open(
    { name: "a.txt", content: "猫が来た。\n\n犬が逃げた。" },
    { name: "b.knp", content: "# S-ID:void-1\nEOS\n" },
  );
  await expect(page.getByText("No gold labels")).toBeVisible();
  await expect(app.documents.getByRole("listitem")).toHaveCount(3);
  await app.documents.getByRole("button", { name: "void" }).click();
  await expect(page.getByText("This document has no text")).toBeVisible();
});

test("a run over 4,000 documents lets the screen answer, and can be stopped", async ({ app, page }) => {
  const copies = Array.from({ length: 100 }, (_, copy) => SAMPLE.replaceAll("sample-", `copy${copy}x`));
  await page.goto("#/corpus");
  await app.open({ name: "large.knp", content: copies.join("") });
  await expect(page.getByText(/^Analysed [1-9].* of 4,000$/)).toBeVisible();
  await page.keyboard.press("d");
  await expect(app.prose).toContainText("再開する。");
  await app.button("Stop").click();
  await expect(app.button("Resume")).toBeVisible();
  await page.getByRole("textbox", { name: "Search" }).fill("copy99x01");
  await app.documents.getByRole("button").click();
  await expect(app.prose).toContainText("自首したと");
  await expect(app.documents.getByRole("img")).toHaveCount(0);
});
