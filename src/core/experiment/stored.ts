import * as v from "valibot";
import { HISTORIES } from "../analysis/model/recipe.ts";
import { FUTURE_WORK } from "./design.ts";
import { TYPES } from "./published.ts";

const byColumn = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.object(v.entriesFromList([...TYPES, ...FUTURE_WORK], schema));

const BOUNDS = { low: v.number(), high: v.number() };

/** The paper's table, as it is stored. */
export const EXPERIMENT = v.object({
  history: v.picklist(HISTORIES),
  rows: v.array(
    v.object({
      name: v.string(),
      scores: byColumn(v.object({ correct: v.number(), predicted: v.number(), gold: v.number() })),
      intervals: byColumn(v.object(BOUNDS)),
    }),
  ),
  comparisons: v.array(
    v.object({
      row: v.string(),
      against: v.string(),
      differences: byColumn(v.object({ gain: v.number(), ...BOUNDS })),
    }),
  ),
  documents: v.number(),
  seed: v.number(),
  finished: v.number(),
  /** Tells whether gold has changed since. Version 1 did not keep it. */
  goldHash: v.optional(v.number()),
});
export type Experiment = v.InferOutput<typeof EXPERIMENT>;
