import * as v from "valibot";
import { EDIT, SPAN } from "./edit.ts";

// Stored, like the shapes in edit.ts.

export const ORIGINS = ["typed", "suggestion", "adjudication", "review"] as const;
export type Origin = (typeof ORIGINS)[number];

/** The verdicts on a doubt about gold, and on a difference between two annotators. */
export const DOUBT_VERDICTS = ["gold is wrong", "model is wrong", "both are fine", "unsure", "both are wrong"] as const;
export const DIFFERENCE_VERDICTS = ["first is right", "second is right", "both are fine", "unsure"] as const;

const RULING = v.object({
  verdict: v.picklist([...DOUBT_VERDICTS, ...DIFFERENCE_VERDICTS]),
  note: v.optional(v.string()),
  /** For a verdict on a difference: the second annotator's `stance` when it was given. */
  against: v.optional(v.string()),
});
export type Ruling = v.InferOutput<typeof RULING>;

export const blamesGold = (verdict: Ruling["verdict"]) => verdict === "gold is wrong" || verdict === "both are wrong";

/** What a ruling is about: a phrase, and one of its roles or faults. */
const SUBJECT = v.object({ queue: v.picklist(["doubts", "differences"]), span: SPAN, topic: v.string() });
export type Subject = v.InferOutput<typeof SUBJECT>;

export const subjectKey = ({ queue, span, topic }: Subject) => `${queue} ${span.sentence} ${span.start} ${topic}`;

const MARK = v.variant("kind", [
  v.object({ kind: v.literal("done"), before: v.boolean(), after: v.boolean() }),
  v.object({ kind: v.literal("ruling"), subject: SUBJECT, before: v.nullable(RULING), after: v.nullable(RULING) }),
]);
/** A change to a done mark or a ruling. Exported corpus files do not hold these. */
export type Mark = v.InferOutput<typeof MARK>;

export const TRANSACTION = v.object({
  id: v.string(),
  /** Milliseconds since 1970. */
  time: v.number(),
  /** The document's name in the corpus. */
  document: v.string(),
  origin: v.picklist(ORIGINS),
  edits: v.array(EDIT),
  marks: v.array(MARK),
  /** The transaction that this one undoes, redoes or reverts. Replaying needs only this one's own edits. */
  follows: v.optional(v.object({ kind: v.picklist(["undo", "redo", "revert"]), id: v.string() })),
});

/** One user action on one document. A corpus's log of them is append-only. */
export type Transaction = v.InferOutput<typeof TRANSACTION>;
