import { expect, it } from "vitest";
import { linksOf, treesOf } from "../core/formats/testing/files.ts";
import { readBackup } from "../storage/backup.ts";
import { openSession } from "../worker/testing/session.ts";
import { releasedBytes } from "./testing/files.ts";

// The release read KNP's old layout with wrong trees, no gold and a document for each sentence, and UD with
// pronunciations for readings. This backup has edits to both, one of them undone.
it("keeps the edits made to files that the release misread, and lists those that no longer fit", async () => {
  const { api } = openSession();
  const backup = releasedBytes("misread.zip");
  const { corpora } = await api.restore([new File([backup], "backup.zip")]);
  const { documents, stranded } = await api.reopen(1, corpora[0].id, () => true);

  expect(documents.slice(0, 2)).toMatchObject([
    { id: "KN999_Test_1", changes: 2, done: false },
    { id: "demo-s1", changes: 1 },
  ]);
  const [post] = api.goldSlice(1, 0).documents;
  expect(linksOf(post)).toEqual(["買った: ガ 花子@0.0, ヲ 本@0.2", "読んだ: ヲ 不特定:物, ガ 花子@0.0"]);
  expect(post.sentences[0].phrases[3].memo).toBe("要確認");
  expect(treesOf(post)[0]).toMatch(/^花子が 4D/);
  expect(stranded.map(({ edits, marks }) => (edits[0] ?? marks[0]).kind)).toEqual(["head", "done", "morphemes"]);

  const logOf = (bytes: Uint8Array) => readBackup(bytes).corpora[0].log;
  expect(logOf((await api.backup()).bytes)).toEqual(logOf(backup));
});
