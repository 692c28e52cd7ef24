import { readFile } from "node:fs/promises";
import { expect, type Locator } from "@playwright/test";
import { sum } from "d3-array";
import type { Answer } from "../src/core/analysis/cascade/trace.ts";
import { analyzeSync } from "../src/core/analyzer.ts";
import { phrasesOf } from "../src/core/document/document.ts";
import { argumentName } from "../src/core/document/names.ts";
import { readText } from "../src/core/formats/text.ts";
import { loadResources } from "../src/core/resources.ts";
import { frozenModel } from "../src/core/testing/frozen.ts";
import { test } from "./workbench.ts";

const GLOSSED: Record<string, string> = {
  none: "“none”",
  著者: "著者 (“I”, the writer)",
  読者: "読者 (“you”, the reader)",
  "不特定:人": "不特定:人 (someone)",
  "不特定:物": "不特定:物 (something)",
};

const STORY = "花子は本を買った。すぐに読んだ。母が弟に貸した。";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("journey 1, demonstrate, by keyboard alone", async ({ app, page }) => {
  const { keyboard } = page;
  const activate = async (target: Locator) => {
    const isFocused = () => target.evaluate((element) => element === document.activeElement);
    for (let stops = 0; stops < 80 && !(await isFocused()); stops++) await keyboard.press("Tab");
    await expect(target).toBeFocused();
    await keyboard.press("Enter");
  };
  await page.goto("");
  await expect(app.verdict).toBeVisible();

  await test.step("paste three sentences", async () => {
    await keyboard.press("/");
    await keyboard.press("ControlOrMeta+A");
    await keyboard.insertText(STORY);
    await expect(app.prose).toContainText("貸した。");
    await keyboard.press("Escape");
  });

  await test.step("step through the zero pronouns, and watch the salience list change", async () => {
    const list = app.region("Salience list here");
    await expect(app.slotTitle).toHaveText("読んだ · ガ");
    await expect(app.verdict).toHaveText(/^花子\./);
    await expect(list).not.toContainText("母");
    await keyboard.press("n");
    await expect(app.slotTitle).not.toHaveText("読んだ · ガ");
    await keyboard.press("Shift+Z");
    await expect(app.slotTitle).toHaveText("読んだ · ガ");
    for (let slots = 0; slots < 8; slots++) await keyboard.press("n");
    await expect(app.slotTitle).toContainText("貸した");
    await expect(list).toContainText("が 母");

    await keyboard.press("a");
    await expect(app.region("Salience list")).toContainText("花子 takes the は slot.");
    await expect(app.region("Salience list")).toContainText("本 takes the を slot.");
    await keyboard.press("Escape");
  });

  await test.step("change は to が, and see what moves", async () => {
    // Without a pause of three seconds, this and the paste would count as one edit.
    await page.waitForTimeout(3000);
    await keyboard.press("/");
    for (const key of ["ControlOrMeta+Home", "ArrowRight", "ArrowRight", "Delete"]) await keyboard.press(key);
    await keyboard.insertText("が");
    await keyboard.press("Escape");
    await expect(app.region("Since the last edit")).toContainText("花子はが本を");
    await expect(app.slotTitle).toContainText("貸した");
    await keyboard.press("Shift+S");
    await keyboard.press("Shift+S");
    await expect(app.region("Salience list")).toContainText("母 takes the が slot, overwriting 花子.");
    await expect(app.prose.locator("[data-role=entering]")).toHaveText("母が");
    await expect(app.prose.locator("[data-role=overwritten]")).toHaveText("花子が");
  });

  await test.step("save the figure", async () => {
    await activate(app.button("Save the tree"));
    await expect(page.getByRole("menuitem", { name: /^SVG/ })).toBeFocused();
    const svg = String(await app.download(() => keyboard.press("Enter")));
    expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*>貸した。<\/text>/);
    expect(svg).not.toMatch(/var\(|foreignObject/);
  });

  await test.step("send the link", async () => {
    const [title, verdict] = [await app.slotTitle.innerText(), await app.verdict.innerText()];
    await activate(app.button("Copy link"));
    await expect(app.button("Copied")).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto("about:blank");
    await page.goto(link);
    await expect(app.editor).toHaveValue(STORY.replace("は", "が"));
    await expect(app.slotTitle).toHaveText(title);
    await expect(app.verdict).toHaveText(verdict);
  });
});

test("the inspector's winner, margins and terms are the analyzer's own", async ({ app, page }) => {
  const text = "警察は花子を逮捕した。私は自首したと聞いた。";
  const read = (path: string) => readFile(new URL(`../dist/app/${path}`, import.meta.url));
  const resources = await loadResources(read);
  const terms = app.region(/^Why .* went this way/);
  const termsIn = (within: Locator) =>
    within
      .locator(".term")
      .evaluateAll((rows) =>
        rows.map((row) => ({ label: row.firstChild?.textContent, weight: Number(row.dataset.weight) })),
      );

  for (const model of ["default", "paper"] as const) {
    const analysis = analyzeSync(readText("text", text), resources, frozenModel(model));
    const phrases = phrasesOf(analysis.document);
    const at = text.indexOf("自首");
    const slot = { predicate: phrases.all.filter(({ start }) => start === at)[0].phrase.id, case: "ガ" } as const;
    const trace = analysis.trace(slot);
    if (typeof trace === "string") throw new Error(`自首した: ${trace}`);
    const nameOf = (answer: Answer) =>
      typeof answer === "number" ? argumentName(phrases.get(answer).phrase) : GLOSSED[answer];

    await page.goto(`#/try?${new URLSearchParams({ text, model, at: String(at), case: "ガ" })}`);
    await expect(page.locator(".champion")).toHaveText(nameOf(trace.answer));

    for (const [index, { stage, winner, loser, margin }] of trace.matches.entries()) {
      if (stage.length === 1) await app.button(`${stage} ${margin.toFixed(2)}`).click();
      else {
        const finalist = page.locator(".finalist", { hasText: stage.replace("OUTSIDE", "EXO") });
        if ((await finalist.getAttribute("aria-expanded")) === "false") await finalist.click();
        await page.locator(`[data-match="${index}"]`).click();
      }
      await expect(terms.locator(".term-side")).toHaveText([`◂ ${nameOf(loser)}`, `${nameOf(winner)} ▸`]);
      await expect(terms.locator(".term-total .bar")).toHaveText(margin.toFixed(2));
      expect(sum(await termsIn(terms.locator(".term-group > button")), ({ weight }) => weight)).toBeCloseTo(margin, 3);
      if (stage !== "b") continue;

      const shown = [];
      for (const group of await terms.locator(".term-group").all()) {
        await group.getByRole("button").click();
        shown.push(...(await termsIn(group.getByRole("list"))));
      }
      const own = analysis
        .terms(slot, index)
        .map(({ gloss, weight }) => ({ label: gloss.en, weight: expect.closeTo(weight, 6) }));
      expect(shown).toHaveLength(own.length);
      expect(shown).toEqual(expect.arrayContaining(own));
      await terms.getByRole("button", { expanded: true }).click();
    }

    const ranked = trace.candidates.slice(0, 5).map(({ answer }) => nameOf(answer));
    await expect(app.region("Candidates").locator(".chip .clipped")).toHaveText(ranked);
  }
});

test("the inspector can be explored", async ({ app, page }) => {
  await page.goto(`#/try?${new URLSearchParams({ text: STORY })}`);

  await test.step("a similarity term opens to the two positions' nouns", async () => {
    await app.button(/^c \d/).click();
    await app.button(/^Similar positions, general/).click();
    await app.button("Compare nouns").first().click();
    const figure = app.inspector.getByRole("figure");
    await expect(figure.getByRole("columnheader")).toHaveText([/^読む:ガ/, "noun", /^買う:/]);
    await expect(figure).toContainText(/\d%.*Similarity 0\.\d\d/);
  });

  await test.step("any phrase can be asked about, and any slot opened", async () => {
    await expect(app.slotTitle).toHaveText("読んだ · ガ");
    await app.prose.getByRole("button", { name: "本を", exact: true }).click();
    await expect(app.whyNot).toHaveText(/^Lost .* 本 .*lost to .* by \d+\.\d\d\./);
    await app.prose.getByRole("button", { name: "弟に", exact: true }).click();
    await expect(app.whyNot).toHaveText("Never a candidate. 弟 is in a later sentence.");
    await app.prose.getByRole("button", { name: "買った。" }).click({ modifiers: ["Shift"] });
    await expect(app.whyNot).toContainText("買った is not a noun");

    await app.button("読んだ ニ: empty").click();
    await expect(app.verdict).toHaveText(/^No argument\./);
    await app.prose.getByRole("button", { name: "買った。" }).click();
    await app.button("本 ガ: empty").click();
    await expect(app.verdict).toContainText("does not take 本 for a predicate");
    await page.goBack();
    await page.goBack();
    await expect(app.slotTitle).toHaveText("読んだ · ニ");

    const png = await app.download(() => app.choose("Save the bracket", /^PNG/));
    expect(png.subarray(1, 4).toString()).toBe("PNG");
  });
});
