import * as v from "valibot";
import { STAGES } from "../../../core/analysis/cascade/trace.ts";
import { GROUP_NAMES } from "../../../core/analysis/features/groups.ts";
import { HISTORIES } from "../../../core/analysis/model/recipe.ts";
import { MODEL_NAMES } from "../../../core/resources.ts";
import { count, maybe, oneOf } from "./field.ts";

export const PANELS = ["train", "table", "weights", "positions"] as const;

/** Lists are separated by commas. */
export const modelsFields = {
  panel: oneOf(PANELS),
  judge: oneOf(MODEL_NAMES),
  /** The model to go on from. */
  from: maybe(v.string()),
  /** The feature groups that are off, if not those of the judge's own recipe. */
  without: maybe(v.string()),
  history: maybe(v.picklist(HISTORIES)),
  seed: v.fallback(count, 1),
  curve: oneOf(["on", "off"]),
  folds: oneOf(["on", "off"]),
  rows: v.fallback(v.string(), "BL,SC,ALL"),
  group: maybe(v.picklist(GROUP_NAMES)),
  stage: maybe(v.picklist(STAGES)),
  unmet: oneOf(["off", "on"]),
  /** The weight whose slots are listed. */
  weight: maybe(v.string()),
  position: v.fallback(v.string(), "逮捕する:ヲ"),
  beside: maybe(v.string()),
};
