import { deleteDB, openDB } from "idb";
import { describe, expect, test, vi } from "vitest";
import { fileOf, STORY } from "../core/edits/testing/story.ts";
import { correctedFiles } from "../core/review/files.ts";
import { failureOf } from "./failure.ts";
import type { JournalEvent } from "./journal.ts";
import { FORMAT_VERSION } from "./records.ts";
import { argumentsIn, created, fill, fillDisk, opened, tab } from "./testing/tabs.ts";

test("an edit is there once it is called saved, and can be undone after a reload", async () => {
  const journal = await created();
  const saved = new Promise((resolve) => {
    journal.listener = (event) => event.kind === "status" && event.status.state === "saved" && resolve(event);
  });
  journal.perform(fill("ガ", "著者"));
  journal.perform(fill("ヲ", "読者"));
  expect(journal.status.state).toBe("saving");
  await saved;
  const reloaded = await opened(journal.label.id);
  expect(argumentsIn(reloaded)).toBe("ガ:著者 ヲ:読者");
  reloaded.undo();
  expect(argumentsIn(reloaded)).toBe("ガ:著者 ヲ:本@本を");
});

test("undo waits until the whole corpus has been read", async () => {
  const journal = await created();
  journal.perform(fill("ガ", "著者"));
  await journal.save();
  expect((await tab().open(journal.label.id)).undo()).toMatchObject({ refusal: { reason: "still reading" } });
});

test("a refused action is not logged", async () => {
  const journal = await created();
  expect(journal.perform(fill("ガ", ""))).toMatchObject({ ok: false, refusal: { reason: "unwritable" } });
  expect([journal.ledger.log, await tab().corpora()]).toEqual([[], []]);
});

describe("two tabs", () => {
  async function twoTabs() {
    const one = await created();
    await one.save();
    return [one, await opened(one.label.id)];
  }

  test("learn of each other's edits and second annotator", async () => {
    const [one, other] = await twoTabs();
    const events: JournalEvent[] = [];
    other.listener = (event) => events.push(event);
    one.perform(fill("ガ", "著者"));
    await one.setSecond([fileOf(STORY, "theirs.knp")]);
    await vi.waitUntil(() => events.some(({ kind }) => kind === "second"), 30_000);
    expect(events).toContainEqual({ kind: "changed", documents: ["story"] });
    expect([argumentsIn(other), other.second.files[0].path]).toEqual(["ガ:著者 ヲ:本@本を", "theirs.knp"]);
  });

  test("both keep runs added at the same moment, and learn of a deletion", async () => {
    const [one, other] = await twoTabs();
    const run = (id: string, created: number) => ({ id, name: id, created, files: [] });
    await Promise.all([one.setRun("b", run("b", 1)), other.setRun("a", run("a", 2))]);
    await vi.waitFor(() => expect([one.runs, other.runs]).toEqual(Array(2).fill([run("b", 1), run("a", 2)])), 30_000);
    await one.setRun("a", null);
    await vi.waitFor(() => expect(other.runs).toEqual([run("b", 1)]), 30_000);
    expect((await opened(one.label.id)).runs).toEqual([run("b", 1)]);
  });

  test("both keep edits made at the same moment", async () => {
    const [one, other] = await twoTabs();
    one.perform(fill("ガ", "著者"));
    other.perform(fill("ヲ", "読者"));
    await Promise.all([one.save(), other.save()]);
    await one.save();
    const tabs = [one, other, await opened(one.label.id)];
    expect(tabs.map(argumentsIn)).toEqual(Array(3).fill("ガ:著者 ヲ:読者"));
  });

  test("on one slot, the first stands and the second is told", async () => {
    const [one, other] = await twoTabs();
    const events: JournalEvent[] = [];
    other.listener = (event) => events.push(event);
    one.perform(fill("ガ", "著者"));
    const late = other.perform(fill("ガ", "読者"));
    await Promise.all([one.save(), other.save()]);
    expect(events).toContainEqual({ kind: "overtaken", transactions: [late.ok && late.value] });
    expect([other, await opened(one.label.id)].map(argumentsIn)).toEqual(Array(2).fill("ガ:著者 ヲ:本@本を"));
  });

  test("a corpus deleted in one is not half brought back by the other", async () => {
    const [one] = await twoTabs();
    await tab().deleteCorpus(one.label.id);
    one.perform(fill("ガ", "著者"));
    expect(await one.save().catch(failureOf)).toBe("deleted");
    expect(await tab().corpora()).toEqual([]);
  });
});

describe("when storage fails", () => {
  test("a full disk is named, export works, and the edit is saved once there is room", async () => {
    const journal = await created();
    await journal.save();
    const disk = fillDisk();
    journal.perform(fill("ガ", "著者"));
    expect(await journal.save().catch(failureOf)).toBe("full");
    expect(journal.status).toEqual({ state: "failed", failure: "full", unsaved: 1 });
    const [{ bytes }] = await correctedFiles(journal.corpus, journal.ledger);
    expect(new TextDecoder().decode(bytes)).toContain('target="著者"');
    expect((await opened(journal.label.id)).ledger.log).toEqual([]);
    disk.mockRestore();
    await journal.save();
    expect(journal.status).toEqual({ state: "saved" });
    expect(argumentsIn(await opened(journal.label.id))).toBe("ガ:著者 ヲ:本@本を");
  });

  test("without a database, a corpus can still be edited", async () => {
    vi.stubGlobal("indexedDB", undefined);
    const journal = await created();
    journal.perform(fill("ガ", "著者"));
    expect(await journal.save().catch(failureOf)).toBe("unavailable");
    expect(argumentsIn(journal)).toBe("ガ:著者 ヲ:本@本を");
  });

  test("a newer release can upgrade the database, which is then left alone", async () => {
    const journal = await created();
    await journal.save();
    (await openDB("darega", FORMAT_VERSION + 1)).close();
    journal.perform(fill("ガ", "著者"));
    expect(await journal.save().catch(failureOf)).toBe("newer database");
  });

  test("a database that another tab holds up is called blocked, and opens once it is let go", async () => {
    const frozen = await openDB("darega", 1);
    const deleted = deleteDB("darega");
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    const workspace = tab();
    const failure = workspace.corpora().catch(failureOf);
    await vi.runAllTimersAsync();
    expect(await failure).toBe("blocked");
    frozen.close();
    await deleted;
    expect(await workspace.corpora()).toEqual([]);
  });

  test("a damaged log is named", async () => {
    const journal = await created();
    await journal.save();
    const db = await openDB("darega");
    await db.put("log", { edits: 3 }, [journal.label.id, 0]);
    db.close();
    expect(await tab().open(journal.label.id).catch(failureOf)).toBe("damaged");
  });
});
