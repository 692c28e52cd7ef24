import { existsSync, readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { expect } from "@playwright/test";
import { watchMemory } from "./memory.ts";
import { commandLine, modelsOf } from "./training.ts";
import { test, type Workbench } from "./workbench.ts";

const pathOf = (corpus: string) => `${process.env.DAREGA_DATA}/corpora/${corpus}.knp.gz`;

test.skip(!existsSync(pathOf("kwdlc-dev")), "Set DAREGA_DATA to a folder that holds corpora/kwdlc-dev.knp.gz.");
test.describe.configure({ timeout: 1_800_000 });

async function openToTrain(app: Workbench, ...corpora: string[]) {
  await app.page.goto("#/models");
  await app.open(...corpora.map((corpus) => ({ name: `${corpus}.knp.gz`, content: readFileSync(pathOf(corpus)) })));
  const models = modelsOf(app);
  await expect(models.form).toContainText(corpora[0], { timeout: 0 });
  await models.check("Cross-validate").uncheck();
  await models.check("learning curve").uncheck();
  return models;
}

/** From the click until the model is stored and listed. */
async function time(name: string, budget: number, train: () => Promise<void>) {
  const start = performance.now();
  await train();
  const seconds = (performance.now() - start) / 1000;
  console.log(`${name}: ${seconds.toFixed(1)} s (${cpus().length} cores, load ${loadavg()[0].toFixed(1)})`);
  expect.soft(seconds, name).toBeLessThan(budget);
}

test("KWDLC dev without history", async ({ app }) => {
  const { check, train } = await openToTrain(app, "kwdlc-dev");
  await app.button("Without history").click();
  await time("Training on 512 documents", 30, () => train("one"));
  await check("Cross-validate").check();
  await time("The same with five folds", 120, () => train("five"));
});

test("KWDLC dev, as on the command line", async ({ app }) => {
  const { train, exported } = await openToTrain(app, "kwdlc-dev");
  await time("Training on 512 documents with history", Infinity, () => train("browser"));
  const darega = commandLine({
    "train.knp.gz": readFileSync(pathOf("kwdlc-dev")),
    "test.knp.gz": readFileSync(pathOf("wac-dev")),
    "browser.model": await exported("browser"),
  });
  darega("train train.knp.gz");
  const predictions = (model: string) => darega(`analyze test.knp.gz --to tsv --model ${model}`);
  expect(predictions("browser.model")).toBe(predictions("models/default.model"));
});

test("both train files", async ({ app, browser }) => {
  const { train } = await openToTrain(app, "kwdlc-train", "wac-train");
  const memory = await watchMemory(browser);
  await time("Training on 7,594 documents", Infinity, () => train("both"));
  const megabytes = memory.peak();
  console.log(`The tab's peak memory: ${megabytes.toFixed(0)} MB`);
  expect(megabytes).toBeLessThan(2000);
});
