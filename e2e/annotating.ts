import { expect, type Locator, type Page } from "@playwright/test";
import { diffLines } from "diff";
import { expectAccessible, fixture, workbenchOf } from "./workbench.ts";

export const SHOP = fixture("bookshop.knp");

/** The workbench, and what an annotator does in it. */
export function annotatorAt(page: Page) {
  const app = workbenchOf(page);
  const footer = page.getByRole("contentinfo");
  async function keys(...chords: string[]) {
    for (const chord of chords) await page.keyboard.press(chord);
  }
  return {
    ...app,
    keys,
    footer,
    role: (name: string) => app.region("Relations").getByRole("listitem", { name, exact: true }),
    phrase: (words: string) => app.prose.getByRole("button", { name: words }),
    saved: (changes: string) => expect(footer).toContainText(`${changes} · Saved in this browser`),

    async openShop() {
      await page.goto("#/corpus");
      await app.open(SHOP);
      await expect(app.prose).toContainText("駅前書店は");
    },

    /** Types the letters that picking has put on a phrase or a gap. */
    async typeHint(target: Locator) {
      await expect(target).toHaveAttribute("data-hint");
      await page.keyboard.type(String(await target.getAttribute("data-hint")).toLowerCase());
    },

    async fillIn(chord: string, field: string, text: string) {
      await keys(chord);
      await expect(page.getByLabel(field, { exact: true }).and(page.locator("input"))).toBeFocused();
      await keys("ControlOrMeta+A");
      await page.keyboard.insertText(text);
      await keys("Enter");
    },

    async exported(button: string | RegExp = "Download the file") {
      await keys("Shift+E");
      return app.download(() => app.button(button).click());
    },

    isAccessible: () => expectAccessible(page),
  };
}

/** The lines of `after` that `before` lacks. */
export const addedLines = (before: unknown, after: unknown) =>
  diffLines(String(before), String(after)).flatMap(({ added, value }) => (added ? value.trimEnd().split("\n") : []));
