import { expect, it } from "vitest";
import { sentenceText } from "../document/document.ts";
import { Corpus, importFiles } from "../edits/corpus.ts";
import { Ledger } from "../edits/ledger.ts";
import { openCorpus } from "../formats/open.ts";
import { bytesOf, FIXTURES, parsed, textOf } from "../formats/testing/files.ts";
import { documentOf } from "../syntax/parse.ts";
import { resources } from "../testing/shipped.ts";
import { correctedFiles } from "./files.ts";

/** Opens a file as the workbench does, and exports it unedited. */
async function exported(name: string): Promise<Uint8Array> {
  const bytes = bytesOf(name);
  const { files } = await openCorpus([{ name, size: bytes.length, bytes: [bytes] }]);
  const corpus = new Corpus(await importFiles(files, (outline) => documentOf(resources.parse(outline))));
  const [file] = await correctedFiles(corpus, new Ledger((id) => corpus.documents.get(id)?.document));
  return file.bytes;
}

it.each(FIXTURES.filter((name) => !name.endsWith(".txt")))("%s is exported byte for byte", async (name) => {
  expect(await exported(name)).toEqual(bytesOf(name));
});

it.each(FIXTURES.filter((name) => name.endsWith(".txt")))("%s is parsed, and loses no character", async (name) => {
  const sentences = (await parsed(await exported(name))).flatMap(({ document }) => document.sentences);
  expect(sentences.map(sentenceText).join("")).toBe(textOf(name).replace(/[\r\n]/g, ""));
});
