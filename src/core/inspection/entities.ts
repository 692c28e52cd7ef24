import { least } from "d3-array";
import type { Answer } from "../analysis/cascade/trace.ts";
import { chainsOf } from "../document/chains.ts";
import { type Doc, phrasesOf } from "../document/document.ts";
import { mentionName } from "../evaluation/mention.ts";

/** Gives two answers the same key if a reader would take them for one: they corefer, or have the same name. */
export type EntityOf = (answer: Answer) => string;

export function entitiesOf(doc: Doc, phrases = phrasesOf(doc), chains = chainsOf(doc)): EntityOf {
  const keys = new Map<unknown, string>();
  return (answer) => {
    if (typeof answer === "string") return answer;
    const chain = chains.get(answer);
    const known = keys.get(chain ?? answer);
    if (known) return known;
    const mentions = [...(chain ?? [])].filter((mention) => typeof mention === "number");
    const first = least(mentions, (mention) => phrases.get(mention).start) ?? answer;
    const key = `in the text: ${mentionName(doc, phrases.get(first))}`;
    keys.set(chain ?? answer, key);
    return key;
  };
}
