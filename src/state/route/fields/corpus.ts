import * as v from "valibot";
import { maybe, oneOf } from "./field.ts";

export const PARSES = ["file", "own"] as const;

/** The `file` of the sample corpus. */
export const SAMPLE = "";

/** What is analysed, and how. */
export const corpusFields = {
  file: v.fallback(v.string(), SAMPLE),
  doc: maybe(v.string()),
  search: v.fallback(v.string(), ""),
  model: v.fallback(v.string(), "default"),
  parse: oneOf(PARSES),
};
