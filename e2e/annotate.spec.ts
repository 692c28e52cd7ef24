import { expect } from "@playwright/test";
import { addedLines, annotatorAt, SHOP } from "./annotating.ts";
import { test } from "./workbench.ts";

test("corrections survive a killed page, undo across it, and change only their own lines", async ({ app, context }) => {
  const first = annotatorAt(app.page);
  await first.openShop();
  await first.phrase("謝った。").click();
  await expect(first.verdict).toHaveAttribute("data-tone", "bad");
  const opened = Number((await app.page.locator(".score").innerText()).slice("F1".length));
  await first.keys("e", "Enter", "e");
  await expect(first.button("謝った ガ: correct, GOLD 店長, MODEL 店長")).toBeVisible();
  const [now, before] = (await app.page.getByText(/^Corrected gold/).innerText()).match(/\d+\.\d+/g) ?? [];
  expect(Number(before)).toBeCloseTo(opened, 0);
  expect(Number(now)).toBeGreaterThan(opened);

  // No waiting between these keys: each must act on what the one before it left.
  await first.keys("ArrowDown", "ArrowDown", "w", "Shift+R", "e");
  await expect(first.tree).toContainText(/著者\s*？ φ\s読者/);

  await first.phrase("新刊を").click();
  await first.keys("h");
  await first.phrase("駅前書店は").click();
  await expect(first.footer).toContainText("新刊を must depend on a later phrase");
  await first.phrase("駅前書店は").click();
  await first.keys("h");
  await first.typeHint(first.phrase("並べた。"));
  await first.keys("-");
  await first.typeHint(first.button("Split at 駅前|書店は"));
  await first.keys("d");
  await expect(first.prose).toContainText("猫が");
  await first.keys("t");
  await first.saved("5 changes");

  const address = app.page.url();
  const killing = app.page.waitForEvent("crash");
  (await context.newCDPSession(app.page)).send("Page.crash").catch(() => {});
  await killing;

  const second = annotatorAt(await context.newPage());
  await second.page.goto(address);
  await second.saved("5 changes");
  await expect(second.prose).toContainText("猫が");
  await second.keys("Control+z");
  await expect(second.footer).toContainText("Undone. 来た。 · ガ: 不特定:物 → 猫");
  await second.keys("u");
  await expect(second.phrase("駅前書店は")).toBeVisible();
  await second.keys("Shift+U");
  await second.saved("4 changes");
  expect(addedLines(SHOP.content, await second.exported())).toEqual([
    "* 2D",
    "+ 3D",
    "+ 3D",
    '+ -1D <rel type="ガ" target="書店" sid="shop-1" id="1"/><rel type="ヲ" target="新刊" sid="shop-1" id="2"/>',
    '+ -1D <rel type="ガ" target="店長" sid="shop-2" id="0"/><rel type="ニ" target="客" sid="shop-2" id="1"/>',
    '+ -1D <rel type="ガ" target="著者"/><rel type="ガ" mode="？" target="読者"/><rel type="ニ" target="書店" sid="shop-1" id="1"/>',
  ]);
  await second.keys("u", "u", "u", "u", "u", "u");
  await expect(second.footer).toContainText("There is nothing to undo.");
  expect(await second.exported()).toEqual(SHOP.content);
});

test("the rest of the scheme is edited by key or by click", async ({ app }) => {
  const { keys, fillIn, typeHint, phrase, button, footer, role, ...rest } = annotatorAt(app.page);
  await rest.openShop();
  await button("Edit").click();
  await phrase("謝った。").click();
  await button(/^謝った ガ:/).click();
  await phrase("店長が").click();
  await keys("Shift+F");
  await typeHint(phrase("駅前書店は"));
  await keys(".", "~");
  await expect(role("ガ").getByRole("combobox")).toHaveValue("OR");
  await keys("ArrowRight", "ArrowRight");
  await fillIn("Shift+I", "Other exophor", "不特定:人１");
  await keys("*");
  await fillIn("i", "Other label", "について");
  await typeHint(phrase("新刊を"));
  await keys("Shift+M");
  await expect(app.page.getByRole("textbox", { name: "Memo" })).toBeFocused();
  await app.page.keyboard.insertText("要確認");
  await app.page.goBack();
  await expect(footer).toContainText("memo: — → 要確認");
  await rest.isAccessible();

  await phrase("店長が").click();
  await keys("=", "w", "Shift+H", ",");
  await typeHint(button("Split at た。店|長が客"));
  await expect(app.page.getByRole("dialog").getByLabel("長")).toHaveValue("ちょう");
  await keys("Enter");
  await expect(footer).toContainText("店長 · morphemes");
  await fillIn("Shift+Y", "店 reading", "みせ");
  await fillIn("i", "Other label", "gaa");
  await expect(app.page.getByRole("dialog")).toContainText("“gaa” is in neither");
  await button("Cancel").click();
  await fillIn("Shift+I", "Other exophor", "a b");
  await expect(footer).toContainText("“a b” cannot be an exophor");
  await phrase("明日").click();
  await button("Bunsetsu").click();
  await button("Merge at 。明日|行こう").click();
  await expect(footer).toContainText("明日|行こう。 → 明日行こう。");

  expect(addedLines(SHOP.content, await rest.exported())).toEqual([
    "* 2P",
    '+ 2P <rel type="=" target="著者"/>',
    "店 みせ 店 名詞 6 普通名詞 1 * 0 * 0 NIL",
    "長 ちょう 長 名詞 6 普通名詞 1 * 0 * 0 NIL",
    [
      '+ -1D <rel type="ガ" target="店長" sid="shop-2" id="0"/><rel type="ガ≒" mode="OR" target="書店" sid="shop-1" id="0"/>',
      '<rel type="ニ" target="不特定:人１"/><rel type="ニ" mode="？" target="なし"/>',
      '<rel type="ニツイテ" target="新刊" sid="shop-1" id="1"/><memo text="要確認"/>',
    ].join(""),
    "* -1D",
  ]);
});

test("new text is annotated from proposals or blind, and only what was accepted is exported", async ({ app, page }) => {
  const { keys, button, role, phrase, exported, region, documents, prose, typeHint } = annotatorAt(page);
  await page.goto("#/corpus");
  await app.open({ name: "news.txt", content: "警察が犯人を捕まえた。\n猫が魚を食べた。\n\n犬が逃げた。" });
  await button(/^Annotate/).click();
  await expect(button("捕まえた ガ: PROPOSED, MODEL 警察")).toHaveAttribute("aria-pressed", "true");
  await expect(region("Proposals")).toContainText("4 proposals left");
  expect(String(await exported())).not.toContain("<rel");

  await keys("Enter", "0");
  await expect(app.slotTitle).toHaveText("食べた。 · ガ");
  await keys("Shift+Enter");
  await expect(region("Proposals")).toContainText("No proposal is left");
  await expect(role("ガ")).toContainText("from the model");
  await keys("w", "x");
  await expect(role("ガ")).not.toContainText("from the model");
  await expect(documents.getByRole("listitem").first()).toContainText("Done");
  await expect(page.getByText("1 of 2 done")).toBeVisible();
  await expect(page.getByText(/All slots of 1 document/)).toBeVisible();

  await keys("b", "d");
  await expect(prose).toContainText("犬が");
  await expect(page.getByRole("main")).not.toContainText(/PROPOSED|Candidates|F1|✕/);
  await phrase("逃げた。").click();
  await keys("Enter", "1");
  await expect(button("逃げた ガ: empty")).toBeVisible();
  await keys("f");
  await typeHint(phrase("犬が"));
  await expect(button("逃げた ガ: GOLD 犬")).toBeVisible();

  await page.getByRole("link", { name: "Errors" }).click();
  await expect(page.getByText("Blind mode is on")).toBeVisible();
  await page.goto("#/corpus?file=news.txt");
  await expect(button("Blind")).toHaveAttribute("aria-pressed", "true");
  await keys("g");
  await expect(page).not.toHaveURL(/blind/);

  const tags = String(await exported()).matchAll(/<rel type="(.)" target="(.*?)"/g);
  expect([...tags].map(([, label, target]) => label + target)).toEqual(["ガ警察", "ガ著者", "ヲ魚", "ガ犬"]);
});

test("two tabs see each other's edits, and keep both", async ({ app, context }) => {
  const [one, two] = [annotatorAt(app.page), annotatorAt(await context.newPage())];
  await one.openShop();
  await expect(one.footer).toContainText("Saved in this browser");
  await two.page.goto("#/corpus?file=bookshop.knp&doc=cat");
  await expect(two.prose).toContainText("猫が");
  await one.phrase("謝った。").click();
  await Promise.all([one.keys("w"), two.keys("r")]);
  for (const tab of [one, two]) await tab.saved("2 changes");
  await one.keys("d");
  await expect(one.button(/^来た ガ: .*GOLD φ 読者/)).toBeVisible();
  await two.page.reload();
  await two.saved("2 changes");
  expect(addedLines(SHOP.content, await two.exported())).toHaveLength(2);

  await one.keys("Shift+O");
  await one.button("Delete").click();
  await expect(app.page.getByRole("dialog")).toContainText("It is open in another tab.");
  await one.button("Delete for good").click();
  await expect(two.footer).toContainText("Not saved");
  await two.button("Store it again").click();
  await two.saved("2 changes");
});

test("a full disk and a lost database are said plainly, and export still works", async ({ app, page, context }) => {
  const { keys, footer, exported, saved, openShop, phrase, button } = annotatorAt(page);
  const devtools = await context.newCDPSession(page);
  const limit = (quotaSize?: number) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize });
  await page.goto("#/credits");
  await limit(1);
  await openShop();
  await phrase("謝った。").click();
  await keys("w");
  await expect(page.getByRole("alert")).toContainText("1 edit to bookshop.knp could not be saved. The disk is full");
  await expect(footer).toContainText("Not saved");
  expect(addedLines(SHOP.content, await exported())).toEqual([expect.stringContaining("著者")]);
  await limit();
  await button("Try again").click();
  await saved("1 change");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.evaluate(
    () => new Promise((resolve) => indexedDB.open("darega", 99).addEventListener("success", resolve)),
  );
  await app.page.keyboard.press("r");
  await expect(page.getByRole("alert")).toContainText("A newer Darega has taken over");
  expect(addedLines(SHOP.content, await exported())).toEqual([expect.stringContaining("読者")]);
});
