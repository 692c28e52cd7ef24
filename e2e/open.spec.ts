import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, type Route } from "@playwright/test";
import { gzipSync, unzipSync, zipSync } from "fflate";
import { sentenceText } from "../src/core/document/document.ts";
import { encodeText } from "../src/core/formats/encoding.ts";
import { bytesOf, FIXTURES, parsed, textOf, utf8 } from "../src/core/formats/testing/files.ts";
import { rawRoot, WAC } from "../src/core/formats/upstream.ts";
import { expectAccessible, test, type Workbench } from "./workbench.ts";

const STORY = textOf("samples/wac.knp");
const storyAs = (id: string) => utf8(STORY.replaceAll("wiki99000001", id));

const CHECKOUT = {
  "WAC-main/README.md": utf8("# WAC"),
  "WAC-main/id/dev.id": utf8("wiki1\nwiki2\n"),
  "WAC-main/id/train.id": utf8("wiki3\n"),
  "WAC-main/knp/a/wiki1.knp": storyAs("wiki1"),
  "WAC-main/knp/a/wiki2.knp": storyAs("wiki2"),
  "WAC-main/knp/b/wiki3.knp": storyAs("wiki3"),
  "WAC-main/org/a/wiki1.org": bytesOf("samples/story.txt"),
};

/** Who fills ガ in 母に褒められた, in each sample that says. */
const PRAISED: [RegExp, string][] = [
  [/^samples\/(kwdlc|wac|kwja|kyoto-current|kyoto4-rel|knp-tab)/, "花子"],
  [/^samples\/(ntc|chapas)/, "母"],
];

async function exported(app: Workbench): Promise<Uint8Array> {
  await app.page.keyboard.press("Shift+E");
  const bytes = await app.download(() => app.button(/^Download (the file|all)/).click());
  await expect(app.page.getByRole("dialog")).toBeHidden();
  return new Uint8Array(bytes);
}

async function summaryOf(app: Workbench) {
  await app.choose("More ways to open", /^What was read/);
  return app.page.getByRole("dialog", { name: /^What was read/ });
}

const shows = (app: Workbench, name: string) => expect(app.page.locator(".corpus-name").first()).toHaveText(name);

test.beforeEach(({ page }) => page.goto("#/corpus"));

/** One file of each format and encoding. `review/files.test.ts` exports them all. */
const EXPORTED = /ntc-ipa\.euc-jp|bom-crlf|extended\.cabocha|ud-gsd/;

test("each file shows what it holds, and comes back as it was", async ({ app, page }) => {
  test.slow();
  for (const path of FIXTURES.filter((each) => !each.endsWith(".txt"))) {
    await test.step(path, async () => {
      const [name, content] = [path.split("/")[1], bytesOf(path)];
      const entries = await parsed(content);
      await app.open({ name, content });
      await shows(app, name);
      await expect(app.documents.getByRole("listitem")).toHaveCount(entries.length);
      const sentences = app.prose.getByRole("button", { name: /^Sentence/ });
      await expect(sentences).toHaveCount(entries[0].document.sentences.length);

      const praised = PRAISED.find(([files]) => files.test(path))?.[1];
      if (praised) {
        await sentences.nth(2).click();
        await expect(app.button(new RegExp(`^褒められた ガ: .*GOLD (φ )?${praised}`))).toBeVisible();
      }
      const warnings = entries.flatMap((entry) => entry.warnings);
      if (warnings.length > 0) {
        const summary = await summaryOf(app);
        for (const { line, message } of warnings) await expect(summary).toContainText(`${name}:${line}: ${message}`);
        await page.keyboard.press("Escape");
        await expect(summary).toBeHidden();
      }
      if (EXPORTED.test(path)) expect(await exported(app)).toEqual(content);
    });
  }

  await test.step("plain text is parsed, and exported as KNP", async () => {
    const content = textOf("tricky/07-hash-space-quote.txt");
    await app.open({ name: "plain.txt", content });
    await shows(app, "plain.txt");
    const sentences = (await parsed(await exported(app))).flatMap(({ document }) => document.sentences);
    expect(sentences.map(sentenceText).join("")).toBe(content.replace(/[\r\n]/g, ""));
  });
});

test("a zip offers its id lists, and its other files are passed over", async ({ app, page }) => {
  const zip = { name: "WAC-main.zip", content: zipSync(CHECKOUT) };
  await app.open(zip);
  const choice = page.getByRole("dialog", { name: "Which part of WAC-main.zip?" });
  await expect(choice.getByRole("listitem")).toHaveText([/dev\s2 doc/, /train\s1 doc/, /Everything\s3 doc/]);
  await expectAccessible(app.page);
  await page.keyboard.press("Escape");
  await shows(app, "Sample corpus");

  await app.open(zip);
  await app.button(/^dev/).click();
  await shows(app, "WAC-main dev");
  await expect(page.getByText("Read 2 documents as UTF-8. Passed over 2 other files.")).toBeVisible();
  const { "WAC-main/knp/a/wiki1.knp": first, "WAC-main/knp/a/wiki2.knp": second } = CHECKOUT;
  expect(Object.values(unzipSync(await exported(app)))).toEqual([first, second]);
});

test("a folder can be picked or dropped, and keeps its paths", async ({ app, page, context }, { outputDir }) => {
  for (const [path, bytes] of Object.entries(CHECKOUT)) {
    mkdirSync(dirname(join(outputDir, path)), { recursive: true });
    writeFileSync(join(outputDir, path), bytes);
  }
  const folder = join(outputDir, "WAC-main");
  const chooser = page.waitForEvent("filechooser");
  await app.choose("More ways to open", /^Open a folder/);
  await (await chooser).setFiles(folder);
  await app.button(/^Everything/).click();
  await shows(app, "WAC-main");
  expect(Object.keys(unzipSync(await exported(app)))).toEqual(
    Object.keys(CHECKOUT).filter((path) => /knp$/.test(path)),
  );

  const browser = await context.newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await browser.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
  }
  await app.button(/^train/).click();
  await shows(app, "WAC-main train");
  await expect(app.documents.getByRole("listitem")).toHaveText([/wiki3/]);
});

test("files that cannot be read are explained", async ({ app, page }) => {
  await test.step("an archive that would unpack past the limit is refused unopened", async () => {
    const zip = Buffer.from(zipSync({ "big.knp": storyAs("wiki1") }, { level: 0 }));
    const [SIZE_IN_HEADER, SIZE_IN_DIRECTORY] = [22, 24];
    zip.writeUInt32LE(600e6, zip.indexOf("PK\x01\x02") + SIZE_IN_DIRECTORY);
    zip.writeUInt32LE(600e6, SIZE_IN_HEADER);
    await app.open({ name: "big.zip", content: zip });
    await expect(page.getByRole("alert")).toContainText("unpacks to 600 MB, over the limit of 500 MB");
  });

  await test.step("an encoding can be named", async () => {
    const content = encodeText(STORY, "utf-16le");
    await app.open({ name: "unmarked.knp", content });
    await expect(page.getByRole("alert")).toContainText("If it is UTF-16, name its encoding.");
    await app.choose("Read again as", "UTF-16LE");
    await expect(page.getByText("Read 1 document as UTF-16LE.")).toBeVisible();
    await expect(app.prose).toContainText("褒められた");
    expect(await exported(app)).toEqual(content);
  });

  await test.step("one bad file does not stop the rest, and the summary has every fault", async () => {
    await app.open(
      { name: "a.knp", content: STORY.replace("+ 2D", "+ two") },
      { name: "b.knp.gz", content: gzipSync(bytesOf("tricky/x9-dangling-links.knp")) },
      { name: "c.ntc", content: bytesOf("samples/ntc-ipa.euc-jp.ntc") },
      { name: "d.zip", content: zipSync({ "d.knp": storyAs("wiki4") }).subarray(0, 90) },
      { name: "e.txt", content: `# S-ID:e-1\n${"あ".repeat(1001)}` },
    );
    await expect(page.getByRole("alert")).toContainText(
      "3 files could not be opened. Read 2 documents as UTF-8, EUC-JP.",
    );
    await app.button("Details").click();
    const summary = page.getByRole("dialog");
    await expect(summary.getByRole("row")).toHaveText([/Format/, "KNPUTF-811", "NAIST Text CorpusEUC-JP11"]);
    await expect(summary).toContainText(/a\.knp:3: .* needs a head.*d\.zip: This file is cut short/s);
    await expect(summary).toContainText(/e\.txt:1: .* over the limit of 1,000/);
    await expect(summary).toContainText(/(b\.knp\.gz:21: .*){3}/s);
    await expectAccessible(app.page);
  });
});

test("one garbled file is read again by itself, in the same corpus", async ({ app, page }) => {
  // These bytes are EUC-JP too, and are taken for it.
  const garbled = { name: "b.txt", content: encodeText("ｱｲｽｸﾘｰﾑｦ", "shift_jis") };
  await app.open({ name: "a.txt", content: "花子が走った。" }, garbled);
  await shows(app, "a.txt +1");
  const summary = await summaryOf(app);
  await summary.getByRole("combobox").selectOption({ label: "b.txt (EUC-JP)" });
  await app.choose("Read again as", "Shift_JIS");
  await expect(app.documents.getByRole("listitem")).toHaveText([/花子が走った/, /ｱｲｽｸﾘｰﾑｦ/]);
  await page.reload();
  await shows(app, "a.txt +1");
  await expect((await summaryOf(app)).getByRole("row")).toHaveText([/Format/, /UTF-8/, /Shift_JIS/]);
});

test("when nothing opens, every file is accounted for, past a reload and in Japanese", async ({ app, page }) => {
  const story = bytesOf("samples/story.txt");
  const broken = utf8(STORY.replace("+ 2D", "+ two"));
  const zip = { name: "mixed.zip", content: zipSync({ "a.knp": broken, "b.txt": story, "c.txt": story }) };
  await app.open(zip, { name: "wrong.zip", content: bytesOf("packed/wrong-checksum.zip") });
  await expect(page.getByRole("alert")).toContainText("2 files could not be opened. Passed over 2 other files.");
  await page.reload();
  await app.button("Details").click();
  await expect(page.getByRole("dialog")).toContainText(/a\.knp:3: .*shop\.knp: This file is damaged.*b\.txt/s);
  await page.keyboard.press("Escape");

  await app.open(zip);
  await app.button("Read the 2 text files too").click();
  await shows(app, "mixed.zip");
  await expect(app.documents.getByRole("listitem")).toHaveCount(2);
  await app.button("日本語").click();
  await expect(page.getByRole("alert")).toContainText(/a\.knp:3: .*係り先と D、P、I、A のいずれかが必要です。/);
});

test("each kind of archive opens, as do words without trees", async ({ app, page }) => {
  const names = ["corpus.tar.gz", "two-members.knp.gz", "windows-names.zip"].map((name) => `packed/${name}`);
  const paths = [...names, "unparsed/jumanpp.txt", "unparsed/no-heads.knp"];
  await app.open(...paths.map((path) => ({ name: path.split("/")[1], content: bytesOf(path) })));
  await shows(app, "corpus.tar.gz +4");
  await expect(page.getByRole("alert")).toBeHidden();
  expect(Object.keys(unzipSync(await exported(app)))).toEqual([
    "a.knp",
    "jumanpp.knp",
    "no-heads.knp",
    "two-members.knp",
    "資料/表現.knp",
  ]);
});

test("a score across the two case conventions says so", async ({ app, page }) => {
  const caution = page.getByText(/In 1 document one side marks cases as written/);
  await app.open({ name: "naist.ntc", content: bytesOf("samples/ntc-knp.ntc") });
  await expect(caution).toBeVisible();
  await page.getByRole("link", { name: "Errors" }).click();
  await expect(page.getByText("Scored on 1 document")).toBeVisible();
  await expect(caution).toBeVisible();

  const chapas = { name: "chapas.cabocha", content: bytesOf("samples/chapas.cabocha") };
  await app.upload(() => app.choose(/^Run/, /^Another system/), chapas);
  await expect(app.button(/^Run chapas/)).toBeVisible();
  await expect(page.getByText("Scored on 1 document")).toBeVisible();
  await expect(caution).toBeHidden();
});

test.describe("fetching WAC", () => {
  test.use({ otherSite: rawRoot(WAC) });

  test("takes a few files at a time, and names what went wrong", async ({ app, page, context }) => {
    const ids = Array.from({ length: 12 }, (_, i) => `wiki000100${10 + i}`);
    const headers = { "access-control-allow-origin": "*" };
    let fault: ((route: Route) => Promise<void>) | undefined;
    let [busy, busiest] = [0, 0];
    await context.route(
      ({ protocol }) => protocol === "https:",
      async (route) => {
        const path = route.request().url().replace(rawRoot(WAC), "");
        if (path === "id/dev.id") return route.fulfill({ headers, body: `${ids.join("\n")}\n` });
        const id = ids.find((each) => path === `knp/wiki0001/${each}.knp`);
        if (!id) return route.fulfill({ headers, status: 400 });
        if (fault) return fault(route);
        busiest = Math.max(busiest, ++busy);
        await new Promise((resolve) => setTimeout(resolve, 100));
        busy--;
        return route.fulfill({ headers, body: Buffer.from(storyAs(id)) });
      },
    );
    const alert = page.getByRole("alert");

    fault = (route) => route.abort("internetdisconnected");
    await app.choose("More ways to open", /^Fetch WAC/);
    await expect(alert).toContainText("GitHub did not answer. Check the connection.");
    fault = (route) => route.fulfill({ headers, status: 429 });
    await app.button("Try again").click();
    await expect(alert).toContainText("GitHub is limiting requests");
    fault = (route) => route.fulfill({ headers, status: 404 });
    await app.button("Try again").click();
    await expect(alert).toContainText(/GitHub has no knp\/wiki0001\/wiki\d+\.knp \(404\)/);
    await shows(app, "Sample corpus");

    fault = undefined;
    await app.button("Try again").click();
    await shows(app, "WAC dev");
    await expect(page.getByText("Read 12 documents")).toContainText("Kyoto University, CC BY-SA 4.0");
    expect(busiest).toBeGreaterThan(1);
    expect(busiest).toBeLessThanOrEqual(4);
  });
});
