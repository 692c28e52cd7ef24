import { least } from "d3-array";
import type { Doc, Phrase, Phrases } from "../../document/document.ts";
import { type Relation, type Target, targetText } from "../../document/relation.ts";
import type { Annotate, DraftPhrase, DraftSentence } from "../draft.ts";
import { malformed } from "./syntax.ts";

/**
 * The old layout's gold: word, label, sentences back, phrase number, a score, and the place again by S-ID, as in
 * `<C用;【花子】;ガ;1;0;9.999:doc-1(1文前):0タグ>`. A mode is a tag of its own, somewhere before the link that it joins.
 */
export const OLD_TAG =
  /<C用;【(?<text>(?:(?!<C用;).)*?)】;(?<label>[^;]+);(?<back>-?\d+);(?<index>-?\d+);[-\d.]+:(?<sid>[^(>]*)[^>]*>|<追加モード;(?<joined>[^:>]+):(?<mode>[^>]+)>/g;

const NEW_NAMES = new Map([
  ["一人称", "著者"],
  ["二人称", "読者"],
]);
const OLD_NAMES = new Map([...NEW_NAMES].map(([old, now]) => [now, old]));

export const hasOldTags = (drafts: readonly DraftSentence[]) =>
  drafts.some(({ phrases }) => phrases.some(({ tags }) => tags.includes("<C用;")));

/** Labels that one mode can join: ガ with ガ≒, ノ with ノ？, and every kind of =. */
const familyOf = (label: string) => (label.startsWith("=") ? "=" : label.replace(/？?≒?$/, ""));

const holds = ({ words }: DraftPhrase, text: string) =>
  words
    .map(({ morpheme }) => morpheme.surface)
    .join("")
    .includes(text);

export function oldTagsOf(drafts: readonly DraftSentence[]): Annotate {
  const byId = new Map(drafts.map((draft) => [draft.id, draft]));
  return ({ tags, line }, sentence, warn) => {
    function targetOf({ text, label, back, index, sid }: Record<string, string>): Target {
      if (index === "-1" && sid === "")
        return text === "なし" ? { kind: "optional" } : { kind: "exophor", referent: NEW_NAMES.get(text) ?? text };
      const phrases = (sid === "" ? drafts[sentence - Number(back)] : byId.get(sid))?.phrases ?? [];
      const numbered = phrases[Number(index)];
      if (numbered && holds(numbered, text)) return { kind: "phrase", phrase: numbered.id, text };
      // KNBC's annotators cut phrases anew without renumbering the links, so the word is the better witness.
      const holders = phrases.flatMap((phrase, i) => (holds(phrase, text) ? [i] : []));
      const nearest = least(holders, (i) => Math.abs(i - Number(index)));
      if (nearest !== undefined)
        warn(line, {
          en: `${label} names ${text} as phrase ${index}. It is in phrase ${nearest}, and is read so.`,
          ja: `${label}の「${text}」は基本句 ${index} とありますが、実際にある基本句 ${nearest} として読みます。`,
        });
      const found = nearest === undefined ? numbered : phrases[nearest];
      return found ? { kind: "phrase", phrase: found.id, text } : { kind: "dangling", sentence: sid, index, text };
    }

    const relations: Relation[] = [];
    const memos: string[] = [];
    const modes = new Map<string, string>();
    for (const { groups = {} } of tags.matchAll(OLD_TAG)) {
      if (groups.mode) modes.set(familyOf(groups.joined), groups.mode);
      else if (groups.label === "メモ") memos.push(groups.text);
      else {
        const family = familyOf(groups.label);
        // The tool left a mode on many first links too, which have nothing to join.
        const mode = relations.some(({ label }) => familyOf(label) === family) ? modes.get(family) : undefined;
        if (mode) modes.delete(family);
        relations.push({ label: groups.label, ...(mode && { mode }), target: targetOf(groups) });
      }
    }
    if (relations.length + memos.length < tags.split("<C用;").length - 1) warn(line, malformed("C用"));
    return memos.length > 0 ? { relations, memo: memos.join(" ") } : { relations };
  };
}

/** A phrase's relations and memo, as the old layout has them. */
export function oldTags({ id, relations, memo }: Phrase, doc: Doc, placed: Phrases): string {
  const tag = (text: string, label: string, place: string) => `<C用;【${text}】;${label};${place}>`;
  const placeOf = (target: Target) => {
    if (target.kind === "dangling") return `0;${target.index};9.999:${target.sentence}(同一文):${target.index}タグ`;
    if (target.kind !== "phrase") return "-1;-1;9.999:(文外)";
    const { sentence, index } = placed.get(target.phrase);
    const back = placed.get(id).sentence - sentence;
    return `${back};${index};9.999:${doc.sentences[sentence].id}(${back === 0 ? "同一文" : `${back}文前`}):${index}タグ`;
  };
  const links = relations.map(({ label, mode, target }) => {
    const text = (target.kind === "exophor" && OLD_NAMES.get(target.referent)) || targetText(target);
    return (mode === undefined ? "" : `<追加モード;${label}:${mode}>`) + tag(text, label, placeOf(target));
  });
  return links.join("") + (memo === undefined ? "" : tag(memo, "メモ", "0;0;9.999:(同一文):0タグ"));
}
