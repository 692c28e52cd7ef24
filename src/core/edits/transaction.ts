import * as v from "valibot";
import { EDIT, SPAN } from "./edit.ts";

// Stored, like the shapes in edit.ts.

/** `suggestion` is the stored name for a proposal that was accepted. */
export const ORIGINS = ["typed", "suggestion", "adjudication", "review"] as const;
export type Origin = (typeof ORIGINS)[number];

/** The verdicts on a doubt about gold, and on a difference between two annotators. */
export const DOUBT_VERDICTS = ["gold is wrong", "model is wrong", "both are fine", "unsure", "both are wrong"] as const;
export const DIFFERENCE_VERDICTS = ["first is right", "second is right", "both are fine", "unsure"] as const;

const VERDICT = v.picklist([...DOUBT_VERDICTS, ...DIFFERENCE_VERDICTS]);
export type Verdict = v.InferOutput<typeof VERDICT>;

export const blamesGold = (verdict?: Verdict) => verdict === "gold is wrong" || verdict === "both are wrong";

const REMARK = v.object({
  verdict: v.optional(VERDICT),
  /** For a verdict on a difference: the second annotator's `stance` when it was given. */
  against: v.optional(v.string()),
  note: v.optional(v.string()),
  /** The user's own categories of error. */
  tags: v.optional(v.array(v.string())),
});
/** What a user has said about a subject. */
export type Remark = v.InferOutput<typeof REMARK>;

/** What a remark is about, in one list: some words as they were cut at the time, and one of their roles or faults. */
const SUBJECT = v.object({ queue: v.picklist(["doubts", "differences", "errors"]), span: SPAN, topic: v.string() });
export type Subject = v.InferOutput<typeof SUBJECT>;

const MARK = v.variant("kind", [
  v.object({ kind: v.literal("done"), before: v.boolean(), after: v.boolean() }),
  v.object({ kind: v.literal("ruling"), subject: SUBJECT, before: v.nullable(REMARK), after: v.nullable(REMARK) }),
]);
/** A change to a done mark, or to a remark, which is stored as a `ruling`. */
export type Mark = v.InferOutput<typeof MARK>;
export type RemarkMark = Extract<Mark, { kind: "ruling" }>;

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
