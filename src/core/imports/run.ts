import * as v from "valibot";
import type { Doc } from "../document/document.ts";
import { hasRelations } from "../document/gold.ts";
import { DOCUMENT_ANSWERS } from "./answers.ts";
import { placeOutput } from "./place.ts";
import type { Output } from "./read.ts";

/** Another system's answers to a corpus, as they are stored. */
export const IMPORTED_RUN = v.object({
  /** By their names in the corpus. */
  documents: v.array(v.tuple([v.string(), DOCUMENT_ANSWERS])),
  unpaired: v.array(v.object({ id: v.string(), why: v.picklist(["absent", "different text", "extra"]) })),
  unplaced: v.array(
    v.object({ file: v.string(), line: v.optional(v.number()), message: v.string(), japanese: v.string() }),
  ),
});
export type ImportedRun = v.InferOutput<typeof IMPORTED_RUN>;

/** Documents that have no gold yet keep their answers too, for when they do. */
export function importedRunOf(corpus: ReadonlyMap<string, Doc>, output: Output): ImportedRun {
  const { partners, extra, unplaced } = placeOutput([...corpus.values()], output);
  const run: ImportedRun = { documents: [], unpaired: [], unplaced: [...unplaced] };
  [...corpus].forEach(([id, doc], place) => {
    const partner = partners[place];
    if (typeof partner === "object")
      run.documents.push([id, { convention: partner.convention, answers: partner.answers }]);
    else if (hasRelations(doc)) run.unpaired.push({ id, why: partner });
  });
  for (const id of extra) run.unpaired.push({ id, why: "extra" });
  return run;
}
