import { IDBFactory } from "fake-indexeddb";
import { expect, test, vi } from "vitest";
import { created, fill, tab } from "./testing/tabs.ts";

const filter = (name: string, value = { case: "ガ" }) => ({ kind: "filter", name, value });
const value = { history: "gold", rows: [], comparisons: [], documents: 5, seed: 1, finished: 0 };

test("two tabs keep each other's settings, and a damaged one is passed over", async () => {
  await Promise.all([tab().putSetting(filter("a")), tab().putSetting(filter("b")), tab().putSetting(filter("c", 7))]);
  expect(await tab().settings()).toEqual([filter("a"), filter("b")]);
});

test("a backup brings settings back, replaces none, and gives a table to its own corpus", async () => {
  const workspace = tab();
  const journal = await created(workspace);
  await journal.save();
  const table = { kind: "experiment", name: "gold", corpus: journal.label.id, value };
  for (const setting of [filter("a"), filter("b"), table]) await workspace.putSetting(setting);
  const { bytes } = await workspace.backup();

  await workspace.deleteCorpus(journal.label.id);
  await workspace.putSetting(filter("a", { case: "ヲ" }));
  expect(await workspace.settings()).toHaveLength(2);
  const { corpora } = await workspace.restore(bytes);
  await workspace.restore(bytes);
  expect(await workspace.settings()).toEqual([
    filter("a", { case: "ヲ" }),
    filter("a (2)"),
    filter("b"),
    { ...table, corpus: corpora[0].id },
  ]);
});

test("a corpus that is read again keeps its table", async () => {
  const workspace = tab();
  const journal = await created(workspace);
  const table = { kind: "experiment", name: "gold", corpus: journal.label.id, value };
  await workspace.putSetting(table);
  const { label } = await workspace.replaceFiles(journal, { files: journal.corpus.files, splits: [] });
  expect(await workspace.settings()).toEqual([{ ...table, corpus: label.id }]);
});

test("a backup's table goes to the copy that has its edits, however often it is restored", async () => {
  const workspace = tab();
  const journal = await created(workspace);
  await journal.save();
  const early = await workspace.backup();
  journal.perform(fill("ガ", "著者"));
  await workspace.putSetting({ kind: "experiment", name: "gold", corpus: journal.label.id, value });
  const late = await workspace.backup();

  vi.stubGlobal("indexedDB", new IDBFactory());
  await tab().restore(early.bytes);
  const { corpora } = await tab().restore(late.bytes);
  await tab().restore(late.bytes);
  expect((await tab().settings()).map(({ corpus }) => corpus)).toEqual([corpora[0].id]);
});
