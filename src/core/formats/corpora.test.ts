import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { writeKnp } from "./knp/write.ts";
import { readEntries } from "./read.ts";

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
