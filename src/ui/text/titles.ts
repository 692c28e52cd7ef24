import { useModelName } from "../../state/models/stored.ts";
import { SAMPLE } from "../../state/route/fields/corpus.ts";
import type { NamedRun } from "../../state/runs/run-list.ts";
import type { Catalogue } from "./catalogue.ts";
import { useText } from "./useText.ts";

/** `file` is the route's name for the corpus. */
export const corpusTitle = (text: Catalogue, file: string) => (file === SAMPLE ? text.corpus.sample : file);

export function useRunTitle() {
  const text = useText();
  const nameOf = useModelName();
  return ({ name, made, id }: NamedRun) => {
    if (!made) return name;
    // The trees of a text that is only being listed may be the parser's, and no gold.
    return "annotator" in id && made.parse === "file"
      ? nameOf(made.model)
      : text.runs.modelRun(nameOf(made.model), made.parse);
  };
}
