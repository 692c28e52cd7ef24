import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { openDB } from "idb";
import { describe, expect, test, vi } from "vitest";
import { correctedFiles } from "../core/review/files.ts";
import { readBackup } from "./backup.ts";
import { failureOf } from "./failure.ts";
import { argumentsIn, created, fill, fillDisk, opened, tab } from "./testing/tabs.ts";

const MODEL = Uint8Array.of(1, 2, 3);
const fixture = (name: string) => readFileSync(new URL(`testing/${name}`, import.meta.url));

test("corpora and models are listed, renamed and deleted", async () => {
  const workspace = tab();
  const [kept, dropped] = [await created(workspace), await created(workspace)];
  kept.perform(fill("ガ", "著者"));
  await Promise.all([kept.save(), dropped.save()]);
  await workspace.rename("corpora", kept.label.id, "物語");
  await workspace.deleteCorpus(dropped.label.id);
  expect(await tab().corpora()).toEqual([{ ...kept.label, name: "物語", transactions: 1 }]);

  const model = await workspace.addModel("Mine", MODEL);
  expect([await tab().models(), await tab().modelFile(model.id)]).toEqual([[model], MODEL]);
  await workspace.deleteModel(model.id);
  expect(await workspace.modelFile(model.id).catch(failureOf)).toBe("deleted");
});

describe("a backup", () => {
  async function backedUp() {
    const workspace = tab();
    const journal = await created(workspace);
    journal.perform(fill("ガ", "著者"));
    await journal.setSecond(journal.corpus.files);
    const file = { path: "answers.csv", bytes: MODEL };
    await journal.setRun("a", { id: "a", name: "Mine", created: 0, files: [file, { ...file, bytes: MODEL.slice(1) }] });
    await workspace.addModel("Mine", MODEL);
    return { workspace, journal, ...(await workspace.backup()) };
  }

  test("carries a whole workspace, and replaces nothing", async () => {
    const { workspace, journal, bytes } = await backedUp();
    const { corpora, models } = await workspace.restore(bytes);
    expect((await workspace.corpora()).map(({ name }) => name).sort()).toEqual(["Story", "Story (2)"]);
    expect((await opened(corpora[0].id)).record()).toEqual({ ...journal.record(), ...corpora[0] });
    expect(await workspace.modelFile(models[0].id)).toEqual(MODEL);
  });

  test("holds what a full disk would not", async () => {
    const { workspace, journal } = await backedUp();
    fillDisk();
    journal.perform(fill("ヲ", "読者"));
    expect(readBackup((await workspace.backup()).bytes)).toMatchObject({ corpora: [{ log: [{}, {}] }], models: [{}] });
  });

  test("says so when it holds only what is open", async () => {
    vi.stubGlobal("indexedDB", undefined);
    const workspace = tab();
    (await created(workspace)).perform(fill("ガ", "著者"));
    const { bytes, partial } = await workspace.backup();
    expect([partial, readBackup(bytes).corpora[0].log.length]).toEqual(["unavailable", 1]);
  });

  test("from a newer version is refused, whatever else it holds", async () => {
    const newer = zipSync({ "darega.json": strToU8('{"format":"darega-backup","version":3}') });
    expect(await tab().restore(newer).catch(failureOf)).toBe("newer backup");
  });

  test("with any byte changed is refused or reads the same", async () => {
    const { bytes } = await backedUp();
    const whole = readBackup(bytes);
    for (let i = 0; i < bytes.length; i += 11) {
      try {
        expect(readBackup(bytes.with(i, bytes[i] ^ 4))).toEqual(whole);
      } catch (error) {
        expect(failureOf(error)).toMatch(/backup/);
      }
    }
    expect(await tab().restore(bytes.subarray(0, -30)).catch(failureOf)).toBe("not a backup");
  });
});

// The fixture is as version 1 wrote it, with every kind of edit and mark. It is never made again.
describe("version 1", () => {
  async function expectVersion1(id: string) {
    const journal = await opened(id);
    expect(journal.ledger.stranded()).toEqual([]);
    expect(journal.ledger.standing("story")).toMatchObject({ done: true, remarks: [{}] });
    const [{ bytes }] = await correctedFiles(journal.corpus, journal.ledger);
    expect(new TextDecoder().decode(bytes)).toBe(fixture("version-1.corrected.knp").toString());
    expect([journal.second.files.length, journal.splits]).toEqual([1, [{ name: "dev", ids: ["story"] }]]);
    while (journal.undo().ok);
    expect(argumentsIn(journal)).toBe("ガ:彼女@彼女は ヲ:本@本を");
    const [model] = await tab().models();
    expect(await tab().modelFile(model.id)).toEqual(MODEL);
  }

  test("its backup opens", async () => {
    const { corpora } = await tab().restore(fixture("version-1.zip"));
    await expectVersion1(corpora[0].id);
  });

  test("its database opens", async () => {
    const revive = (_: string, value: { utf8?: string }) => (value?.utf8 ? strToU8(value.utf8) : value);
    const stores: Record<string, [IDBValidKey, unknown][]> = JSON.parse(fixture("version-1.json").toString(), revive);
    const db = await openDB("darega", 1, {
      upgrade: (db) => Object.keys(stores).map((name) => db.createObjectStore(name)),
    });
    for (const [name, rows] of Object.entries(stores)) for (const [key, value] of rows) await db.put(name, value, key);
    db.close();
    await expectVersion1((await tab().corpora())[0].id);
  });
});
