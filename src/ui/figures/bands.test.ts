import fc from "fast-check";
import { expect, it } from "vitest";
import { SALIENCE_SLOTS } from "../../core/analysis/cascade/trace.ts";
import { placeBands } from "./bands.ts";

it("tiles each slot's track from its first noun to the end of the text", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...SALIENCE_SLOTS)), (slots) => {
      const length = 3 * slots.length;
      const takings = slots.map((slot, place) => ({ slot, start: 3 * place }));
      const bands = placeBands(takings, length);
      expect(bands).toMatchObject(takings);
      for (const slot of new Set(slots)) {
        const track = bands.filter((band) => band.slot === slot);
        expect(track.map(({ end }) => end)).toEqual([...track.slice(1).map(({ start }) => start), length]);
      }
    }),
    { seed: 1 },
  );
});
