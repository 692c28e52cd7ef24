import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { groups } from "d3-array";
import { csvParse } from "d3-dsv";
import { FROZEN_MODELS } from "../src/core/testing/frozen.ts";
import { expectAccessible, test } from "./workbench.ts";

const TURNS = `田中：昨日、駅前の映画館で新作（字幕版）を見たよ。とても面白かった。

鈴木：もう見たんですか？😊私も行きたいです。
田中：姉が切符をくれた。まだ一枚あるから、あげるよ。
鈴木：ありがとうございます。明日 行きます。
`;
const TRANSCRIPT = TURNS.repeat(14);

function slotsFromCommandLine() {
  const script = fileURLToPath(new URL("../dist/cli/darega.js", import.meta.url));
  const flags = ["--document-end", "file", "--model", FROZEN_MODELS.default, "--to", "slots"];
  return execFileSync("node", [script, "analyze", ...flags], { input: TRANSCRIPT, encoding: "utf8", stdio: "pipe" });
}

/** The command line names the model by its path. */
const rowsOf = (csv: string | Buffer) => csvParse(`${csv}`.replace(/^\ufeff/, "")).map(({ source: _, ...row }) => row);

test.use({ localStorage: { "darega.preferences": { previewsText: true } } });

test("a raw transcript becomes a table of omitted ガ by speaker, as on the command line", async ({ app, page }) => {
  const expected = rowsOf(slotsFromCommandLine());
  const subjects = expected.filter((row) => row.case === "ガ" && row.type !== "NONE");
  const dialog = page.getByRole("dialog");

  await test.step("the preview shows how it is cut", async () => {
    await page.goto("#/corpus");
    await app.open({ name: "stdin.txt", content: TRANSCRIPT });
    await expect(dialog.getByRole("status")).toHaveText("15 documents, 112 sentences");
    await expect(dialog.getByRole("checkbox", { name: /Read labels as speakers.*田中、鈴木/ })).toBeChecked();
    await app.button("the file’s end").click();
    await expect(dialog.getByRole("status")).toHaveText("1 document, 112 sentences");
    await expectAccessible(page);
    await app.button("Open").click();
  });

  await test.step("it is read a page at a time, and a search lists its hits", async () => {
    await expect(app.prose).toContainText("Sentences 1–40 of 112");
    await page.getByPlaceholder("Search text or id").fill("切符");
    await expect(page.locator(".search")).toHaveText("14");
    await app.documents.getByRole("button").nth(5).click();
    await expect(app.prose).toContainText("Sentences 41–80 of 112");
    await expect(app.tree).toHaveAccessibleName("Sentence 45");
  });

  await test.step("the counts are the model's, and are those of the command line's rows", async () => {
    await app.button("Count omitted arguments").click();
    await expect(app.region("Omitted arguments")).toContainText("as predicted by default");
    const counts = groups(subjects, (row) => row.speaker).map(([speaker, own]) => ({
      speaker,
      omitted: own.filter((row) => row.omitted === "TRUE").length,
      of: own.length,
    }));
    expect(counts).toHaveLength(2);
    for (const { speaker, omitted, of } of counts)
      await expect(app.button(`${speaker} ガ: ${omitted} of ${of} omitted`)).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("a bar lists its slots, which export as those rows", async () => {
    await app.button(/^鈴木 ガ/).click();
    const omitted = subjects.filter((row) => row.speaker === "鈴木" && row.omitted === "TRUE");
    await expect(app.region("Filters").getByRole("status")).toContainText(`${omitted.length} of`);
    expect(rowsOf(await app.download(() => app.choose("Export rows", /CSV/)))).toEqual(omitted);

    await app.button("Export…").click();
    expect(rowsOf(await app.download(() => app.button("default’s answers as a table").click()))).toEqual(expected);
  });
});
