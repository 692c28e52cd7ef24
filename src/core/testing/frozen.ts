import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync, zipSync } from "fflate";
import { releasedPath } from "../../released/testing/files.ts";
import { readModel } from "../analysis/model/model.ts";

/**
 * Models that are never retrained, for tests that expect particular answers. `default` is the one that release 8c9081f
 * shipped. `paper` is a small one, trained on the sample corpus.
 */
export const FROZEN_MODELS = {
  default: fileURLToPath(new URL("frozen-default.model", import.meta.url)),
  paper: releasedPath("paper.model"),
};

export const frozenModel = (name: keyof typeof FROZEN_MODELS) => readModel(name, readFileSync(FROZEN_MODELS[name]));

/** The path of the frozen model that replaces a file of `public/models`, if one does. */
export const frozenInPlaceOf = (file: string) =>
  Object.entries(FROZEN_MODELS).find(([name]) => basename(file) === `${name}.model`)?.[1];

/**
 * What tests get in place of a file of `public/models`. Frozen models replace the shipped ones, and nothing is
 * compressed, since inflating takes a third of a cold start.
 */
export function modelFileForTests(name: string, shipped: Uint8Array): Uint8Array {
  if (!/\.(model|counts)$/.test(name)) return shipped;
  const frozen = frozenInPlaceOf(name);
  return zipSync(unzipSync(frozen ? readFileSync(frozen) : shipped), { level: 0 });
}
