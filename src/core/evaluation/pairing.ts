import { group } from "d3-array";
import { type Doc, documentText } from "../document/document.ts";

/** What is left of a text once widths, spaces and KWJA's change of " to ” are ignored. */
const fold = (text: string) =>
  Array.from(text, (character) => character.normalize("NFKD"))
    .join("")
    .replaceAll("”", '"')
    .replace(/[\s\p{Cc}\p{Cf}]/gu, "");

/** Why a gold document has no partner: the file lacks it, or has other text under its id. */
export type Mismatch = "absent" | "different text";

export interface Pairing {
  /** For each gold document, the system's matching one, rewritten in gold's exact characters. */
  readonly partners: readonly (Doc | Mismatch)[];
  /** The ids of the system's documents that gold has neither by text nor by id. */
  readonly extra: readonly string[];
}

/** Pairs documents that hold the same text: those with the same id first, and then the rest in order. */
export function pairDocuments(gold: readonly Doc[], system: readonly Doc[]): Pairing {
  const byText = group(system, (doc) => fold(documentText(doc)));
  const free = new Set(system);
  function take(wanted: Doc, fits: (doc: Doc) => boolean) {
    const text = documentText(wanted);
    const partner = byText.get(fold(text))?.find((doc) => free.has(doc) && fits(doc));
    if (partner) free.delete(partner);
    return partner && respell(partner, text);
  }
  const [goldIds, systemIds] = [gold, system].map((documents) => new Set(documents.map(({ id }) => id)));
  const byId = gold.map((doc) => take(doc, ({ id }) => id === doc.id));
  const partners = gold.map(
    (doc, i) => byId[i] ?? take(doc, () => true) ?? (systemIds.has(doc.id) ? "different text" : "absent"),
  );
  return { partners, extra: Array.from(free, ({ id }) => id).filter((id) => !goldIds.has(id)) };
}

/** Rewrites a document's words in the characters of `text`. The two texts are equal once normalised. */
function respell(doc: Doc, text: string): Doc {
  if (documentText(doc) === text) return doc;
  const characters = [...text];
  let [next, owed] = [0, 0];
  function spell(surface: string): string {
    const first = next;
    owed += fold(surface).length;
    while (next < characters.length && (owed > 0 || fold(characters[next]) === "")) {
      owed -= fold(characters[next++]).length;
    }
    return characters.slice(first, next).join("");
  }
  const sentences = doc.sentences.map((sentence) => ({
    ...sentence,
    phrases: sentence.phrases.map((phrase) => ({
      ...phrase,
      morphemes: phrase.morphemes.map((morpheme) => ({ ...morpheme, surface: spell(morpheme.surface) })),
    })),
  }));
  return { ...doc, sentences };
}
