import type { Facet } from "../../core/evaluation/filter.ts";
import type { Catalogue } from "../text/catalogue.ts";

const lookUp = <Entry>(table: Readonly<Record<string, Entry>>, key: string) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** What to call one value of a facet, and what it means if that needs saying. */
export function labelOf(text: Catalogue, facet: Facet, value: string): { name: string; gloss?: string } {
  const { causes, phenomena, values, glosses, sentencesBack } = text.errors;
  if (facet === "predicate" || facet === "tag" || facet === "speaker") return { name: value };
  if (facet === "voice") return { name: lookUp(text.usage.voices, value) ?? value };
  if (facet === "distance") return { name: sentencesBack(value) };
  if (facet === "confidence") return { name: `${value.replace("-", "–")}%` };
  const [name, gloss] = lookUp({ ...causes, ...phenomena }, value) ?? [];
  if (facet === "cause" || facet === "phenomenon") return { name: name ?? value, gloss };
  return {
    name: lookUp({ ...text.outcomes, ...values }, value) ?? value,
    gloss: facet === "particle" ? undefined : lookUp(glosses, value),
  };
}
