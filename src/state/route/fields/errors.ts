import * as v from "valibot";
import { NOUN_RELATIONS } from "../../../core/document/relation.ts";
import { CHOICES, SORT_NAMES } from "../../../core/evaluation/filter.ts";
import { BREAKDOWNS } from "../../../core/evaluation/study.ts";
import { ANNOTATORS, GROUPINGS } from "../../../core/evaluation/usage.ts";
import { count, maybe, oneOf } from "./field.ts";

export const MEASURE_NAMES = ["f1", "precision", "recall"] as const;

/** What the screen lists: a run's errors, or one annotation's arguments. */
export const LISTS = ["errors", ...ANNOTATORS] as const;

export const errorsFields = {
  list: oneOf(LISTS),
  per: oneOf(GROUPINGS),
  /** An imported run or another model's, shown in place of the chosen model's. */
  run: maybe(v.string()),
  against: maybe(v.string()),
  kind: maybe(v.picklist(CHOICES.kind)),
  /** Takes the place of `case`. */
  relation: maybe(v.picklist(NOUN_RELATIONS)),
  type: maybe(v.picklist(CHOICES.type)),
  gold: maybe(v.picklist(CHOICES.gold)),
  answer: maybe(v.picklist(CHOICES.answer)),
  outcome: oneOf([...CHOICES.outcome, "any"]),
  cause: maybe(v.picklist(CHOICES.cause)),
  phenomenon: maybe(v.picklist(CHOICES.phenomenon)),
  predicate: maybe(v.string()),
  voice: maybe(v.picklist(CHOICES.voice)),
  speaker: maybe(v.string()),
  particle: maybe(v.string()),
  distance: maybe(v.picklist(CHOICES.distance)),
  salience: maybe(v.picklist(CHOICES.salience)),
  confidence: maybe(v.picklist(CHOICES.confidence)),
  change: maybe(v.picklist(CHOICES.change)),
  tag: maybe(v.string()),
  tagged: maybe(v.picklist(CHOICES.tagged)),
  sample: maybe(count),
  /** The sample's seed. */
  draw: v.fallback(count, 1),
  measure: oneOf(MEASURE_NAMES),
  by: oneOf(BREAKDOWNS),
  sort: maybe(v.picklist(SORT_NAMES)),
  order: oneOf(["ascending", "descending"]),
  /** The place in the concordance, from 0. */
  row: maybe(count),
  /** The slot of the row that was opened. A run under way or an edit may move it to another row. */
  slot: maybe(v.string()),
};
