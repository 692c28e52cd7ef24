import { expect } from "@playwright/test";
import { expectAccessible, test } from "./workbench.ts";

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
  page.context().on("request", (request) => request.url().endsWith("/ipadic.bin") && dictionaries.push(request.url()));
  await page.goto("");
  await app.editor.fill("花子は本を買った。すぐに読んだ。");
  await expect(app.prose).not.toContainText("貸した");
  await expect(app.prose).toContainText("すぐにφ 花子が");
  await expect(app.button(/^読んだ ガ: MODEL φ 花子 ↑1$/)).toBeVisible();
  await expect(app.tree).toContainText("1 sentence back");

  const markup = '<img src="x">を&amp;が😀😀見た。';
  await app.editor.fill(markup);
  await expect(app.prose).not.toContainText("花子");
  expect((await app.prose.locator("p .phrase").allTextContents()).join("")).toBe(markup);

  await app.editor.fill("");
  await expect(page.getByText("Nothing to analyse yet")).toBeVisible();
  await app.editor.fill("あ。".repeat(5001));
  await expect(page.getByRole("alert")).toContainText("Over 10,000 characters");
  await expect(app.button("Copy link")).toBeHidden();
  await app.choose("Examples", "The paper’s example");
  await expect(app.editor).toHaveValue(/^警察は/);
  await expect(app.prose).toContainText("自首したと");
  await expect(app.region("This example")).toContainText("Hayashibe, Komachi and Matsumoto");
  await expect(app.region("The answer")).toContainText("written for this example, is 花子. The model is wrong here.");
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

test.describe(() => {
  test.use({
    permissions: ["clipboard-read", "clipboard-write"],
    localStorage: { "darega.preferences": { details: false } },
  });

  test("a teacher corrects an answer, and a student does the exercise from its link", async ({ app, page }) => {
    const answer = app.region("The answer");
    const word = (name: string) => app.prose.getByRole("button", { name, exact: true });
    async function copied(button: string) {
      await app.button(button).click();
      return page.evaluate(() => navigator.clipboard.readText());
    }
    async function expectUsable() {
      for (const width of [1280, 390]) {
        await page.setViewportSize({ width, height: 800 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        await expectAccessible(page);
      }
    }

    await test.step("a click on a noun corrects the answer", async () => {
      await page.setViewportSize({ width: 1280, height: 800 });
      await page.goto(`#/try?${new URLSearchParams({ text: "花子は母と本を買った。すぐに読んだ。" })}`);
      await expect(answer.getByRole("status")).toContainText("The text leaves out the subject of 読んだ.");
      await expect(app.inspector).toBeHidden();
      await word("母と").click();
      await expect(answer).toContainText("and not 母?");
      await app.button("Make 母 the answer").click();
      await expect(app.prose).toContainText("φ 母が✎");
      expect(await copied("Copy")).toMatch(/すぐに【母が】.*corrected by the user/s);
      expect(String(await app.download(() => app.choose("Save as a picture", /^SVG/)))).toMatch(
        /母が.*your correction.*<path/,
      );
      await expectUsable();
    });

    await test.step("the exercise travels in its link, and hides its key", async () => {
      await app.button("Make an exercise").click();
      await expect(app.region("Blanks")).toBeVisible();
      const link = await copied("Copy link");
      await page.goto("about:blank");
      await page.goto(link);
      await expect(app.prose).toContainText("すぐにφ1 がφ2 を読んだ。");
      await expect(app.region("Key")).toBeHidden();
      await word("花子は").click();
      await expect(app.button("φ2 を")).toHaveAttribute("aria-pressed", "true");
      await word("本を").click();
      await app.button("Show the key").click();
      await expect(app.region("Blanks").getByRole("paragraph")).toHaveText([
        "✕ Differs from the key: 母 the teacher’s answer",
        /^✓ Same as the key: 本 the answer of the model default/,
      ]);
      await expectUsable();
    });

    await test.step("it prints as an empty worksheet and a key", async () => {
      await page.emulateMedia({ media: "print" });
      await expect(app.prose.locator(".omitted")).toHaveText([/^φ1\s*が$/, /^φ2\s*を$/], { useInnerText: true });
      await expect(app.region("Key")).toContainText("母 the teacher’s answer");
    });
  });
});
