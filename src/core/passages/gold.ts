import { inflects } from "../analysis/counts/position.ts";
import type { ParsedGold } from "../analysis/training/examples.ts";
import { chainsOf } from "../document/chains.ts";
import type { PhraseId } from "../document/document.ts";
import { goldOf } from "../document/gold.ts";
import { CASES, type Case, type Relation, type Target } from "../document/relation.ts";
import { documentOf, type Parse, type ParsedPhrase, textOf } from "../syntax/parse.ts";
import { type Passage, readLabel } from "./markup.ts";

/** Where each phrase starts in the text that was parsed, which has line ends that no phrase holds. */
export function offsetsIn(text: string, parse: Parse): number[] {
  let end = 0;
  return parse.phrases.map((phrase) => {
    const start = text.indexOf(textOf(phrase), end);
    end = start + textOf(phrase).length;
    return start;
  });
}

/** Lays a passage's labels on a parse of its text. A mention is the last phrase that it covers: 先生 in 山田先生. */
export function goldOfPassage({ text, marks }: Passage, parse: Parse): ParsedGold {
  const offsets = offsetsIn(text, parse);
  const placed = marks.map(({ start, end, label }) => {
    const covered = parse.phrases.filter(({ id }) => offsets[id] < end && (offsets[id + 1] ?? Infinity) > start);
    const mention = covered[covered.length - 1];
    return { ...readLabel(label), mention, predicate: covered.find(inflects) ?? mention };
  });

  const phraseTarget = (phrase: ParsedPhrase): Target => ({ kind: "phrase", phrase: phrase.id, text: phrase.lemma });
  const targetOf = (filler: string): Target => {
    const first = placed.find(({ entity }) => entity === filler);
    return first ? phraseTarget(first.mention) : { kind: "exophor", referent: filler };
  };
  const relations = parse.phrases.map((): Relation[] => []);
  const labelled = new Map<PhraseId, readonly Case[]>();
  for (const { entity, exophor, slots, mention, predicate } of placed) {
    for (const same of [entity, exophor]) if (same) relations[mention.id].push({ label: "=", target: targetOf(same) });
    if (slots.size === 0) continue;
    labelled.set(
      predicate.id,
      CASES.filter((name) => slots.get(name) !== "unlabelled"),
    );
    for (const [label, fillers] of slots) {
      if (fillers === "unlabelled") continue;
      relations[predicate.id].push(...fillers.map((filler) => ({ label, target: targetOf(filler) })));
    }
  }
  const document = documentOf(parse, (id) => relations[id]);
  return { document, parse, gold: goldOf(document), chains: chainsOf(document), labelled };
}
