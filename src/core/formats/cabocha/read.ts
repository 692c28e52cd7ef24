import { finishDocument, type ReadResult } from "../draft.ts";
import { documentIdOf } from "../ids.ts";
import { draftLattice } from "../lattice.ts";
import type { Line } from "../lines.ts";
import { attributesOf } from "../naist/attributes.ts";
import { argumentsFrom } from "../naist/read.ts";
import { parseCabochaLine } from "./syntax.ts";

/**
 * A lattice, with the arguments of ChaPAS, showcase or SynCha if it has them. All three follow the NAIST corpus's
 * cases. `name` is for a document whose sentences have no ids.
 */
export function readCabocha(file: string, lines: readonly Line[], name: string): ReadResult {
  const drafts = draftLattice(file, lines, parseCabochaLine, (number) => `${name}-${number}`);
  const words = drafts.flatMap(({ phrases }) => phrases.flatMap((phrase) => phrase.words));
  const isAnalysed = words.some(({ tags }) => attributesOf(tags).length > 0);
  // SynCha, which alone leaves its values unquoted, alone links across sentences. The others reuse their numbers.
  const scope = words.some(({ tags }) => /\bID=\d/.test(tags)) ? "document" : "sentence";
  const argumentsOf = argumentsFrom(drafts, scope);
  const about = {
    id: documentIdOf(drafts[0]?.id ?? "") ?? name,
    ...(isAnalysed && { convention: "base-form" as const }),
  };
  return finishDocument(file, about, drafts, (phrase) => ({ relations: argumentsOf(phrase) }));
}
