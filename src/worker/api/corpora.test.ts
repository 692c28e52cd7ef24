import { expect, it } from "vitest";
import { openSession } from "../testing/session.ts";
import { knp } from "../testing/site.ts";

it("tells apart documents that share an id", async () => {
  const { documents } = await openSession().open(1, { "one.knp": knp("a", ""), "two.knp": knp("a", "") });
  expect(documents.map(({ id }) => id)).toEqual(["a", "a (2)"]);
});

it("takes a document without relations for gold only once it is marked done", async () => {
  const { api, open, fill, events } = openSession();
  expect(await open(1, { "parsed.knp": knp("a", "") })).toMatchObject({ annotated: false });
  fill(1, "a", "著者");
  expect(api.goldSlice(1, 0).documents).toEqual([]);
  api.perform(1, { document: "a", origin: "typed", done: true });
  expect(api.goldSlice(1, 0).documents[0].sentences[0].phrases[0].relations).toHaveLength(1);
  expect(events.filter(({ kind }) => kind === "revised")).toMatchObject([
    { revision: 1, annotated: false },
    { revision: 2, annotated: true },
  ]);
});

it("finds the edits of files that are opened again, and keeps other files of that name apart", async () => {
  const { api, open, fill } = openSession();
  const first = await open(1, { "a.knp": knp("a") });
  fill(1, "a", "読者");
  await api.close(1);
  expect(await open(2, { "a.knp": knp("a") })).toMatchObject({ id: first.id, documents: [{ changes: 1 }] });
  expect(await open(3, { "a.knp": knp("a", "") })).toMatchObject({ name: "mine (2)", documents: [{ changes: 0 }] });
});

it("samples a model's weights again after an edit", async () => {
  const { api, open, fill } = openSession();
  const run = { model: "default", corpus: 1, startFrom: "trees" } as const;
  const { documents } = await open(1, { "a.txt": "花子は本を買った。\n家で読んだ。" });
  const [{ id }] = documents;
  expect(await api.sampleWeights(run)).toEqual({ done: 1, total: 1 });
  expect((await api.weights(run, { unmet: false })).weights).not.toEqual([]);
  fill(1, id, "読者");
  expect(await api.weights(run, { unmet: false })).toMatchObject({ done: 0, weights: [] });
});

it("refuses an empty file by name", async () => {
  const { receipt } = await openSession().open(1, { "nothing.txt": "" });
  expect(receipt.failures).toMatchObject([{ file: "nothing.txt", message: "This file is empty." }]);
});
