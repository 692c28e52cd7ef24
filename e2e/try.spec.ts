import { expect } from "@playwright/test";
import { test } from "./workbench.ts";

test("the Escape that cancels a conversion in Safari stays in the text box", async ({ app, page }) => {
  await page.goto("#/try");
  await app.editor.focus();
  await app.editor.dispatchEvent("keydown", { key: "Escape", keyCode: 229 });
  await expect(app.editor).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.editor).not.toBeFocused();
});

test("pasted text gets its argument from an earlier sentence, and stays text", async ({ app, page }) => {
  const dictionaries: string[] = [];
  page.context().on("request", (request) => request.url().endsWith("/base.bin") && dictionaries.push(request.url()));
  await test.step("a phone's screen holds the page without scrolling sideways", async () => {
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto("");
    await expect(app.verdict).toBeVisible();
    expect(await page.evaluate(() => [document.documentElement.scrollWidth, scrollY])).toEqual([390, 0]);
  });
  await page.setViewportSize({ width: 1440, height: 900 });

  await app.editor.fill("花子は本を買った。すぐに読んだ。");
  await expect(app.prose).not.toContainText("貸した");
  await expect(app.prose).toContainText("すぐにφ 花子が");
  await expect(app.button(/^読んだ ガ: MODEL φ 花子 ↑1$/)).toBeVisible();
  await expect(app.tree).toContainText("1 sentence back");

  const markup = '<img src="x">を&amp;が😀😀見た。';
  await app.editor.fill(markup);
  await expect(app.prose).not.toContainText("花子");
  expect((await app.prose.locator(".phrase").allTextContents()).join("")).toBe(markup);

  await app.editor.fill("");
  await expect(page.getByText("Nothing to analyse yet")).toBeVisible();
  await app.editor.fill("あ。".repeat(5001));
  await expect(page.getByRole("alert")).toContainText("Over 10,000 characters");
  await app.button("The paper’s example").click();
  await expect(app.editor).toHaveValue(/^警察は/);
  await expect(app.prose).toContainText("自首したと");
  expect(dictionaries).toHaveLength(1);
});

test("an input method is left alone until it commits", async ({ app, page }) => {
  await page.goto(`#/try?${new URLSearchParams({ text: "花子が来た。" })}`);
  await expect(app.prose).toContainText("来た。");
  await app.editor.press("ControlOrMeta+End");
  const browser = await page.context().newCDPSession(page);
  for (const text of ["わ", "わらった"]) {
    await browser.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await expect(app.editor).toHaveValue(`花子が来た。${text}`);
  }
  await expect(app.prose).not.toContainText("わ");
  await browser.send("Input.insertText", { text: "笑った" });
  await expect(app.editor).toHaveValue("花子が来た。笑った");
  await expect(app.prose).toContainText("笑った");

  await page.keyboard.press("Escape");
  await page.locator("body").dispatchEvent("keydown", { key: "Process", code: "KeyV" });
  await expect(app.button("Arcs")).toHaveAttribute("aria-pressed", "true");
});
