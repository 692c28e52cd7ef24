import "fake-indexeddb/auto";
import { afterEach, expect, it } from "vitest";
import { RECIPES } from "../../core/analysis/model/recipe.ts";
import { InputError } from "../../core/errors.ts";
import { corporaApi } from "../api/corpora.ts";
import { editingApi } from "../api/editing.ts";
import { openingApi } from "../api/opening.ts";
import { weightsApi } from "../api/weights.ts";
import type { CorpusEvent } from "./open-corpus.ts";
import { corpora, held, loaded, workspace } from "./session.ts";

const knp = (tags: string) =>
  `# S-ID:a-1\n* -1D\n+ -1D${tags}\n来た きた 来る 動詞 2 * 0 カ変動詞来 15 タ形 10 NIL\nEOS\n`;
const LABELLED = knp(' <rel type="ガ" target="著者"/>');

const open = (serial: number, files: Record<string, string>) =>
  openingApi.openFiles(
    serial,
    "mine",
    Object.entries(files).map(([name, content]) => new File([content], name)),
    "",
    () => true,
  );

const fill = (serial: number, target: string) =>
  editingApi.perform(serial, {
    document: "a",
    origin: "typed",
    actions: [{ kind: "fill", at: 0, label: "ガ", target }],
  });

afterEach(async () => {
  for (const serial of [...corpora.keys()]) await corporaApi.close(serial);
  for (const { id } of await workspace.corpora()) await workspace.deleteCorpus(id);
});

it("tells apart documents that share an id", async () => {
  const { documents } = await open(1, { "one.knp": knp(""), "two.knp": knp("") });
  expect(documents.map(({ id }) => id)).toEqual(["a", "a (2)"]);
});

it("takes a document without relations for gold only once it is marked done", async () => {
  expect(await open(1, { "parsed.knp": knp("") })).toMatchObject({ annotated: false });
  const events: CorpusEvent[] = [];
  corporaApi.listen(1, (event) => events.push(event));
  fill(1, "著者");
  expect(held(corpora, 1).goldDocuments().size).toBe(0);
  editingApi.perform(1, { document: "a", origin: "typed", done: true });
  expect(held(corpora, 1).gold(0)?.sentences[0].phrases[0].relations).toHaveLength(1);
  expect(events.filter(({ kind }) => kind === "revised")).toMatchObject([
    { revision: 1, annotated: false },
    { revision: 2, annotated: true },
  ]);
});

it("finds the edits of files that are opened again, and keeps other files of that name apart", async () => {
  const first = await open(1, { "a.knp": LABELLED });
  fill(1, "読者");
  await corporaApi.close(1);
  expect(await open(2, { "a.knp": LABELLED })).toMatchObject({ id: first.id, documents: [{ changes: 1 }] });
  expect(await open(3, { "a.knp": knp("") })).toMatchObject({ name: "mine (2)", documents: [{ changes: 0 }] });
});

it("surveys a model's weights again after an edit", async () => {
  const parse = () => {
    throw new InputError("A refused document counts as surveyed.");
  };
  loaded.set("default", { resources: { parse }, model: { recipe: RECIPES.default } } as never);
  const setting = { model: "default", corpus: 1, startFrom: "trees" } as const;
  const surveyed = () => weightsApi.weights(setting, { unmet: false }).done;
  await open(1, { "a.knp": LABELLED });
  weightsApi.surveySlice(setting);
  expect(surveyed()).toBe(1);
  fill(1, "読者");
  expect(surveyed()).toBe(0);
});

it("refuses an empty file by name", async () => {
  await expect(open(1, { "nothing.txt": "" })).rejects.toThrow("nothing.txt: This file is empty.");
});
