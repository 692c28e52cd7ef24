import { expect, type Page, type Route } from "@playwright/test";
import { sum } from "d3-array";
import { modelsOf } from "./training.ts";
import { hostedTest, test, type Workbench, workbenchOf } from "./workbench.ts";

const answeredBy = (app: Workbench) => app.region("Which model answered");

const UPGRADES = { localStorage: { "darega.preferences": { upgrades: true } } };
const PHRASES = "**/models/encoder/phrases-*.bin";

/** The names of the files that the browser keeps for the encoder, without their hashes. */
const kept = (page: Page) =>
  page.evaluate(async () =>
    (await (await caches.open("darega-encoder")).keys()).map(({ url }) => /.*\/([a-z]+)/.exec(url)?.[1]).sort(),
  );

test.describe(() => {
  test.use(UPGRADES);

  test("Try answers with default, and with neural once that has come", async ({ app, page, context }) => {
    const status = answeredBy(app);
    const held: Route[] = [];
    await context.route(PHRASES, (route) => void held.push(route));
    async function nextRequest() {
      await expect.poll(() => held.length).toBe(1);
      return held.pop() as Route;
    }

    await test.step("a cancel is remembered", async () => {
      await page.goto("");
      await nextRequest();
      await expect(status.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d/);
      await app.editor.fill("猫が寝ている。起こさないでおいた。");
      await expect(app.prose).toContainText("寝ている。");
      await expect(status).toContainText("Answered by the model “default”");
      await app.button("Cancel").click();
      await expect(app.button("Get neural (1 MB)")).toBeVisible();
      expect(await page.evaluate(() => localStorage["darega.preferences"])).toContain('"upgrades":false');
    });

    await test.step("a damaged part is named, and not kept", async () => {
      await app.button("Get neural (1 MB)").click();
      await (await nextRequest()).fulfill({ body: "something else" });
      await expect(status.getByRole("alert")).toContainText(/phrases-\w+.bin: The file arrived damaged/);
      expect(await kept(page)).toEqual(["ort", "relations", "vocabulary"]);
      await app.editor.fill("花子は本を買った。すぐに読んだ。");
      await expect(app.prose).toContainText("すぐにφ 花子が");
    });

    await test.step("neural takes over", async () => {
      await app.button("Try again").click();
      await (await nextRequest()).continue();
      await expect(status).toHaveText("Answered by the model “neural”");
      await expect(page.getByRole("button", { name: /^Model/ })).toContainText("neural");
    });

    await test.step("the encoder's term adds up with the rest, and opens to evidence", async () => {
      const terms = app.region(/^Why .* went this way/);
      const weights = await terms
        .locator(":is(.term-group > button, .term-total) > .term")
        .evaluateAll((rows) => rows.map((row) => Number(row.dataset.weight)));
      expect(sum(weights.slice(0, -1))).toBeCloseTo(Number(weights.at(-1)), 3);
      await terms.getByRole("button", { name: /^The encoder/ }).click();
      await terms.getByRole("button", { name: "Which phrases move it?" }).click();
      const evidence = terms.getByRole("region", { name: "Evidence" });
      await expect(evidence).toContainText("These are not reasons");
      const listed = await evidence.locator("[data-evidence]").allTextContents();
      expect(listed).not.toEqual([]);
      expect((await app.prose.locator("[data-evidence]").allTextContents()).sort()).toEqual(listed.sort());
    });

    await test.step("a chosen model stays, and other screens were not moved to neural", async () => {
      await expect(page.getByRole("link", { name: "Corpus" })).toHaveAttribute("href", "#/corpus");
      await app.choose(/^Model/, /^default/);
      await expect(status).toContainText("Answered by the model “default”");
      await expect(app.button("Use neural")).toBeVisible();
    });

    await test.step("a model is trained onward from neural", async () => {
      const { card, train } = modelsOf(app);
      await page.goto("#/models?judge=neural&curve=off&folds=off");
      await train("mine");
      await expect(card("mine")).toContainText("neural judge, onward from neural");
    });
  });
});

hostedTest.describe(() => {
  hostedTest.use({ ...UPGRADES, serviceWorkers: "allow", isolated: true, hasTouch: true, isMobile: true });

  hostedTest("a phone is asked first, and then has neural offline, with threads", async ({ page, site }) => {
    const app = workbenchOf(page);
    await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
    await page.goto(site.url);
    await expect(page.getByText("Works offline", { exact: true })).toBeAttached();
    await expect(app.button(/^Get neural \(\d\d MB\)$/)).toBeVisible();
    expect(site.sent.filter(({ path }) => /encoder\/|\.wasm$/.test(path))).toEqual([]);

    await page.evaluate(async () =>
      (await caches.open("darega-encoder")).put("models/encoder/old.bin", new Response()),
    );
    await app.button(/^Get neural/).click();
    await expect(answeredBy(app)).toHaveText("Answered by the model “neural”");
    expect(await kept(page)).toEqual(["encoder", "ort", "phrases", "relations", "vocabulary"]);

    site.stop();
    await page.reload();
    await expect(answeredBy(app)).toHaveText("Answered by the model “neural”");
    // Each thread beyond the first is a worker that runs the runtime's script.
    expect(page.workers().filter((worker) => worker.url().includes("/ort."))).not.toEqual([]);
  });
});
