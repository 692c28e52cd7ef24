import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { strToU8, unzipSync, zipSync } from "fflate";
import { openDB } from "idb";
import { describe, expect, test, vi } from "vitest";
import { correctedFiles } from "../core/review/files.ts";
import { bytesOfBackup, isBackup, readBackup } from "./backup.ts";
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
  expect(await tab().corpora()).toEqual([{ ...kept.label, name: "物語", formerNames: ["Story"], transactions: 1 }]);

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

  test("carries a whole workspace", async () => {
    const { journal, bytes } = await backedUp();
    vi.stubGlobal("indexedDB", new IDBFactory());
    const { models } = await tab().restore(bytes);
    expect((await opened(journal.label.id)).record()).toEqual(journal.record());
    expect(await tab().modelFile(models[0].id)).toEqual(MODEL);
  });

  test("adds nothing that is there already, and replaces nothing that has gone another way", async () => {
    const { workspace, journal, bytes } = await backedUp();
    journal.perform(fill("ヲ", "読者"));
    const later = await workspace.backup();
    expect(await workspace.restore(bytes)).toEqual({ corpora: [], models: [], present: 2 });

    vi.stubGlobal("indexedDB", new IDBFactory());
    await tab().restore(bytes);
    await tab().restore(later.bytes);
    const logs = Object.fromEntries((await tab().corpora()).map(({ name, transactions }) => [name, transactions]));
    expect(logs).toEqual({ Story: 1, "Story (2)": 2 });
  });

  test("that is older than an open, deleted corpus gets all that the tab has", async () => {
    const workspace = tab();
    const journal = await created(workspace);
    await journal.save();
    const { bytes } = await workspace.backup();
    journal.perform(fill("ガ", "著者"));
    await journal.setSecond(journal.corpus.files);
    await journal.setRun("a", { id: "a", name: "Mine", created: 0, files: [] });
    await tab().deleteCorpus(journal.label.id);
    expect(await journal.save().catch(failureOf)).toBe("deleted");
    await workspace.restore(bytes);
    expect(journal.status).toEqual({ state: "saved" });
    expect((await opened(journal.label.id)).record()).toEqual(journal.record());
  });

  test("is known among files to open, zipped or not", async () => {
    const { bytes } = await backedUp();
    const unpacked = Object.entries(unzipSync(bytes)).map(([name, content]) => new File([content], `backup/${name}`));
    const corpus = new File([zipSync({ "a.knp": MODEL })], "a.zip");
    expect(await Promise.all([[new File([bytes], "a.zip")], unpacked, [corpus]].map(isBackup))).toEqual([
      true,
      true,
      false,
    ]);
    expect(readBackup(await bytesOfBackup(unpacked))).toEqual(readBackup(bytes));
  });

  test("is remembered, with how much has been done since", async () => {
    const { workspace, journal } = await backedUp();
    expect(await tab().backupStatus()).toMatchObject({ time: expect.any(Number), steps: 0 });
    const { value } = journal.perform(fill("ヲ", "読者"));
    journal.undo();
    await journal.save();
    expect(await workspace.backupStatus()).toMatchObject({ steps: 2, since: value.time });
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
