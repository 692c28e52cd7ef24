import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lanesOf, overlaps } from "./lanes.ts";
import { placeTrunks, trunksOf } from "./trunks.ts";

const SEEDED = { seed: 1 };

/** Any heads at all, as faulty files have several roots, cycles and heads on the left. */
const anyHeads = fc
  .integer({ min: 1, max: 30 })
  .chain((length) => fc.array(fc.option(fc.nat(length - 1)), { minLength: length, maxLength: length }));

describe("lanesOf", () => {
  it("lets a chain of neighbours share the innermost lane", () => {
    const chain = [0, 1, 2].map((place) => [place, place + 1] as const);
    expect(lanesOf(chain)).toEqual([0, 0, 0]);
  });

  it("parts spans that overlap, with the shorter inside", () => {
    const spans = fc.array(fc.tuple(fc.nat(20), fc.nat(20)), { maxLength: 15 });
    fc.assert(
      fc.property(spans, (all) => {
        const lanes = lanesOf(all);
        const lengths = all.map(([from, to]) => Math.abs(to - from));
        for (const a of all.keys()) {
          for (const b of all.keys()) {
            if (a === b || !overlaps(all[a], all[b])) continue;
            expect(lanes[a]).not.toBe(lanes[b]);
            if (lengths[a] < lengths[b]) expect(lanes[a]).toBeLessThan(lanes[b]);
          }
        }
      }),
      SEEDED,
    );
  });
});

describe("placeTrunks", () => {
  it("gives a head one trunk, however many dependents it has", () => {
    // 私は / 夜に / 家で / 読んだ
    const { rows, lanes } = placeTrunks(trunksOf([3, 3, 3, null]), 4);
    expect(lanes).toBe(1);
    expect(rows.map((pieces) => pieces.map(({ joins }) => joins))).toEqual([
      ["source"],
      ["source"],
      ["source"],
      ["target"],
    ]);
  });

  it("joins each dependent to its head by an unbroken line", () => {
    fc.assert(
      fc.property(anyHeads, (heads) => {
        const { rows } = placeTrunks(trunksOf(heads), heads.length);
        heads.forEach((head, dependent) => {
          if (head === null || head === dependent) return;
          const piece = (row: number) => rows[row].find(({ trunk }) => trunk.target === head);
          expect([piece(dependent)?.joins, piece(head)?.joins]).toEqual(["source", "target"]);
          for (let row = Math.min(head, dependent); row < Math.max(head, dependent); row++) {
            expect([piece(row)?.below, piece(row + 1)?.above]).toEqual([true, true]);
            expect(piece(row)?.lane).toBe(piece(row + 1)?.lane);
          }
        });
      }),
      SEEDED,
    );
  });
});
