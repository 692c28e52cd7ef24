import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { frozenModel } from "../src/core/testing/frozen.ts";
import { expectAccessible, test, type Workbench } from "./workbench.ts";

const SAMPLE = readFileSync(new URL("../public/sample.knp", import.meta.url), "utf8");

/** The arguments of 逮捕した in 警察は花子を逮捕した。, and of 自首したと in the next sentence. */
const ARRESTER = '<rel type="ガ" target="警察" sid="sample-01-1" id="0"/>';
const ARRESTED = '<rel type="ヲ" target="花子" sid="sample-01-1" id="1"/>';
const SURRENDERER = '<rel type="ガ" target="花子" sid="sample-01-1" id="1"/>';
const SURRENDERED_TO = '<rel type="ニ" target="警察" sid="sample-01-1" id="0"/>';

function partsOf(app: Workbench) {
  const { page, region } = app;
  const list = (name: string, size: number | string) => app.button(`${name} ${size}`);
  const exported = (item: RegExp) => app.download(() => app.choose("Report corrections", item));
  return {
    list,
    rows: region("Queue").locator("tbody tr"),
    card: region("Selected row"),
    table: async () => String(await exported(/^Markdown table/)),

    /** What git makes of a file, given the exported patch. */
    async patched(name: string, content: string) {
      const cwd = test.info().outputPath("corpus");
      mkdirSync(cwd, { recursive: true });
      writeFileSync(`${cwd}/${name}`, content);
      execFileSync("git", ["init", "--quiet"], { cwd });
      execFileSync("git", ["apply"], { cwd, input: await exported(/^Patch/) });
      return readFileSync(`${cwd}/${name}`, "utf8");
    },

    async note(words: string) {
      await page.keyboard.press("n");
      await page.keyboard.type(words);
      await page.keyboard.press("Enter");
    },
  };
}

test("journey 6, find wrong gold", async ({ app, page }) => {
  const { list, rows, card, table, patched, note } = partsOf(app);
  const mislabelled = SAMPLE.replace(SURRENDERED_TO, SURRENDERED_TO.replace("警察", "病院"));
  const flawed = mislabelled.replace(ARRESTED, '<rel type="ヲ" target="読者"/>');
  await page.goto("#/review");
  await app.open({ name: "flawed.knp", content: flawed });
  await expect(app.button("⚠ 1 broken rule")).toBeVisible();
  const all = Number((await app.button(/^To do/).innerText()).replace(/\D/g, ""));

  await test.step("the planted mistake is near the top, and one key corrects it", async () => {
    const place = (await rows.allInnerTexts()).findIndex((row) => /逮捕した[\s\S]*読者/.test(row));
    expect([0, 1, 2, 3, 4]).toContain(place);
    for (const key of `${"j".repeat(place + 1)}k`) await page.keyboard.press(key);
    await expect(card).toContainText(/Gold読者Model花子.*times as likely as gold/);
    await expectAccessible(page);

    await page.keyboard.press("Enter");
    await expect(app.slotTitle).toContainText("逮捕した");
    await page.goBack();
    await expect(card).toContainText("Sets ヲ to 花子");
    await note("1 is typed, not pressed");
    await page.keyboard.press("1");
    await expect(list("To do", all - 1)).toBeVisible();
  });

  await test.step("the other verdicts change nothing, and can be taken back", async () => {
    // A double click and a held key each give one verdict.
    await app.button(/Model is wrong/).dblclick({ delay: 100 });
    await expect(list("To do", all - 2)).toBeVisible();
    await expect(card.locator(":focus")).toHaveCount(0);
    for (const [given, key] of ["3", "4"].entries()) {
      await page.keyboard.down(key);
      await expect(list("To do", all - 3 - given)).toBeVisible();
      await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
    await expect(list("Left as is", 2)).toBeVisible();
    await list("Unsure", 1).click();
    await expect(card.getByRole("button", { pressed: true })).toContainText("Unsure");
    await page.keyboard.press("r");
    await expect(list("To do", all - 3)).toBeVisible();
    await page.keyboard.press("u");
    await expect(list("Unsure", 1)).toBeVisible();
  });

  await test.step("a broken rule is reported", async () => {
    await list("To do", all - 4).click();
    await app.button("⚠ 1 broken rule").click();
    await expect(card).toContainText("names one word, but points to a phrase without it");
    await page.keyboard.press("1");
    await expect(list("To do", 0)).toBeVisible();
  });

  await test.step("after a reload, the patch and the table hold just that", async () => {
    await expect(page.getByRole("contentinfo")).toContainText(/1 change · saved/i);
    await page.reload();
    await expect(list("Left as is", 1)).toBeVisible();
    expect(await patched("flawed.knp", flawed)).toBe(mislabelled);
    expect((await table()).trimEnd().split("\n").slice(2)).toEqual([
      "| sample-01-1 | ヲ | 逮捕した。 (sample-01-1/2) → 読者 | 逮捕した。 (sample-01-1/2) → 花子 (sample-01-1/1) | 1 is typed, not pressed |",
      expect.stringMatching(/^\| sample-01-2 \| .*病院.* \| \? \|/),
    ]);
  });

  await test.step("doubts warn of a document that the model was trained on", async () => {
    const [seen] = frozenModel("default").trainedOn;
    const [first] = SAMPLE.split("# S-ID:sample-02-1");
    const content = first.replace(ARRESTED, '<rel type="ヲ" target="読者"/>').replaceAll("sample-01", seen);
    await app.open({ name: "seen.knp", content });
    await expect(page.getByText("The model was trained on 1 of these documents")).toBeVisible();
    await expect(card).toContainText("The model was trained on this document.");
  });
});

test("journey 7, adjudicate", async ({ app, page }) => {
  const { list, rows, card, patched } = partsOf(app);
  const withoutNi = SAMPLE.replace(SURRENDERED_TO, "");
  const theirs = withoutNi
    .replace(ARRESTER, '<rel type="ガ" target="著者"/>')
    .replace(SURRENDERER, '<rel type="ガ" target="不特定:人"/>')
    // 私 is 著者, so this is no difference.
    .replace('<rel type="ガ" target="私" sid="sample-01-2" id="0"/>', '<rel type="ガ" target="著者"/>')
    .replaceAll("sample-40", "stray");
  const openSecond = (name: string, content: string) =>
    app.upload(() => app.choose("Open the second annotation", "Files…"), { name, content });
  await page.goto("#/review?queue=differences");
  await app.open({ name: "first.knp", content: SAMPLE });
  await expect(page).toHaveURL(/first\.knp/);
  await app.button("Adjudication").click();

  await test.step("a file without annotation is refused, and the right one is compared", async () => {
    await openSecond("second.txt", "警察は花子を逮捕した。");
    await expect(page.getByRole("alert")).toContainText("second.txt: This is plain text");
    await openSecond("second.knp", theirs);
    await expect(rows).toHaveText([/逮捕した.*警察著者/, /自首したと.*花子不特定:人/, /自首したと.*警察none/]);
    await expect(page.getByText("Compared on the 39 documents")).toBeVisible();
    await expectAccessible(page);
    await app.button("⚠ 2 documents not aligned").click();
    await expect(page.getByRole("dialog")).toContainText("stray not in this corpus");
    await page.keyboard.press("Escape");
  });

  const agreementOn = (role: string) =>
    app
      .region("Agreement")
      .getByRole("row")
      .filter({ has: app.button(role) })
      .getByRole("cell")
      .last();
  const compared = SAMPLE.split("# S-ID:sample-40-1")[0].split("\n");
  const filled = compared.filter((line) => /<rel type="ニ≒?"/.test(line)).length;
  const niAgreement = new RegExp(
    `^${((200 * (filled - 1)) / (2 * filled - 1)).toFixed(1)} κ 0\\.9\\d ${filled} · ${filled - 1}$`,
  );

  await test.step("each difference takes one key, and agreement stays what it was", async () => {
    await expect(agreementOn("ヲ")).toContainText("100.0");
    await expect(agreementOn("ニ")).toHaveText(niAgreement);
    for (const [given, key] of ["1", "2", "2"].entries()) {
      await page.keyboard.press(key);
      await expect(list("To do", 2 - given)).toBeVisible();
    }
    await expect(page.getByText("No difference is left to settle")).toBeVisible();
    await expect(agreementOn("ニ")).toHaveText(niAgreement);
  });

  await test.step("an earlier change is reverted, and the later one stays", async () => {
    await page.keyboard.press("l");
    await expect(rows).toHaveText([/警察nonein adjudication/, /花子不特定:人in adjudication/]);
    await page.keyboard.press("j");
    await expect(card).toContainText("Before花子After不特定:人");
    await expectAccessible(page);
    await page.keyboard.press("r");
    await expect(rows).toHaveCount(1);
    expect(await patched("first.knp", SAMPLE)).toBe(withoutNi);
  });

  await test.step("a reload finds the second annotator, and the reverted difference to do again", async () => {
    await page.keyboard.press("Shift+L");
    await expect(page.getByRole("contentinfo")).toContainText(/1 change · saved/i);
    await page.reload();
    await expect(rows).toHaveText([/自首したと.*花子不特定:人/]);
    await expect(list("Left as is", 1)).toBeVisible();
  });
});
