import { least } from "d3-array";
import type { Relation, Target } from "../../document/relation.ts";
import { parseCabochaLine } from "../cabocha/syntax.ts";
import { type DraftPhrase, type DraftSentence, finishDocument, linkTo, type ReadResult } from "../draft.ts";
import { documentIdOf } from "../ids.ts";
import { draftLattice } from "../lattice.ts";
import type { Line } from "../lines.ts";
import { attributesOf, CASE_KEYS, EXOPHOR_VALUES, valuesOf } from "./attributes.ts";

/** One article of the NAIST Text Corpus, in any of its layouts. `name` is for one whose sentences have no ids. */
export function readNaist(file: string, lines: readonly Line[], name: string): ReadResult {
  const drafts = draftLattice(file, lines, parseCabochaLine, (number) => `${name}-${number}`);
  const argumentsOf = argumentsFrom(drafts, "document");
  const latest = new Map<string, DraftPhrase>();
  const about = { id: documentIdOf(drafts[0]?.id ?? "") ?? name, convention: "base-form" as const };
  return finishDocument(file, about, drafts, (phrase) => {
    const chains = chainKeysOf(phrase.words.map(({ tags }) => tags));
    const antecedents = new Set(chains.flatMap((key) => latest.get(key) ?? []));
    for (const key of chains) latest.set(key, phrase);
    const links = [...antecedents].map((antecedent) => ({ label: "=", target: linkTo(antecedent) }));
    return { relations: [...argumentsOf(phrase), ...links] };
  });
}

export const isMention = (tags: string) => /\b(?:id|eq)="/.test(tags);

/** Mentions corefer if they share an `id` or an `eq`. A bunsetsu stands for its last: 政府, not 日本, in 日本政府が. */
function chainKeysOf(words: readonly string[]): string[] {
  const attributes = attributesOf(words.findLast(isMention) ?? "");
  return [
    ...new Set(attributes.flatMap(({ key, value }) => (key === "id" || key === "eq" ? [`${key} ${value}`] : []))),
  ];
}

/** An argument names every mention of an entity at once, by the `id` that they share within `scope`. */
export function argumentsFrom(drafts: readonly DraftSentence[], scope: "sentence" | "document") {
  const places = new Map(
    drafts.flatMap(({ phrases }, sentence) => phrases.map((phrase, index) => [phrase, { sentence, index }])),
  );
  const placeOf = (phrase: DraftPhrase) => places.get(phrase) ?? { sentence: 0, index: 0 };
  const scoped = (id: string, phrase: DraftPhrase) => (scope === "sentence" ? `${placeOf(phrase).sentence} ${id}` : id);
  const mentions = new Map<string, Set<DraftPhrase>>();
  for (const phrase of places.keys()) {
    for (const id of phrase.words.flatMap(({ tags }) => valuesOf(tags, "id"))) {
      mentions.set(scoped(id, phrase), (mentions.get(scoped(id, phrase)) ?? new Set()).add(phrase));
    }
  }

  /** A direct dependency is best, then the same sentence, an earlier one, a later one, and the predicate's own bunsetsu. */
  function remoteness(predicate: DraftPhrase, mention: DraftPhrase): number {
    const [from, to] = [placeOf(predicate), placeOf(mention)];
    const isLater = Number(mention.id > predicate.id);
    const isLinked = mention.head === from.index || predicate.head === to.index;
    const tier = mention === predicate ? 6 : from.sentence !== to.sentence ? 4 : isLinked ? 0 : 2;
    return (tier + isLater) * places.size + Math.abs(mention.id - predicate.id);
  }

  function targetOf(predicate: DraftPhrase, value: string): Target {
    const referent = EXOPHOR_VALUES.get(value);
    if (referent) return { kind: "exophor", referent };
    const mention = least(mentions.get(scoped(value, predicate)) ?? [], (each) => remoteness(predicate, each));
    return mention ? linkTo(mention) : { kind: "dangling", sentence: "", index: "-1", text: `id ${value}` };
  }

  return (predicate: DraftPhrase): Relation[] =>
    Object.entries(CASE_KEYS).flatMap(([label, key]) => {
      const values = new Set(predicate.words.flatMap(({ tags }) => valuesOf(tags, key)));
      return [...values].map((value) => ({ label, target: targetOf(predicate, value) }));
    });
}
