import type { Relation, Target } from "../../document/relation.ts";
import { type Annotate, type DraftSentence, finishDocument, type ReadResult } from "../draft.ts";
import { documentIdOf } from "../ids.ts";
import { draftLattice } from "../lattice.ts";
import type { Line } from "../lines.ts";
import { analysisOf } from "./analysis.ts";
import { draftOldLayout, isOldLayout } from "./old-layout.ts";
import { hasOldTags, oldTagsOf } from "./old-tags.ts";
import { BASE_FORM_REMARK, MEMO_TAG, malformed, parseKnpLine, REL_TAG, remarkIn } from "./syntax.ts";

export const hasRelTags = (drafts: readonly DraftSentence[]) =>
  drafts.some(({ phrases }) => phrases.some(({ tags }) => tags.replace(MEMO_TAG, "").includes("<rel ")));

export const hasPhraseLines = (drafts: readonly DraftSentence[]) =>
  drafts.some(({ phrases }) => phrases.some(({ implied }) => !implied));

/** Reads the lines of one document. KNP's own analysis counts only where there is no gold, so the two never mix. */
export function readKnp(file: string, lines: readonly Line[]): ReadResult {
  const drafts = isOldLayout(lines) ? draftOldLayout(file, lines) : draftLattice(file, lines, parseKnpLine, String);
  const first = drafts[0]?.id ?? file;
  const header = drafts[0]?.header?.text ?? "";
  const id = remarkIn(header, "DOC") ?? documentIdOf(first) ?? first;
  const about = { id, ...(header.includes(BASE_FORM_REMARK) && { convention: "base-form" as const }) };
  const relate = hasRelTags(drafts) ? relTagsOf(drafts) : hasOldTags(drafts) ? oldTagsOf(drafts) : analysisOf(drafts);
  const expectsPhrases = hasPhraseLines(drafts);

  return finishDocument(file, about, drafts, (phrase, sentence, warn) => {
    if (phrase.implied && expectsPhrases) {
      warn(phrase.line, {
        en: "This bunsetsu has no + line, so it is read as one base phrase.",
        ja: "この文節には + 行がないため、1 つの基本句として読みます。",
      });
    }
    if (!phrase.tags.includes("<memo ")) return relate(phrase, sentence, warn);
    const memo = [...phrase.tags.matchAll(MEMO_TAG)][0]?.[1];
    const { relations } = relate({ ...phrase, tags: phrase.tags.replace(MEMO_TAG, "") }, sentence, warn);
    return memo === undefined ? { relations } : { relations, memo };
  });
}

function relTagsOf(drafts: readonly DraftSentence[]): Annotate {
  const byId = new Map(drafts.map((draft) => [draft.id, draft]));
  return ({ tags, line }, sentence, warn) => {
    const targetOf = (text: string, sid: string | undefined, index: string): Target => {
      // Only the missing sid makes an exophor: 著者 can also be a word in the text.
      if (sid === undefined) return text === "なし" ? { kind: "optional" } : { kind: "exophor", referent: text };
      const home = sid === "" ? drafts[sentence] : byId.get(sid);
      const phrase = home?.phrases[Number.parseInt(index, 10)];
      return phrase ? { kind: "phrase", phrase: phrase.id, text } : { kind: "dangling", sentence: sid, index, text };
    };
    const relations = [...tags.matchAll(REL_TAG)].map(([, label, mode, text, sid, index]): Relation => {
      const target = targetOf(text, sid, index);
      return mode === undefined ? { label, target } : { label, mode, target };
    });
    if (relations.length < tags.split("<rel ").length - 1) warn(line, malformed("rel"));
    return { relations };
  };
}
