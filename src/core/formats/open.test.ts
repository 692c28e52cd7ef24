import { gzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { concat } from "./bytes.ts";
import { LIMITS } from "./limits.ts";
import { keepSplit, openCorpus } from "./open.ts";
import { receiptOf } from "./receipt.ts";
import { bytesOf, given, utf8 } from "./testing/files.ts";

const WAC = bytesOf("samples/wac.knp");
const CHECKOUT = {
  "KWDLC-master/README.md": utf8("# KWDLC"),
  "KWDLC-master/doc/guideline.pdf": Uint8Array.of(0, 1, 2),
  "KWDLC-master/id/split_for_pas/dev.id": utf8("wiki99000001\r\nabsent\r\n"),
  "KWDLC-master/id/split_for_pas/train.id": utf8("w209901-0000000001\n"),
  "KWDLC-master/knp/a/1.knp": bytesOf("samples/kwdlc.knp"),
  "KWDLC-master/knp/a/2.knp": WAC.subarray(0, -4),
  "KWDLC-master/knp/b/3.knp": WAC,
  "KWDLC-master/org/a/1.org": bytesOf("samples/story.txt"),
  "__MACOSX/KWDLC-master/knp/a/._1.knp": Uint8Array.of(0, 5),
};

it.each([
  ["a zip", "k.zip/", [given("k.zip", zipSync({ "KWDLC-master/": new Uint8Array(), ...CHECKOUT }))]],
  ["a folder", "", Object.entries(CHECKOUT).map(([name, bytes]) => given(name, bytes))],
])("opens a checkout as %s, past a bad file", async (_, prefix, files) => {
  const { files: read, failures, passedOver, splits } = await openCorpus(files);
  expect(read).toMatchObject([
    { name: `${prefix}KWDLC-master/knp/a/1.knp`, entries: [{ id: "w209901-0000000001" }] },
    { name: `${prefix}KWDLC-master/knp/b/3.knp`, parts: [{ bytes: WAC }] },
  ]);
  expect(failures).toMatchObject([
    { file: `${prefix}KWDLC-master/knp/a/2.knp`, line: 48, message: expect.stringMatching(/^Sentence .* cut short/) },
  ]);
  expect(passedOver.map((path) => path.split("/").at(-1))).toEqual(["README.md", "guideline.pdf", "1.org", "._1.knp"]);
  expect(splits).toMatchObject([
    { name: "split_for_pas/dev", ids: ["wiki99000001"] },
    { name: "split_for_pas/train", ids: ["w209901-0000000001"] },
  ]);
});

it("warns of the ids that a list names in vain, and of a document that is there twice", async () => {
  const list = given("dev.id", new TextEncoder().encode("wiki99000001\nwiki2\n"));
  const opened = await openCorpus([given("X.knp", WAC), given("X copy.knp", WAC), list]);
  expect(receiptOf(opened, opened.splits[0]).cautions).toMatchObject([
    { file: "dev", message: "1 of the 2 documents that this list names were not found: wiki2" },
    { file: "X.knp", line: 1, message: expect.stringContaining("counted twice") },
  ]);
});

it("cuts a split out of a joined file, in its own bytes and with its own line numbers", async () => {
  const [other, wanted] = [bytesOf("samples/ntc-knp.euc-jp.ntc"), bytesOf("tricky/x5-wave-dash.euc-jp.ntc")];
  const renamed = Buffer.from(Buffer.from(other).toString("latin1").replaceAll("990101001", "990101777"), "latin1");
  const whole = await openCorpus([given("all.ntc", concat([renamed, wanted])), given("other.knp", WAC)]);
  const { id } = whole.files[0].entries[1];
  const { files } = await keepSplit(whole, { name: "dev", ids: [id] });
  expect(files).toMatchObject([{ name: "all.ntc", parts: [{ bytes: wanted }], entries: [{ id, place: { line: 1 } }] }]);
});

it("reads every file that is picked by itself, by its content", async () => {
  const picked = [
    given("a.out", gzipSync(WAC)),
    given("b.knp.gz", WAC),
    given("c.txt", bytesOf("samples/story.txt")),
    given("d", bytesOf("tricky/x9-dangling-links.knp")),
  ];
  const heard: string[] = [];
  const { files } = await openCorpus(picked, { onEntry: ({ format }) => void heard.push(format) });
  expect(heard).toEqual(["knp", "knp", "text", "knp"]);
  expect(files[3].entries[0].warnings[0]).toMatchObject({ file: "d", line: 21 });
});

it.each([
  ["is empty", new Uint8Array()],
  ["is cut short", gzipSync(WAC).subarray(0, 200)],
  ["is cut short", zipSync(CHECKOUT).subarray(0, 2000)],
  ["holds no .knp", zipSync({ "README.txt": utf8("Hello") })],
  ["is not a text file", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0)],
])("lists a file that %s, and reads the next", async (message, bytes) => {
  const { files, failures } = await openCorpus([given("bad", bytes), given("good", WAC)]);
  expect(failures).toMatchObject([{ file: "bad", message: expect.stringContaining(message) }]);
  expect(files).toMatchObject([{ name: "good" }]);
});

it("accounts for every file of a folder, and reads its text files on request", async () => {
  const story = bytesOf("samples/story.txt");
  const folder = [given("d/a.knp", WAC.subarray(0, -4)), given("d/b.txt", story), given("d/c.txt", story)];
  const failures = [{ file: "d/a.knp" }];
  expect(await openCorpus(folder)).toMatchObject({ files: [], failures, passedOver: ["d/b.txt", "d/c.txt"], texts: 2 });
  expect(await openCorpus(folder, { withText: true })).toMatchObject({
    files: [{ name: "d/b.txt" }, { name: "d/c.txt" }],
    failures,
    passedOver: [],
    texts: 0,
  });
});

it("reads one file in a named encoding, and detects that of the rest", async () => {
  const picked = [given("a.knp", WAC), given("b.knp", Buffer.from(Buffer.from(WAC).toString(), "utf16le"))];
  expect((await openCorpus(picked)).failures).toMatchObject([{ source: "b.knp" }]);
  const { files } = await openCorpus(picked, { encodings: { "b.knp": "utf-16le" } });
  expect(files.map(({ entries }) => entries[0].encoding)).toEqual(["utf-8", "utf-16le"]);
});

it("reads a folder's files that have no ending, if it has nothing better", async () => {
  const { files, passedOver } = await openCorpus([given("d/first", WAC), given("d/README", utf8("Hello"))]);
  expect([files.map(({ name }) => name), passedOver]).toEqual([["d/first"], ["d/README"]]);
});

it("refuses a file over the limit without reading it", async () => {
  const { failures } = await openCorpus([{ name: "huge.knp", size: LIMITS.file + 1, bytes: [WAC] }]);
  expect(failures).toMatchObject([{ file: "huge.knp", message: "This file has 251 MB, over the limit of 250 MB." }]);
});

it("refuses an archive that would unpack past the limit, by its listing", async () => {
  const archive = Buffer.from(zipSync({ "a.knp": [WAC, { level: 0 }] }));
  archive.writeUInt32LE(LIMITS.unpacked + 1, archive.indexOf("PK\x01\x02") + 24);
  archive.writeUInt32LE(LIMITS.unpacked + 1, 22);
  expect((await openCorpus([given("a.zip", archive)])).failures).toMatchObject([
    { message: expect.stringContaining("unpacks to 501 MB") },
  ]);
});

it("stops when its listener throws", async () => {
  await expect(
    openCorpus([given("a", WAC)], { onEntry: () => Promise.reject(new Error("Cancelled")) }),
  ).rejects.toThrow("Cancelled");
});
