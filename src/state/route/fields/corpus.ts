import * as v from "valibot";
import { PARSES } from "../../../core/imports/run-names.ts";
import { maybe, oneOf } from "./field.ts";

export { PARSES };

/** The `file` of the sample corpus. */
export const SAMPLE = "";

export const modelField = { model: v.fallback(v.string(), "default") };

/** What is analysed, and how. */
export const corpusFields = { file: v.fallback(v.string(), SAMPLE), ...modelField, parse: oneOf(PARSES) };

export const searchField = { search: v.fallback(v.string(), "") };

export const docField = { doc: maybe(v.string()) };
