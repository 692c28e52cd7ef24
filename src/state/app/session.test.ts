import "./testing/browser.ts";
import { expect, it, vi } from "vitest";
import { Journal } from "../../storage/journal.ts";
import { Workspace } from "../../storage/workspace.ts";
import { presentCorpus } from "../corpora/corpora.ts";
import { hasUnsavedEdits, saveStateOf } from "../corpora/saving.ts";
import { settledView } from "../document/view.ts";
import { perform, undo } from "../editing/edits.ts";
import { dismissLost, useNotifications } from "./notifications.ts";
import { isBroken } from "./session.ts";
import { load, openPage, until } from "./testing/page.ts";
import { worker } from "./worker.ts";

const addTo = (index: number) =>
  perform(presentCorpus(), {
    document: presentCorpus().documents[index].id,
    origin: "typed",
    actions: [{ kind: "add", at: 0, label: "デ", target: "著者" }],
  });

const footer = () => saveStateOf(presentCorpus());
const changes = () =>
  presentCorpus()
    .documents.slice(0, 2)
    .map((listing) => listing.changes);
const saved = () => until(() => expect(footer()).toBe("saved"));
const lost = () => useNotifications.getState().lost;

/** From now on, saving never ends. */
const hangSaving = () => vi.spyOn(Journal.prototype, "exchange").mockReturnValue(new Promise(() => {}));

/** Kills the session worker, and waits until the page has its corpus from the next. */
async function crash(sessions) {
  const { serial } = presentCorpus();
  sessions.alive()[0].crash();
  await until(() => expect(presentCorpus()?.serial).not.toBe(serial));
  await load();
}

it("says that an edit is being saved from the moment it is sent until it is stored", async () => {
  await openPage("#/corpus");
  const editing = addTo(0);
  expect([footer(), hasUnsavedEdits()]).toEqual(["saving", true]);
  await editing;
  expect(changes()).toEqual([1, 0]);
  await saved();
  expect(hasUnsavedEdits()).toBe(false);
  expect(await new Workspace().corpora()).toMatchObject([{ transactions: 1 }]);
});

it("replaces a worker that dies, with its saved edits and their history", async () => {
  const { sessions } = await openPage("#/corpus");
  await addTo(0);
  await saved();
  await crash(sessions);
  expect([changes(), footer(), lost()]).toEqual([[1, 0], "saved", []]);
  expect(await settledView()).toBeDefined();
  await undo(presentCorpus());
  expect(changes()).toEqual([0, 0]);
});

it("hands the new worker the edits that the old one had not saved", async () => {
  const { sessions } = await openPage("#/corpus");
  await addTo(0);
  await saved();
  const hung = hangSaving();
  await addTo(1);
  await until(() => expect(hung).toHaveBeenCalled());
  hung.mockRestore();
  expect(footer()).toBe("saving");
  await crash(sessions);
  await saved();
  expect([changes(), lost()]).toEqual([[1, 1], []]);
  expect(await new Workspace().corpora()).toMatchObject([{ transactions: 2 }]);
});

it("does not repeat an edit that was stored just before the worker died", async () => {
  const { sessions } = await openPage("#/corpus");
  const { exchange } = Journal.prototype;
  const hung = hangSaving().mockImplementation(function () {
    return exchange.call(this).then(() => new Promise(() => {}));
  });
  await addTo(0);
  await until(async () => expect(await new Workspace().corpora()).toMatchObject([{ transactions: 1 }]));
  hung.mockRestore();
  await crash(sessions);
  await saved();
  expect(useNotifications.getState().overtaken).toEqual([]);
  expect(await new Workspace().corpora()).toMatchObject([{ transactions: 1 }]);
});

it("never says saved over an edit that the worker died without answering", async () => {
  const { sessions } = await openPage("#/corpus");
  vi.spyOn(Journal.prototype, "perform").mockReturnValueOnce(new Promise(() => {}));
  const editing = addTo(0);
  await until(() => expect(Journal.prototype.perform).toHaveBeenCalled());
  await crash(sessions);
  expect(await editing).toBeUndefined();
  expect([changes(), footer()]).toEqual([[0, 0], "failed"]);
  expect(lost()).toMatchObject([{ edits: 1, cause: "A background worker stopped unexpectedly." }]);
});

it("never says saved over an edit that threw, until the user has seen why", async () => {
  await openPage("#/corpus");
  vi.spyOn(Journal.prototype, "perform").mockImplementationOnce(() => {
    throw new Error("Out of order.");
  });
  await addTo(0);
  await addTo(1);
  await until(() => expect(hasUnsavedEdits()).toBe(false));
  expect([footer(), lost()]).toMatchObject(["failed", [{ edits: 1, cause: "Out of order." }]]);
  dismissLost(lost()[0]);
  expect(footer()).toBe("saved");
});

it("tells of unsaved edits that the new worker cannot take", async () => {
  const { sessions } = await openPage("#/corpus");
  hangSaving();
  await addTo(0);
  await addTo(1);
  vi.spyOn(Workspace.prototype, "open").mockRejectedValueOnce(new Error("Out of order."));
  await crash(sessions);
  expect([footer(), lost()]).toMatchObject(["failed", [{ edits: 2, cause: "Out of order." }]]);
});

it("gives up on a worker that keeps dying", async () => {
  const { sessions } = await openPage("#/try");
  for (let death = 1; death <= 4; death++) {
    await worker.storedModels();
    expect(isBroken.get()).toBe(false);
    sessions.alive()[0].crash();
  }
  await until(() => expect(isBroken.get()).toBe(true));
  expect([sessions.started.length, sessions.alive().length]).toEqual([4, 0]);
});
