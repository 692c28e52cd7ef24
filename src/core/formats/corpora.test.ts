import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { faultsOf } from "../document/faults.ts";
import { importFiles } from "../edits/corpus.ts";
import { move } from "../edits/testing/arbitrary.ts";
import { desk } from "../edits/testing/story.ts";
import { correctedFiles } from "../review/files.ts";
import { joinedBytes } from "./archives/sentence-files.ts";
import { writeCurrentKnp, writeKnp } from "./knp/write.ts";
import { openCorpus } from "./open.ts";
import { readEntries } from "./read.ts";
import { rewrite } from "./rewrite.ts";
import { edited } from "./testing/editing.ts";
import { given, parsed } from "./testing/files.ts";

const data = process.env.DAREGA_DATA;
if (!data) console.warn("DAREGA_DATA is unset, so the real corpora are not read back.");

describe.skipIf(!data)("a real corpus", () => {
  it.each([
    ["kwdlc-dev", 512],
    ["wac-dev", 100],
    ["kwdlc-train", 3915],
    ["wac-train", 3679],
  ])("%s comes back byte for byte", async (name, documents) => {
    const bytes = gunzipSync(readFileSync(join(data ?? "", "corpora", `${name}.knp.gz`)));
    const written: string[] = [];
    for await (const entry of readEntries(name, [bytes])) {
      if (entry.format === "knp") written.push(writeKnp(entry.document, entry.source));
    }
    expect(written).toHaveLength(documents);
    expect(Buffer.from(written.join("")).equals(bytes)).toBe(true);
  });
});

describe.skipIf(!data)("KNBC's dev split", () => {
  const open = async () =>
    (await openCorpus([given("knbc.tar.gz", readFileSync(join(data ?? "", "corpora/knbc-dev.tar.gz")))])).files;

  it("has a document for each post, with no fault in its trees or links", async () => {
    const entries = (await open()).flatMap((file) => file.entries);
    expect(entries).toHaveLength(49);
    expect(entries.flatMap(({ document }) => document.sentences)).toHaveLength(763);
    expect(entries.flatMap(({ document }) => faultsOf(document))).toEqual([]);
    for (const { document, source } of entries) {
      expect(writeKnp(document, source)).toBe(source);
      expect(writeKnp((await parsed(writeCurrentKnp(document, source)))[0].document)).toBe(writeKnp(document));
    }
  });

  it("is exported byte for byte, but for the one file of an edited sentence", async () => {
    const { corpus, ledger, perform } = await desk(...(await importFiles(await open(), expect.unreachable)));
    perform({ document: "KN003_Keitai_1", actions: [{ kind: "fill", at: 40, label: "ガ２", target: "読者" }] });
    const files = await correctedFiles(corpus, ledger);
    expect(files).toHaveLength(763);
    expect(files.filter(({ bytes, original }) => Buffer.compare(bytes, original.bytes) !== 0)).toMatchObject([
      { path: expect.stringMatching(/^knbc-dev\/KN003_Keitai_1\/KN003_Keitai_1-1-\d+-01$/), isChanged: true },
    ]);
  });

  it("reads back the same after any edits", async () => {
    const law = fc.asyncProperty(
      fc.constantFrom(...(await open())),
      fc.array(move, { maxLength: 6 }),
      async (file, moves) => {
        const doc = edited(file.entries[0].document, moves);
        const [saved] = await parsed((await rewrite(file.name, joinedBytes(file), new Map([[0, doc]]))).bytes);
        expect(writeKnp(saved.document)).toBe(writeKnp(doc));
      },
    );
    await fc.assert(law, { seed: 7, numRuns: 40 });
  });
});
