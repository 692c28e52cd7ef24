import {
  type Doc,
  type PhraseId,
  type Phrases,
  type PlacedPhrase,
  phrasesOf,
  sentenceText,
} from "../../document/document.ts";
import { type Relation, targetText } from "../../document/relation.ts";
import type { ReadResult } from "../draft.ts";
import { MEMO_TAG, REL_TAG } from "./syntax.ts";

const NAME_TAG = /<NE:[A-Z]+:(.+?)>(?:<NE-OPTIONAL:[^>]*>)?/g;
const DISCOURSE_TAG = /<談話関係:[^>]*>/g;

/** `attribute` is what the dialect calls a phrase's number. */
export function relTags(relations: readonly Relation[], doc: Doc, placed: Phrases, attribute: string): string {
  const address = ({ target }: Relation) => {
    if (target.kind === "dangling") return ` sid="${target.sentence}" ${attribute}="${target.index}"`;
    if (target.kind !== "phrase") return "";
    const { sentence, index } = placed.get(target.phrase);
    return ` sid="${doc.sentences[sentence].id}" ${attribute}="${index}"`;
  };
  const tags = relations.map((relation) => {
    const mode = relation.mode === undefined ? "" : ` mode="${relation.mode}"`;
    return `<rel type="${relation.label}"${mode} target="${targetText(relation.target)}"${address(relation)}/>`;
  });
  return tags.join("");
}

/** A memo ends at the first `"/>`, and cannot span lines. */
export const spellMemo = (memo: string) => memo.replace(/[\r\n\u2028\u2029]+/g, " ").replaceAll('"/>', '" />');

/** Puts new relations and a new memo where `tags` had its old ones, and keeps the rest. */
export function retag(tags: string, relations: string, memo: string | undefined): string {
  // Line ends stand in for the two, since no tag can hold one.
  let marked = tags.replace(MEMO_TAG, "\r").replace(REL_TAG, "\n");
  if (!marked.includes("\n")) marked = `\n${marked}`;
  if (!marked.includes("\r")) marked = marked.replace(/\n(?!.*\n)/s, "\n\r");
  return marked
    .replace("\n", () => relations)
    .replace("\r", () => (memo === undefined ? "" : `<memo text="${spellMemo(memo)}"/>`))
    .replace(/[\r\n]/g, "");
}

/**
 * The source's tags for each phrase of `doc`, whose phrases may have been split or merged since. A name's tag goes to
 * the phrase where the name ends, and a discourse link is renumbered.
 */
export function inheritedTags({ document, drafts }: ReadResult, doc: Doc): Map<PhraseId, string> {
  const [old, now] = [phrasesOf(document), phrasesOf(doc)];
  const byId = new Map(now.all.map((each) => [each.phrase.id, each]));
  const phraseAt = (sentence: number, offset: number) =>
    doc.sentences[sentence]?.phrases.map(({ id }) => now.get(id)).findLast(({ start }) => start <= offset);
  const heirOf = ({ phrase, sentence, start }: PlacedPhrase) => byId.get(phrase.id) ?? phraseAt(sentence, start);
  const renumber = (link: string, sid: string, index: string) => {
    const phrase = document.sentences.find(({ id }) => id === sid)?.phrases[Number(index)];
    return phrase ? `${sid}/${heirOf(old.get(phrase.id))?.index ?? index}/` : link;
  };

  const inherited = new Map<PhraseId, string>();
  const give = (heir: PlacedPhrase | undefined, tags: string) =>
    heir && inherited.set(heir.phrase.id, (inherited.get(heir.phrase.id) ?? "") + tags);
  for (const each of old.all) {
    const heir = heirOf(each);
    const moveName = (tag: string, name: string) => {
      const sentence = document.sentences[each.sentence];
      const { start } = old.get(sentence.phrases[0].id);
      const end = start + sentenceText(sentence).indexOf(name, each.start - start - name.length + 1) + name.length;
      const holder = end > each.start && end <= each.end ? phraseAt(each.sentence, end - 1) : heir;
      if (holder === heir) return tag;
      give(holder, tag);
      return "";
    };
    const { tags } = drafts[each.sentence].phrases[each.index];
    const isRecut = heir && heir.end - heir.start !== each.end - each.start;
    const kept = isRecut ? tags.replace(NAME_TAG, moveName) : tags;
    give(
      heir,
      kept.replace(DISCOURSE_TAG, (tag) => tag.replace(/(?<=[:;])([^/:;]+)\/(\d+)\//g, renumber)),
    );
  }
  return inherited;
}
