import { gzipSync } from "node:zlib";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import fc from "fast-check";
import { zipSync } from "fflate";
import { packTar } from "modern-tar";
import { describe, expect, it } from "vitest";
import { concat } from "../bytes.ts";
import { openCorpus } from "../open.ts";
import { bytesOf, given, utf8 } from "../testing/files.ts";

const [WAC, KWDLC] = [bytesOf("samples/wac.knp"), bytesOf("samples/kwdlc.knp")];
const MEMBERS = { "c/a.knp": WAC, "c/b.knp": KWDLC };
const TAR = await packTar(
  Object.entries(MEMBERS).map(([name, body]) => ({ header: { name, size: body.length, mtime: new Date(0) }, body })),
);
const PACKED = {
  "c.zip": zipSync(MEMBERS, { mtime: 1e12 }),
  "stored.zip": zipSync(MEMBERS, { mtime: 1e12, level: 0 }),
  "c.knp.gz": concat([gzipSync(WAC), gzipSync(KWDLC)]),
  "c.tar.gz": new Uint8Array(gzipSync(TAR)),
};

async function open(name: string, ...chunks: Uint8Array[]) {
  const { files, failures } = await openCorpus([{ name, size: 0, bytes: chunks }]);
  return {
    names: files.map((file) => file.name),
    bytes: concat(files.flatMap(({ parts }) => parts.map(({ bytes }) => bytes))),
    errors: failures.map(({ message }) => message),
  };
}
const fixture = (name: string) => open(name, bytesOf(`packed/${name}`));

describe.each(Object.entries(PACKED))("%s", (name, packed) => {
  const whole = concat([WAC, KWDLC]);

  it("opens", async () => {
    expect(await open(name, packed)).toMatchObject({ bytes: whole, errors: [] });
  });

  it("gives the original documents or an error, with any one bit flipped", async () => {
    const { names } = await open(name, packed);
    const law = fc.asyncProperty(fc.noBias(fc.nat(packed.length * 8 - 1)), async (bit) => {
      const flipped = await open(name, packed.with(bit >> 3, packed[bit >> 3] ^ (1 << (bit & 7))));
      if (flipped.errors.length > 0) return;
      expect(flipped.names).toEqual(names);
      expect(Buffer.compare(flipped.bytes, whole)).toBe(0);
    });
    await fc.assert(law, { seed: 7, numRuns: 300 });
  });

  it.each([0.3, 0.99])("is called cut short at %d of its length", async (share) => {
    const { errors } = await open(name, packed.subarray(0, packed.length * share));
    expect(errors).toEqual([expect.stringContaining("cut short")]);
  });
});

it("refuses a zip's member whose checksum is wrong", async () => {
  expect(await fixture("wrong-checksum.zip")).toMatchObject({
    names: [],
    errors: [expect.stringContaining("damaged")],
  });
});

it("refuses a zip's member that understates its size", async () => {
  const archive = Buffer.from(zipSync({ "a.knp": concat([WAC, KWDLC]) }));
  for (const at of [22, archive.indexOf("PK\x01\x02") + 24]) archive.writeUInt32LE(WAC.length, at);
  expect((await open("a.zip", archive)).errors).toEqual([expect.stringContaining("damaged")]);
});

it("refuses a zip that marks a file as a folder", async () => {
  const archive = Buffer.from(PACKED["c.zip"]);
  archive[archive.indexOf("PK\x01\x02") + 38] ^= 0x10;
  expect((await open("c.zip", archive)).errors).toEqual([expect.stringContaining("damaged")]);
});

it("says that a zip needs a password, once", async () => {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    password: "x",
    zipCrypto: true,
    level: 0,
    useWebWorkers: false,
  });
  for (const [name, bytes] of Object.entries(MEMBERS)) await writer.add(name, new Uint8ArrayReader(bytes));
  expect((await open("a.zip", await writer.close())).errors).toEqual([expect.stringContaining("needs a password")]);
});

it("reads the names in a zip from Japanese Windows", async () => {
  expect((await fixture("windows-names.zip")).names).toEqual(["windows-names.zip/資料/表現.knp"]);
});

it("reads UTF-8 names that a zip does not mark as such", async () => {
  const archive = Buffer.from(zipSync({ "資料\\表現.knp": WAC }));
  for (const at of [6, archive.indexOf("PK\x01\x02") + 8]) archive.writeUInt16LE(0, at);
  expect((await open("a.zip", archive)).names).toEqual(["a.zip/資料/表現.knp"]);
});

it("reads every member of a gzip, wherever its chunks end, and padding after them", async () => {
  expect(await fixture("two-members.knp.gz")).toMatchObject({ errors: [], names: ["two-members.knp.gz"] });
  const { bytes, errors } = await open("a.gz", gzipSync(WAC), gzipSync(KWDLC), new Uint8Array(9));
  expect([bytes, errors]).toEqual([concat([WAC, KWDLC]), []]);
});

it("reads a tar, gzipped or not, and refuses one that is cut between its files", async () => {
  expect((await fixture("corpus.tar.gz")).names).toEqual(["corpus.tar.gz/a.knp"]);
  expect((await open("c.tar", TAR)).names).toEqual(["c.tar/c/a.knp", "c.tar/c/b.knp"]);
  const cut = TAR.subarray(0, 512 + Math.ceil(WAC.length / 512) * 512);
  expect((await open("c.tar", cut)).errors).toEqual([expect.stringContaining("cut short")]);
});

it("names a Word file, although it is a zip", async () => {
  const { failures } = await openCorpus([given("a.docx", zipSync({ "[Content_Types].xml": utf8("<Types/>") }))]);
  expect(failures).toMatchObject([{ message: expect.stringContaining("an Office document") }]);
});
