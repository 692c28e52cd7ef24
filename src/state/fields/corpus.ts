import * as v from "valibot";
import { MODEL_NAMES } from "../../core/resources.ts";
import { maybe, oneOf } from "./field.ts";

export const PARSES = ["file", "own"] as const;

/** The `file` of the sample corpus. */
export const SAMPLE = "";

/** What is analysed, and how. */
export const corpusFields = {
  file: v.fallback(v.string(), SAMPLE),
  doc: maybe(v.string()),
  search: v.fallback(v.string(), ""),
  model: oneOf(MODEL_NAMES),
  parse: oneOf(PARSES),
};
