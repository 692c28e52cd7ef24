import {
  type Doc,
  type Morpheme,
  type Phrase,
  type PhraseId,
  phrasesOf,
  type Sentence,
} from "../../document/document.ts";
import { argumentName } from "../../document/names.ts";
import type { ReadResult } from "../draft.ts";
import { portableId } from "../ids.ts";
import { type Line, splitLines } from "../lines.ts";
import { lineKey, type Originals, originalsOf, patchLines } from "../patch.ts";
import { withStatus } from "../status.ts";
import { ANALYSIS_TAG } from "./analysis.ts";
import { isOldLayout } from "./old-layout.ts";
import { hasOldTags, OLD_TAG, oldTags } from "./old-tags.ts";
import { hasPhraseLines, hasRelTags, readKnp } from "./read.ts";
import { BASE_FORM_REMARK, spellRemark, UNIT } from "./syntax.ts";
import { inheritedTags, relTags, retag } from "./tags.ts";
import { parseWord, spellKyotoWord, spellWord } from "./word.ts";

/** The habits in which KNP's dialects differ. */
interface Spelling {
  /** A `*` line stands for its bunsetsu's first base phrase. */
  readonly oldLayout: boolean;
  /** `<C用>` for `<rel>`. */
  readonly oldTags: boolean;
  /** `* 0 2D` for `* 2D`. */
  readonly ownNumbers: boolean;
  /** A unit with no tags still ends in a space. */
  readonly padded: boolean;
  readonly sevenFields: boolean;
  /** What follows a new morpheme's fields. */
  readonly semantics: string;
  readonly attribute: "id" | "tag";
}

const CURRENT_LAYOUT = { oldLayout: false, oldTags: false };
const KWDLC: Spelling = {
  ...CURRENT_LAYOUT,
  ownNumbers: false,
  padded: false,
  sevenFields: false,
  semantics: " NIL",
  attribute: "id",
};

/** What a document's lines are made from, besides the document. */
interface Setting {
  readonly spelling: Spelling;
  readonly originals: Originals;
  readonly tags: ReadonlyMap<PhraseId, string>;
  /** False while KNP's own analysis still says what the document does. */
  readonly writesRelations: boolean;
}

/**
 * `source` is the text that the document was read from. Given it, every line that still says the same comes back as
 * it was, and a changed line keeps the source's dialect and whatever the document does not model. The old layout
 * gives way to the current one if it cannot hold the document.
 */
export function writeKnp(doc: Doc, source?: string): string {
  if (source === undefined) {
    const setting = { spelling: KWDLC, originals: originalsOf([]), tags: new Map(), writesRelations: true };
    return [...linesOf(withPortableIds(doc), setting).values(), ""].join("\n");
  }
  const text = patchSource(doc, source);
  if (!isOldLayout(splitLines(source))) return text;
  const readsBack = writeKnp(readKnp(doc.id, splitLines(text)).document) === writeKnp(doc);
  return readsBack ? text : writeCurrentKnp(doc, source);
}

/** A model's answers. Each header names the model, and the document is a draft, so that it cannot pass for gold. */
export const writeAnswers = (doc: Doc, model: string) =>
  withStatus(writeKnp(doc), "draft").replace(/^# S-ID:.*/gm, (header) => header + spellRemark("MODEL", model));

/** As `writeKnp`, but never in the old layout, which today's tools do not read. */
export const writeCurrentKnp = (doc: Doc, source: string) => patchSource(doc, source, CURRENT_LAYOUT);

function patchSource(doc: Doc, source: string, change?: Partial<Spelling>): string {
  const lines = splitLines(source);
  const reading = readKnp(doc.id, lines);
  const { document: old, drafts } = reading;
  const originals = originalsOf(drafts);
  const spelling = spellingOf(reading, source, isOldLayout(lines));
  const hasGold = hasRelTags(drafts) || hasOldTags(drafts);
  const before = linesOf(old, { spelling, originals, tags: inheritedTags(reading, old), writesRelations: hasGold });

  const tags = inheritedTags(reading, doc);
  const isRecut = differ(old, doc, ({ id }) => id);
  // The links of KNP's own analysis take their names from their phrases on reading, so a new name counts too.
  const isRelinked = differ(old, doc, (phrase) => [phrase.relations, argumentName(phrase)]);
  const writesRelations = hasGold || isRecut || isRelinked;
  const isBare = doc.sentences.every(({ phrases }) => phrases.every(({ relations }) => relations.length === 0));
  // KNP's own analysis would point at the wrong phrases, or be read in place of the relations that were removed.
  if (isRecut || (isBare && isRelinked)) for (const [id, text] of tags) tags.set(id, text.replace(ANALYSIS_TAG, ""));
  const after = linesOf(doc, { spelling: { ...spelling, ...change }, originals, tags, writesRelations });

  for (const key of dueLines(reading, doc, originals)) before.delete(key);
  return patchLines(withoutStaleHomographs(lines, originals, after), originals.lines, before, after);
}

function differ(one: Doc, other: Doc, part: (phrase: Phrase) => unknown): boolean {
  const [a, b] = [one, other].map(({ sentences }) => JSON.stringify(sentences.map(({ phrases }) => phrases.map(part))));
  return a !== b;
}

function spellingOf({ drafts }: ReadResult, source: string, oldLayout: boolean): Spelling {
  const first = drafts.find(({ phrases }) => phrases.length > 0);
  if (!first) return KWDLC;
  const unit = first.bunsetsu[0].line.text;
  const sevenFields = !parseWord(first.phrases[0].words[0].line.text);
  return {
    oldLayout,
    oldTags: !hasRelTags(drafts) && (oldLayout || hasOldTags(drafts)),
    ownNumbers: UNIT.exec(unit)?.[2] !== undefined,
    padded: unit.endsWith(" "),
    sevenFields,
    semantics: / \d+ NIL\b/.test(source) ? " NIL" : "",
    attribute: /" tag="\d/.test(source) || (sevenFields && !/" id="\d/.test(source)) ? "tag" : "id",
  };
}

/** The document's lines, by `lineKey`. */
function linesOf(doc: Doc, { spelling, originals, tags, writesRelations }: Setting): Map<string, string> {
  const lines = new Map<string, string>();
  const placed = phrasesOf(doc);
  const unitLine = (mark: string, own: number, head: number | undefined, link: string, rest: string) =>
    `${mark} ${spelling.ownNumbers ? `${own} ` : ""}${head ?? -1}${link}${rest || spelling.padded ? ` ${rest}` : ""}`;
  const tagsOf = (phrase: Phrase) => {
    const kept = tags.get(phrase.id)?.replace(OLD_TAG, "") ?? "";
    const relations = writesRelations ? phrase.relations : [];
    if (spelling.oldTags) return retag(kept, "", undefined) + oldTags({ ...phrase, relations }, doc, placed);
    return retag(kept, relTags(relations, doc, placed, spelling.attribute), phrase.memo);
  };
  const wordLine = (morpheme: Morpheme, key: string) => {
    if (spelling.sevenFields) return spellKyotoWord(morpheme);
    const old = originals.words.get(key);
    const same = old?.morpheme.surface === morpheme.surface ? old : undefined;
    return spellWord(morpheme, same?.line.text) + (same?.tags ?? spelling.semantics);
  };

  doc.sentences.forEach((sentence, s) => {
    const header = originals.lines.get(lineKey("header", s))?.text.replace(BASE_FORM_REMARK, "");
    const remark = doc.convention === "base-form" ? BASE_FORM_REMARK : "";
    lines.set(lineKey("header", s), (header ?? headerOf(doc, s)) + remark);

    const starts = new Map<PhraseId | null, number>(sentence.bunsetsu.map(({ start }, index) => [start, index]));
    let offset = 0;
    sentence.phrases.forEach((phrase, index) => {
      const { id, head, link, morphemes } = phrase;
      const own = starts.get(id);
      if (own !== undefined && !spelling.oldLayout) {
        const key = lineKey("bunsetsu", s, offset);
        const { head, link } = sentence.bunsetsu[own];
        lines.set(key, unitLine("*", own, starts.get(head), link, originals.units.get(key)?.tags ?? ""));
      }
      const mark = own !== undefined && spelling.oldLayout ? "*" : "+";
      lines.set(
        lineKey("phrase", s, offset),
        unitLine(mark, index, head === null ? -1 : placed.get(head).index, link, tagsOf(phrase)),
      );
      for (const morpheme of morphemes) {
        const key = lineKey("word", s, offset);
        lines.set(key, wordLine(morpheme, key));
        offset += morpheme.surface.length;
      }
    });
    lines.set(lineKey("end", s), "EOS");
  });
  return lines;
}

const withPortableIds = (doc: Doc): Doc => ({
  ...doc,
  sentences: doc.sentences.map((sentence) => ({ ...sentence, id: portableId(sentence.id) })),
});

function headerOf(doc: Doc, place: number): string {
  const { id, parenthesis, speaker } = doc.sentences[place];
  const marks = parenthesis
    ? ` 括弧始:${parenthesis.open} 括弧終:${parenthesis.close} 括弧位置:${parenthesis.offset}`
    : doc.sentences[place + 1]?.parenthesis && " 括弧削除";
  const name = place === 0 && portableId(doc.id) !== doc.id ? doc.id : undefined;
  return `# S-ID:${id}${marks ?? ""}${spellRemark("DOC", name)}${spellRemark("SPEAKER", speaker)}`;
}

/**
 * The keys of lines that must be written although they say what they did: a `+` line that the source left out, once
 * its sentence's tree is edited, and a head past the end of its sentence, which a split could bring into range.
 */
function dueLines({ document, drafts }: ReadResult, doc: Doc, { units }: Originals): string[] {
  const treeOf = (sentence?: Sentence) =>
    JSON.stringify([sentence?.bunsetsu, sentence?.phrases.map(({ id, head, link }) => [id, head, link])]);
  const isImplied = ({ phrases, bunsetsu }: Sentence) =>
    phrases.length === bunsetsu.length &&
    phrases.every(
      ({ head, link, relations, memo }, i) =>
        head === bunsetsu[i].head && link === bunsetsu[i].link && relations.length === 0 && memo === undefined,
    );
  // A document with no `+` lines gains all of them or none.
  const hasLines = hasPhraseLines(drafts);
  const gainsLines = !hasLines && !doc.sentences.every(isImplied);
  const placed = phrasesOf(doc);
  return doc.sentences.flatMap((sentence, s) => {
    const isReshaped = treeOf(sentence) !== treeOf(document.sentences[s]);
    if (!gainsLines && !isReshaped) return [];
    return sentence.phrases.flatMap(({ id }) => {
      const offset = placed.get(id).start - placed.get(sentence.phrases[0].id).start;
      const [bunsetsu, phrase] = [lineKey("bunsetsu", s, offset), lineKey("phrase", s, offset)];
      const isLost = (key: string, all: readonly unknown[] = []) => (units.get(key)?.head ?? -1) >= all.length;
      const isPhraseDue = units.has(phrase) ? isLost(phrase, drafts[s].phrases) : hasLines || gainsLines;
      return [...(isLost(bunsetsu, drafts[s]?.bunsetsu) ? [bunsetsu] : []), ...(isPhraseDue ? [phrase] : [])];
    });
  });
}

/** Blanks the `@` lines under a morpheme that has been cut differently. */
function withoutStaleHomographs(
  lines: readonly Line[],
  { words }: Originals,
  after: ReadonlyMap<string, string>,
): Line[] {
  const keys = new Map([...words].map(([key, { line }]) => [line, key]));
  let isStale = false;
  return lines.map((line) => {
    const key = keys.get(line);
    if (key === undefined) return isStale && line.text.startsWith("@ ") ? { ...line, raw: "" } : line;
    isStale = after.get(key)?.split(" ", 1)[0] !== line.text.split(" ", 1)[0];
    return line;
  });
}
