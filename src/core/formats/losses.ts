import { chainsOf } from "../document/chains.ts";
import { type Doc, type Morpheme, type PhraseId, phrasesOf } from "../document/document.ts";
import { type Relation, type Target, targetText } from "../document/relation.ts";
import { FORMAT_NAMES, type Format } from "./detect.ts";
import { spellMemo } from "./knp/tags.ts";
import { splitLines } from "./lines.ts";
import { readNaist } from "./naist/read.ts";
import { byBunsetsu } from "./naist/write.ts";

/** Something that saving will not keep, and its phrase if it has one. `message` says so in English. */
export type Loss = { readonly phrase?: PhraseId; readonly message: string } & (
  | { readonly kind: "format"; readonly format: Format }
  | { readonly kind: "encoding"; readonly characters: readonly string[] }
  | { readonly kind: "memo" | "base phrase" | "morpheme" | "layout" }
  | { readonly kind: "relation"; readonly relation: Relation }
);

const LEFT_BEHIND: Partial<Record<Format, string>> = {
  naist: "voice, predicate and anaphor types, named entities, and which word of a bunsetsu was tagged",
  cabocha: "scores, named entities, #! annotations, and the dictionary's own parts of speech",
  conllu: "dependencies between words, their labels, FEATS, MISC, and the dictionary's own parts of speech",
};

/** What writing a file of this format as KNP leaves behind, if anything. */
export function conversionNotice(format: Format): string | undefined {
  const left = LEFT_BEHIND[format];
  return left && `KNP written from a ${FORMAT_NAMES[format]} file leaves out ${left}.`;
}

export function knpLosses(doc: Doc): Loss[] {
  return doc.sentences
    .flatMap(({ phrases }) => phrases)
    .filter(({ memo }) => memo !== undefined && spellMemo(memo) !== memo)
    .map(({ id }) => ({ kind: "memo", phrase: id, message: 'A KNP memo cannot hold a line break or "/>.' }));
}

const fieldsOf = (m: Morpheme) =>
  [m.surface, m.reading, m.lemma, m.pos, m.subpos, m.conjugationType, m.conjugationForm].join("\t");

/** Reads back what was written, so that this cannot fall out of step with the writer. */
export function naistLosses(doc: Doc, text: string): Loss[] {
  const { document: saved } = readNaist(doc.id, splitLines(text), doc.id);
  const [placed, chains, { ids }] = [phrasesOf(saved), chainsOf(saved), byBunsetsu(doc)];
  const savedId = (id: PhraseId) => ids.get(id) ?? id;
  const isSame = (ours: Target, theirs: Target) =>
    ours.kind === "phrase"
      ? theirs.kind === "phrase" && theirs.phrase === savedId(ours.phrase)
      : ours.kind === theirs.kind && targetText(ours) === targetText(theirs);

  return doc.sentences.flatMap(({ phrases }) =>
    phrases.flatMap(({ id, morphemes, relations, memo }, i) => {
      const bunsetsu = placed.get(savedId(id)).phrase;
      const isKept = ({ label, mode = "AND", target }: Relation) =>
        mode === "AND" &&
        (label === "="
          ? target.kind === "phrase" && chains.get(bunsetsu.id)?.has(savedId(target.phrase))
          : bunsetsu.relations.some((each) => each.label === label && isSame(target, each.target)));
      const losses = relations
        .filter((relation) => !isKept(relation))
        .map((relation): Loss => {
          const link = `${relation.label} ${targetText(relation.target)}`;
          const message = `A NAIST file cannot hold ${link} as it is. It has ガ, ヲ, ニ and =, one entity to a case, and three exophors.`;
          return { kind: "relation", phrase: id, relation, message };
        });
      const lose = (kind: "memo" | "base phrase" | "morpheme", message: string) =>
        losses.push({ kind, phrase: id, message });
      if (i > 0 && savedId(phrases[i - 1].id) === bunsetsu.id)
        lose("base phrase", "A NAIST file has bunsetsu, but no base phrases.");
      if (memo !== undefined) lose("memo", "A NAIST file has no memos.");
      const words = bunsetsu.morphemes.map(fieldsOf);
      for (const morpheme of morphemes) {
        if (!words.includes(fieldsOf(morpheme)))
          lose("morpheme", `This layout cannot hold every field of ${morpheme.surface}.`);
      }
      return losses;
    }),
  );
}
