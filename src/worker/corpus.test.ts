import { expect, it } from "vitest";
import { CorpusFiles } from "./corpus.ts";

const knp = (tags: string) =>
  `# S-ID:a-1\n* -1D\n+ -1D${tags}\n来た きた 来る 動詞 2 * 0 カ変動詞来 15 タ形 10 NIL\nEOS\n`;

async function readAll(files: Record<string, string>) {
  const corpus = new CorpusFiles(Object.entries(files).map(([name, content]) => new File([content], name)));
  const ids: string[] = [];
  for (let listing = await corpus.read(); listing; listing = await corpus.read()) ids.push(listing.id);
  return { corpus, ids };
}

it("tells apart documents that share an id", async () => {
  const { ids } = await readAll({ "one.knp": knp(""), "two.knp": knp("") });
  expect(ids).toEqual(["a", "a (2)"]);
});

it("takes KNP for gold only if it has a relation", async () => {
  const parsed = await readAll({ "parsed.knp": knp("") });
  const labelled = await readAll({ "labelled.knp": knp(' <rel type="ガ" target="著者"/>'), "story.txt": "来た。" });
  expect(parsed.corpus).toMatchObject({ annotated: false, hasTrees: true });
  expect(labelled.corpus.entries.map((entry) => labelled.corpus.goldOf(entry)?.id)).toEqual(["a", undefined]);
});

it("refuses an empty file by name", async () => {
  await expect(readAll({ "nothing.txt": "" })).rejects.toThrow("nothing.txt: This file is empty.");
});
