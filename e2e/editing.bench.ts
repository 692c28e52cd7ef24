import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { Corpus } from "../src/core/edits/corpus.ts";
import { Ledger } from "../src/core/edits/ledger.ts";
import { writeBackup } from "../src/storage/backup.ts";
import { annotatorAt } from "./annotating.ts";
import { KWDLC, measure, record, timeToPaint } from "./timing.ts";
import { test } from "./workbench.ts";

const EDITS = 1000;

test.skip(!existsSync(KWDLC), "Set DAREGA_DATA to a folder that holds corpora/kwdlc-train.knp.gz.");

/** KWDLC train with one edit in each of its first documents. */
async function editedBackup(): Promise<Uint8Array> {
  const files = [{ path: "train.knp", bytes: gunzipSync(readFileSync(KWDLC)), encoding: "utf-8" } as const];
  const { documents } = await new Corpus(files).readAll();
  const ledger = new Ledger((name) => documents.get(name)?.document);
  const actions = [{ kind: "add", at: 0, label: "ヨリ", target: "著者" }] as const;
  for (const document of [...documents.keys()].slice(0, EDITS)) {
    ledger.append({ id: document, time: 0, ...ledger.perform({ document, origin: "typed", actions }) });
  }
  const corpus = { id: "train", name: "train", created: 0, files, second: [], runs: [], splits: [], log: ledger.log };
  return writeBackup({ corpora: [corpus], models: [] });
}

test("reopening and editing KWDLC train", async ({ app, page }) => {
  const { keys, saved } = annotatorAt(page);
  await page.goto("#/corpus?file=train&mode=edit");
  await expect(page.getByText("train is not open")).toBeVisible();
  await keys("Shift+O");
  await app.upload(() => app.button("Restore a backup…").click(), { name: "b.zip", content: await editedBackup() });
  await expect(page.getByRole("dialog")).toContainText("Restored 1 corpus");

  await page.reload({ waitUntil: "commit" });
  async function since(selector: string) {
    const shown = await page.waitForFunction((it) => document.querySelector(it) && performance.now(), selector, {
      // By default it polls on every frame, and drawing those takes half a core from the worker.
      polling: 20,
    });
    return Number(await shown.jsonValue());
  }
  record(`Reopening after ${EDITS} edits, to the document list`, 3000, await since(".documents li"));
  record(`Reopening after ${EDITS} edits, to the analysed document`, 3000, await since(".prose"));
  await saved("1,000 changes");

  const filling = (turn: number) => timeToPaint(page, ".row-tree", () => keys(turn % 2 === 0 ? "t" : "r"));
  await measure("Changing an argument, while the corpus is being analysed", 50, filling);
  await app
    .button("Stop")
    .or(page.getByText(/All slots of 3,915/))
    .click();
  await measure("Changing an argument", 50, filling);
  await app.prose.locator(".phrase").first().click();
  await measure("Changing a link, which is analysed again", 50, () =>
    timeToPaint(page, ".row-tree", () => keys("Shift+H")),
  );
});
