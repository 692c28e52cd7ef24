import * as v from "valibot";
import type { Mode } from "../../../worker/session/worksheet.ts";
import { maybe, oneOf } from "./field.ts";

export type { Mode };

export const MODES = ["inspect", "edit", "blind"] as const satisfies Mode[];

export const editingFields = {
  mode: oneOf(MODES),
  /** The selected phrase's role that edits go to, if it is not the selected case: =, ノ, デ. */
  label: maybe(v.pipe(v.string(), v.nonEmpty())),
};

/** Only the file's own phrases can be edited, so they must be the ones on screen. */
export const modeOf = ({ screen, parse, mode }: { screen: string; parse: string; mode: Mode }): Mode =>
  screen === "corpus" && parse === "file" ? mode : "inspect";
