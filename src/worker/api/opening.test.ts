import { expect, it } from "vitest";
import { encodeText } from "../../core/formats/encoding.ts";
import { readBackup } from "../../storage/backup.ts";
import { openSession } from "../testing/session.ts";
import { knp } from "../testing/site.ts";

const filesOf = (files: Record<string, string | Uint8Array>) =>
  Object.entries(files).map(([name, content]) => new File([content], name));

const FOLDER = filesOf({
  "d/a.knp": knp("a"),
  "d/b.knp": encodeText(knp("b"), "utf-16le"),
  "d/c.txt": "花子が走った。",
});

it("stores the receipt with its corpus, and in a backup", async () => {
  const { api } = openSession();
  const { id, receipt } = await api.openFiles(1, "d", FOLDER, () => true);
  expect(receipt).toMatchObject({ failures: [{ file: "d/b.knp" }], passedOver: ["d/c.txt"], texts: 1 });
  await api.close(1);
  expect((await api.reopen(2, id, () => true)).receipt).toEqual(receipt);
  expect(readBackup((await api.backup()).bytes).corpora[0].receipt).toEqual(receipt);
});

it("reads the files again into the same corpus, which keeps its name and its edits", async () => {
  const { api, fill } = openSession();
  const { id } = await api.openFiles(1, "d", FOLDER, () => true);
  await api.renameCorpus(id, "renamed");
  fill(1, "a", "読者");
  const request = { replaces: 1, encodings: { "d/b.knp": "utf-16le" }, withText: true } as const;
  expect(await api.openFiles(2, "d", FOLDER, () => true, undefined, request)).toMatchObject({
    documents: [{ id: "a", changes: 1 }, { id: "b" }, { id: "c-1" }],
    receipt: { files: [{ encoding: "utf-8" }, { encoding: "utf-16le" }, { format: "text" }], failures: [] },
  });
  expect(await api.storedCorpora()).toMatchObject([{ name: "renamed", transactions: 1 }]);
});

it("keeps the edits of a file through a reading that loses it", async () => {
  const { api, fill } = openSession();
  const open = (serial: number, request = {}) =>
    api.openFiles(serial, "d", FOLDER, () => true, undefined, { withText: true, replaces: serial - 1, ...request });
  await open(1);
  fill(1, "a", "読者");
  expect((await open(2, { encodings: { "d/a.knp": "iso-2022-jp" } })).stranded).toHaveLength(1);
  expect(await open(3)).toMatchObject({ stranded: [], documents: [{ id: "a", changes: 1 }, {}] });
});

it("names every bad file when none opens, and in the language asked for", async () => {
  const { api, open } = openSession();
  const bad = filesOf({ "a.knp": "", "b.json": '{"a": 1}' });
  expect(await api.openFiles(1, "bad", bad, () => true)).toEqual({
    receipt: expect.objectContaining({ failures: [expect.anything(), expect.anything()] }),
  });
  await open(2, { "a.knp": knp("a") });
  await expect(api.setSecond(2, bad, "ja")).rejects.toThrow(/^a\.knp: 空のファイルです。\nb\.json: この形式/);
});

it("shows how plain text is cut, and stores it as the user then chooses", async () => {
  const { api } = openSession();
  const files = [
    new File(["田中：花子は駅前の本屋で小説を買\nった。\n\n鈴木：読みたい。\n田中：貸すよ。"], "talk.txt"),
  ];
  const changes = [{ joinLines: true }, { documentEnd: "file" }];
  const seen = [];
  async function choose({ documents, sentences, speakers }) {
    seen.push([documents, sentences, speakers.join()]);
    expect(await api.storedCorpora()).not.toContainEqual(expect.objectContaining({ name: "talk" }));
    return changes.shift();
  }
  expect(await api.openFiles(1, "talk", files, () => true, undefined, {}, choose)).toMatchObject({
    documents: [{ text: "花子は駅前の本屋で小説を買った。読みたい。貸すよ。" }],
    text: { joinLines: true, documentEnd: "file" },
  });
  expect(seen).toEqual([
    [2, 4, "田中,鈴木"],
    [2, 3, "田中,鈴木"],
    [1, 3, "田中,鈴木"],
  ]);
});
