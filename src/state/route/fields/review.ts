import * as v from "valibot";
import { STATUSES } from "../../../core/review/queues.ts";
import { maybe, oneOf } from "./field.ts";

export const QUEUES = ["doubts", "differences", "changes"] as const;

/** The Review screen also takes `run` and `row`, which mean here what they mean among the errors. */
export const reviewFields = {
  queue: oneOf(QUEUES),
  status: oneOf(STATUSES),
  topic: maybe(v.string()),
};
