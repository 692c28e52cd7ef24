import { type Doc, type Morpheme, type PhraseId, phraseId, phrasesOf } from "../../document/document.ts";
import { ipadicTag } from "../../document/juman.ts";
import type { Relation } from "../../document/relation.ts";
import { katakana } from "../../kana.ts";
import { type Layout, parseToken } from "../cabocha/syntax.ts";
import type { DraftWord, ReadResult } from "../draft.ts";
import { spellKyotoWord } from "../knp/word.ts";
import { splitLines } from "../lines.ts";
import { lineKey, type Originals, originalsOf, patchLines } from "../patch.ts";
import { annotate, isContent, type Token } from "./annotate.ts";
import { readNaist } from "./read.ts";

/** An edited article in the layout of `source`, which it was read from. Only the lines that must change do. */
export function writeNaist(edited: Doc, source: string): string {
  const lines = splitLines(source);
  const reading = readNaist(edited.id, lines, edited.id);
  const originals = originalsOf(reading.drafts);
  const [sample] = originals.words.values();
  const layout = parseToken(sample?.line.text ?? "")?.layout ?? "fields";
  const separator = layout === "fields" ? "/" : " ";
  const before = linesOf(reading.document, tokensOf(reading.document, reading, separator), originals, layout);

  const doc = byBunsetsu(edited).document;
  const tokens = tokensOf(doc, reading, separator);
  const write = () => patchLines(lines, originals.lines, before, linesOf(doc, tokens, originals, layout));
  const carried = readNaist(doc.id, splitLines(write()), doc.id).document;
  const oldArcs = new Set(arcsOf(reading.document).values());
  const arcs = arcsOf(doc);
  annotate(doc, carried, tokens, separator, (id) => !oldArcs.has(arcs.get(id) ?? ""));
  return write();
}

/** The document with one phrase to a bunsetsu, numbered as a reader would number them, and each old phrase's new id. */
export function byBunsetsu(doc: Doc): { document: Doc; ids: ReadonlyMap<PhraseId, PhraseId> } {
  const ids = new Map<PhraseId, PhraseId>();
  let serial = -1;
  for (const { phrases, bunsetsu } of doc.sentences) {
    const starts = new Set(bunsetsu.map(({ start }) => start));
    for (const { id } of phrases) ids.set(id, phraseId(starts.has(id) ? ++serial : serial));
  }
  const renamed = (id: PhraseId) => ids.get(id) ?? id;
  const relink = ({ target, ...relation }: Relation): Relation => ({
    ...relation,
    target: target.kind === "phrase" ? { ...target, phrase: renamed(target.phrase) } : target,
  });
  const sentences = doc.sentences.map((sentence) => {
    const phrases = sentence.bunsetsu.map((bunsetsu) => {
      const id = renamed(bunsetsu.start);
      const parts = sentence.phrases.filter((phrase) => renamed(phrase.id) === id);
      // Where the two trees disagree, that of the base phrases is the one that the analyzer and the screens use.
      const last = parts[parts.length - 1];
      const { head, link } = last.head !== null && renamed(last.head) === id ? bunsetsu : last;
      return {
        id,
        morphemes: parts.flatMap(({ morphemes }) => morphemes),
        head: head === null ? null : renamed(head),
        link,
        relations: parts.flatMap(({ relations }) => relations.map(relink)),
      };
    });
    return { ...sentence, phrases, bunsetsu: phrases.map(({ id, head, link }) => ({ start: id, head, link })) };
  });
  return { document: { ...doc, sentences }, ids };
}

/** Each dependency by where its two phrases end in the text. */
function arcsOf(doc: Doc): Map<PhraseId, string> {
  const placed = phrasesOf(doc);
  return new Map(
    placed.all.map(({ phrase: { id, head }, end }) => [id, `${end} ${head === null ? "" : placed.get(head).end}`]),
  );
}

/** Each morpheme takes the attributes of the source's words that end in it. */
function tokensOf(doc: Doc, { drafts }: ReadResult, separator: string): Map<PhraseId, Token[]> {
  const tokens = new Map<PhraseId, Token[]>();
  doc.sentences.forEach(({ phrases }, s) => {
    const words = drafts[s].phrases.flatMap((phrase) => phrase.words);
    let [next, read, end] = [0, 0, 0];
    const tokenOf = (morpheme: Morpheme) => {
      const tags: string[] = [];
      end += morpheme.surface.length;
      for (; next < words.length && read + words[next].morpheme.surface.length <= end; next++) {
        read += words[next].morpheme.surface.length;
        if (words[next].tags.includes("=")) tags.push(words[next].tags);
      }
      return { morpheme, tags: tags.join(separator) };
    };
    for (const { id, morphemes } of phrases) tokens.set(id, morphemes.map(tokenOf));
  });
  return tokens;
}

function linesOf(doc: Doc, tokens: ReadonlyMap<PhraseId, readonly Token[]>, originals: Originals, layout: Layout) {
  const lines = new Map<string, string>();
  const placed = phrasesOf(doc);
  const [sample] = originals.units.values();
  doc.sentences.forEach(({ phrases }, s) => {
    lines.set(lineKey("header", s), originals.lines.get(lineKey("header", s))?.text ?? "");
    let offset = 0;
    phrases.forEach(({ id, head, link, morphemes }, index) => {
      const key = lineKey("bunsetsu", s, offset);
      const rest = (originals.units.get(key) ?? sample).tags;
      const isRecut = originals.sizes.get(key) !== morphemes.length;
      const tags = isRecut ? rest.replace(/\d+\/\d+/, offsetsOf(morphemes)) : rest;
      lines.set(key, `* ${index} ${head === null ? -1 : placed.get(head).index}${link}${tags}`);
      for (const token of tokens.get(id) ?? []) {
        const key = lineKey("word", s, offset);
        lines.set(key, wordLine(token, originals.words.get(key), layout));
        offset += token.morpheme.surface.length;
      }
    });
    lines.set(lineKey("end", s), "EOS");
  });
  return lines;
}

/** CaboCha's places for a bunsetsu's content word and its last function word. */
function offsetsOf(morphemes: readonly Morpheme[]): string {
  const content = Math.max(morphemes.findLastIndex(isContent), 0);
  return `${content}/${Math.max(
    morphemes.findLastIndex(({ pos }) => pos !== "特殊"),
    content,
  )}`;
}

function wordLine({ morpheme, tags }: Token, old: DraftWord | undefined, layout: Layout): string {
  const attributes = tags || (layout === "features" ? "" : "_");
  if (layout === "fields") return `${spellKyotoWord(morpheme)} ${attributes}`;
  const columns = old?.line.text.split("\t") ?? [];
  const is = (...fields: (keyof Morpheme)[]) => fields.every((field) => old?.morpheme[field] === morpheme[field]);
  const { surface, reading, lemma, pos, subpos, conjugationType: type, conjugationForm: form } = morpheme;
  if (layout === "features") {
    const isSame = is("surface", "reading", "lemma", "pos", "subpos", "conjugationType", "conjugationForm");
    const features = isSame ? columns[1] : [pos, subpos, type ?? "*", form ?? "*", lemma, reading, "*"].join(",");
    return [surface, features, columns[2] || "O", attributes].join("\t");
  }
  const sound = is("surface", "reading") ? columns[1] : katakana(reading);
  const tag = is("pos", "subpos") ? columns[3] : ipadicTag(morpheme).replaceAll(",", "-");
  return [surface, sound, lemma, tag, type ?? "", form ?? "", columns[6] || "O", attributes].join("\t");
}
