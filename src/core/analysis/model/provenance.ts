import * as v from "valibot";

/** F1 on documents that the model behind it never saw: over all arguments, and over the omitted ones. */
const HELD_OUT = v.object({ all: v.nullable(v.number()), zero: v.nullable(v.number()) });
export type HeldOut = v.InferOutput<typeof HELD_OUT>;

/** A point of a learning curve: the score after training on so many documents. */
const POINT = v.object({ documents: v.number(), ...HELD_OUT.entries });
export type Point = v.InferOutput<typeof POINT>;

export const PROVENANCE = v.object({
  corpus: v.string(),
  /** How many things had been changed in the workbench since its files were opened. */
  corrections: v.optional(v.number()),
  documents: v.number(),
  arguments: v.number(),
  /** The model that training went on from, and how many of these documents that had already seen. */
  from: v.optional(v.object({ name: v.string(), seen: v.number() })),
  curve: v.array(POINT),
  crossValidated: v.optional(HELD_OUT),
});

/** What a model was trained on, and how it did there. It has no effect on the model's answers. */
export type Provenance = v.InferOutput<typeof PROVENANCE>;
