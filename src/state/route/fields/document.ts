import * as v from "valibot";
import { CASES, EXOPHORS } from "../../../core/document/relation.ts";
import { count, maybe, oneOf } from "./field.ts";

export const TREE_VIEWS = ["rows", "arcs"] as const;

/** The document view and the inspector. */
export const documentFields = {
  view: oneOf(TREE_VIEWS),
  /** A character of the selected predicate, counted in the document's text. */
  at: maybe(count),
  case: maybe(v.picklist(CASES)),
  /** What "why not this one?" asks about. A phrase is named as in `at`. */
  rival: maybe(v.union([count, v.picklist([...EXOPHORS, "none"])])),
  match: maybe(count),
  /** The entry of the salience list that its timeline has been stepped to. */
  step: maybe(count),
  /** Where the gold phrase of an opened error starts. Our parse may have joined it to another. */
  goldAt: maybe(count),
  /** The slot was opened from a weight of a cross-validated model, which its folds do not share. */
  whole: maybe(v.literal("on")),
};

/** Clears the fields that belong to one slot of one analysis. */
export const NO_SLOT_DETAIL = {
  rival: undefined,
  match: undefined,
  step: undefined,
  label: undefined,
  relation: undefined,
  whole: undefined,
  goldAt: undefined,
} as const;
export const NO_SELECTION = { ...NO_SLOT_DETAIL, at: undefined, case: undefined } as const;
