import * as v from "valibot";
import { STATUSES } from "../../../core/review/queues.ts";
import { maybe, oneOf } from "./field.ts";

export const QUEUES = ["doubts", "differences", "changes"] as const;

export const reviewFields = {
  queue: oneOf(QUEUES),
  status: oneOf(STATUSES),
  topic: maybe(v.string()),
};
