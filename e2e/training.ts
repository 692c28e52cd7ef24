import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { test, type Workbench } from "./workbench.ts";

const ROOT = new URL("..", import.meta.url);

export const SAMPLE = readFileSync(new URL("public/sample.knp", ROOT), "utf8");

/** The Models screen's form and list. */
export function modelsOf(app: Workbench) {
  const { page } = app;
  const form = page.getByRole("form", { name: "Train" });
  const card = (name: string) => page.getByRole("article", { name, exact: true });
  const start = () => form.getByRole("button", { name: "Train" }).click();
  async function chooseFor(name: string, menu: string, item: string | RegExp) {
    await card(name).getByRole("button", { name: menu }).click();
    await page.getByRole("menuitem", { name: item, exact: true }).click();
  }
  return {
    form,
    card,
    start,
    chooseFor,
    check: (name: string) => form.getByRole("checkbox", { name }),
    exported: (name: string) => app.download(() => chooseFor(name, "More", /^Export/)),

    async train(name: string) {
      await form.getByRole("textbox", { name: "Name" }).fill(name);
      await start();
      await expect(card(name)).toBeVisible({ timeout: 0 });
    },
  };
}

/** Runs the command line in a folder of this test's that holds the given files. */
export function commandLine(files: Readonly<Record<string, string | Uint8Array>>) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(resolve(cwd, name), content);
  const script = resolve(test.info().project.testDir, "../dist/cli/darega.js");
  return (command: string) =>
    execFileSync(process.execPath, [script, ...command.split(" ")], {
      cwd,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 2 ** 28,
    });
}
