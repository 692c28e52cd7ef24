import { looksPredicative } from "../analysis/candidates/candidates.ts";
import type { Answer } from "../analysis/cascade/trace.ts";
import { acceptedAnswers, type ParsedGold } from "../analysis/training/examples.ts";
import { LINKS, type PhraseId } from "../document/document.ts";
import { fillerOf, mentionOf } from "../document/gold.ts";
import { pairCodes } from "./pairs.ts";
import { OUTSIDE_ANSWERS, RELATIONS, type RelationName } from "./relations.ts";
import type { SubwordCutter } from "./subwords.ts";
import { type Window, windowsOf } from "./windows.ts";

/** A window with its right answers, as the trainer reads it. Phrases go by their places in the window. */
export interface EncoderExample extends Pick<Window, "subwords" | "spans"> {
  /** By phrase. */
  readonly sentences: readonly number[];
  readonly pairs: Uint8Array;
  /** None for a passage, whose tree is only our parser's. */
  readonly arcs: readonly (readonly [phrase: number, head: number, link: number])[];
  /** Columns count `OUTSIDE_ANSWERS` first. A slot without a label, or whose answers lie outside, is left out. */
  readonly slots: readonly (readonly [phrase: number, relation: number, columns: readonly number[]])[];
}

export function encoderExamples(parsed: ParsedGold, cut: SubwordCutter): EncoderExample[] {
  const { parse, labelled } = parsed;
  return windowsOf(parse, cut).map((window) => {
    const { phrases, context, subwords, spans } = window;
    const columns: readonly Answer[] = [...OUTSIDE_ANSWERS, ...phrases];
    const targets = [...phrases.entries()].slice(context);
    return {
      subwords,
      spans,
      sentences: phrases.map((id) => parse.phrases[id].sentence.index),
      pairs: pairCodes(parse, window),
      arcs: targets.flatMap(([place, id]) => {
        const { head, link } = parse.phrases[id];
        const headPlace = head && !labelled ? phrases.indexOf(head.id) : -1;
        return headPlace > place ? [[place, headPlace, LINKS.indexOf(link)] as const] : [];
      }),
      slots: targets.flatMap(([place, id]) =>
        RELATIONS.flatMap((name, relation) => {
          const accepted = answersFor(parsed, id, name).map((answer) => columns.indexOf(answer));
          const within = accepted.filter((column) => column >= 0);
          return within.length > 0 ? [[place, relation, within] as const] : [];
        }),
      ),
    };
  });
}

/** Empty when there is no label. */
function answersFor(parsed: ParsedGold, id: PhraseId, name: RelationName): readonly Answer[] {
  const { labelled, parse } = parsed;
  if (name === "=") return antecedentsOf(parsed, id);
  if (name === "ノ") return labelled ? [] : bridgedTo(parsed, id);
  const isPlainWord = labelled && !labelled.has(id) && !looksPredicative(parse.phrases[id]);
  return isPlainWord ? ["none"] : acceptedAnswers(parsed, id, name);
}

/** A passage marks only the entities that fill a slot. */
function antecedentsOf({ chains, labelled }: ParsedGold, id: PhraseId): Answer[] {
  const earlier = [...(chains.get(id) ?? [])].filter((each): each is PhraseId => typeof each === "number" && each < id);
  if (earlier.length > 0) return earlier;
  return labelled && !chains.has(id) ? [] : ["none"];
}

function bridgedTo({ gold, chains }: Pick<ParsedGold, "gold" | "chains">, id: PhraseId): Answer[] {
  const anchor = gold.phrases.all[id];
  const tags = anchor.phrase.relations.filter(({ label }) => /^ノ？?≒?$/.test(label));
  const fillers = tags
    .flatMap((tag) => mentionOf(tag) ?? [])
    .flatMap((mention) => [...(chains.get(mention) ?? [mention])])
    .flatMap((mention) => fillerOf(mention, anchor, gold.phrases) ?? []);
  const isRequired = fillers.length > 0 && tags.some(({ label }) => !label.endsWith("≒"));
  return isRequired ? fillers : [...fillers, "none"];
}
