import { join } from "node:path";
import { readTrainingData } from "../cli/inputs.ts";
import { InputError } from "../core/errors.ts";

export const DEV = ["kwdlc-dev", "wac-dev"] as const;
export const TRAIN = ["kwdlc-train", "wac-train"] as const;

export function dataFolder(): string {
  const folder = process.env.DAREGA_DATA;
  if (!folder) throw new InputError("Set DAREGA_DATA to the folder that holds `corpora`. See docs/data.md.");
  return folder;
}

/** The documents of some splits, from where `darega corpora` put them. */
export const readSplits = (names: readonly string[]) =>
  readTrainingData(
    names.map((name) => join(dataFolder(), "corpora", `${name}.${name.startsWith("knbc") ? "tar" : "knp"}.gz`)),
    {},
  );
