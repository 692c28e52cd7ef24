import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import * as v from "valibot";
import { expect, test } from "vitest";
import { packWeights, readBundle, unpackWeights, writeBundle } from "./bundle.ts";
import { seeded } from "./random.ts";
import { weightOf } from "./rows.ts";

const MODEL = { kind: "model", format: 2 };
const HEADER = v.object({ name: v.string(), judge: v.optional(v.picklist(["joint"])) });
const random = seeded(1);
const weights = Uint8Array.from({ length: 200 }, () => 256 * random());
const bundle = writeBundle(MODEL, { name: "試し" }, { weights });
const read = (bytes) => {
  const { header, part } = readBundle("a.model", bytes, MODEL, HEADER);
  return { ...header, weights: part("weights") };
};

test("a bundle comes back as written", () => {
  expect(read(bundle)).toEqual({ name: "試し", weights });
});

test("a bundle with any byte changed, or cut short, is read rightly or refused", () => {
  for (let at = 0; at < bundle.length; at++) {
    for (const damaged of [bundle.with(at, bundle[at] ^ 4), bundle.slice(0, at)]) {
      try {
        expect(read(damaged)).toEqual({ name: "試し", weights });
      } catch (error) {
        expect(error.message).toMatch(/^a\.model: .*(damaged|newer)/);
      }
    }
  }
});

test("another kind of file is refused as such, whatever its format", () => {
  expect(() => read(writeBundle({ kind: "counts", format: 3 }, {}, {}))).toThrow("not a Darega model file");
});

test("an earlier format is read, and a later one is refused as newer", () => {
  expect(read(writeBundle({ ...MODEL, format: 1 }, { name: "旧" }, { weights })).name).toBe("旧");
  const newer = zipSync({ "header.json": strToU8('{"kind":"model","format":3}') });
  expect(() => read(newer)).toThrow("Format 3 needs a newer Darega");
});

test("an intact file with an unknown name is refused as newer, and one of the wrong shape as damaged", () => {
  const withJudge = (judge) => () => read(writeBundle(MODEL, { name: "試し", judge }, { weights }));
  expect(withJudge("oracle")).toThrow('a.model: "oracle" in judge needs a newer Darega.');
  expect(withJudge(7)).toThrow("damaged");
});

test("packed weights stay within half a step, or the floor, of what was learnt", () => {
  fc.assert(
    fc.property(fc.float32Array({ minLength: 16, maxLength: 16, min: -9, max: 9, noNaN: true }), (values) => {
      const packed = unpackWeights(packWeights({ values, step: 1 }, 0.04));
      values.forEach((value, i) => {
        expect(Math.abs(weightOf(packed, i) - value)).toBeLessThanOrEqual(Math.max(packed.step / 2, 0.04) + 1e-6);
      });
    }),
    { seed: 1 },
  );
});
