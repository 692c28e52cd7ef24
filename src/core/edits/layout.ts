import { bisectRight, group } from "d3-array";
import {
  type Doc,
  type Link,
  type Morpheme,
  type Phrase,
  type PhraseId,
  phraseText,
  sentenceStarts,
  sentenceText,
} from "../document/document.ts";
import { type Relation, roleOf } from "../document/relation.ts";
import { type Attachment, type Span, same, type Tag, type Unit, type Word } from "./edit.ts";
import { Refused } from "./refusal.ts";

/** A base phrase or a bunsetsu, and its position. */
export interface Piece {
  readonly unit: Unit;
  /** For a bunsetsu, the id of its first phrase. */
  readonly id: PhraseId;
  readonly head: PhraseId | null;
  readonly link: Link;
  readonly phrases: readonly Phrase[];
  readonly sentence: number;
  /** Where it starts in the text of the document. */
  readonly at: number;
  readonly span: Span;
}

export const endOf = ({ at, span }: Piece) => at + span.text.length;

type Pieces = Record<Unit, Piece[]>;

/**
 * Translates between a document's phrase ids and places in its text. A sentence is laid out when it is first asked
 * about, so that an edit to a novel costs little more than one to a paragraph.
 */
export class Layout {
  private readonly starts: readonly number[];
  private readonly laid = new Map<number, Pieces>();
  private readonly byId = { phrase: new Map<PhraseId, Piece>(), bunsetsu: new Map<PhraseId, Piece>() };
  private whole?: Pieces;
  private named?: ReadonlyMap<string, readonly number[]>;

  constructor(readonly doc: Doc) {
    this.starts = sentenceStarts(doc);
  }

  /** Those of the whole document. */
  get pieces(): Pieces {
    const all = (unit: Unit) => this.doc.sentences.flatMap((_, sentence) => this.piecesIn(sentence)[unit]);
    this.whole ??= { phrase: all("phrase"), bunsetsu: all("bunsetsu") };
    return this.whole;
  }

  piecesIn(sentence: number): Pieces {
    const known = this.laid.get(sentence);
    if (known) return known;
    const { id: sid, phrases, bunsetsu } = this.doc.sentences[sentence];
    const lay = (unit: Unit, parts: readonly Pick<Piece, "id" | "head" | "link" | "phrases">[]) => {
      let start = 0;
      return parts.map(({ id, head, link, phrases }) => {
        const span = { sentence: sid, start, text: phrases.map(phraseText).join("") };
        const piece = { unit, id, head, link, phrases, sentence, at: this.starts[sentence] + start, span };
        this.byId[unit].set(id, piece);
        start += span.text.length;
        return piece;
      });
    };
    const firsts = bunsetsu.map(({ start }) => phrases.findIndex(({ id }) => id === start));
    const grouped = bunsetsu.map((b, i) => ({ ...b, id: b.start, phrases: phrases.slice(firsts[i], firsts[i + 1]) }));
    const single = phrases.map((phrase) => ({ ...phrase, phrases: [phrase] }));
    const pieces = { phrase: lay("phrase", single), bunsetsu: lay("bunsetsu", grouped) };
    this.laid.set(sentence, pieces);
    return pieces;
  }

  get(unit: Unit, id: PhraseId): Piece {
    if (!this.byId[unit].has(id)) {
      const sentence = this.doc.sentences.findIndex(({ phrases }) => phrases.some((phrase) => phrase.id === id));
      if (sentence >= 0) this.piecesIn(sentence);
    }
    const piece = this.byId[unit].get(id);
    if (!piece) throw new RangeError(`Document ${this.doc.id} has no ${unit} ${id}.`);
    return piece;
  }

  /** The piece that holds a character of the document's text. */
  holding(unit: Unit, at: number): Piece {
    const sentence = bisectRight(this.starts, at) - 1;
    const piece = sentence >= 0 && this.piecesIn(sentence)[unit].find((each) => at < endOf(each));
    if (!piece) throw new Refused({ reason: "no such place" });
    return piece;
  }

  /** The piece that has exactly these words at exactly this place. */
  find(unit: Unit, span: Span): Piece {
    const piece = this.piecesNamed(unit, span.sentence).find((each) => same(each.span, span));
    if (!piece) throw new Refused({ reason: "changed since", words: span.text });
    return piece;
  }

  /** Where a span starts in the text of the document. */
  at({ sentence, start }: Span): number {
    const [first] = this.piecesNamed("phrase", sentence);
    if (!first) throw new Refused({ reason: "no such place" });
    return first.at + start;
  }

  /** The pieces of the sentence with this id. */
  piecesNamed(unit: Unit, sid: string): Piece[] {
    const { sentences } = this.doc;
    this.named ??= group(sentences.keys(), (sentence) => sentences[sentence].id);
    return (this.named.get(sid) ?? []).flatMap((sentence) => this.piecesIn(sentence)[unit]);
  }

  /** The phrases that have a relation to this one, in reading order. */
  linkedTo(id: PhraseId): Piece[] {
    const links = ({ relations }: Phrase) => relations.some((relation) => linksTo(relation, id));
    return this.doc.sentences.flatMap(({ phrases }, sentence) =>
      phrases.some(links) ? this.piecesIn(sentence).phrase.filter((piece) => links(piece.phrases[0])) : [],
    );
  }

  /** Whether the text has these words at this place, however it is cut. */
  has({ sentence, start, text }: Span): boolean {
    const found = this.doc.sentences.find(({ id }) => id === sentence);
    return found !== undefined && sentenceText(found).startsWith(text, start);
  }

  /** The last character from `start` to `end` that is in a content word, or `start` if none is. */
  lastContent(start: number, end: number): number {
    let last = start;
    for (const piece of this.piecesIn(Math.max(bisectRight(this.starts, start) - 1, 0)).phrase) {
      let at = piece.at;
      for (const morpheme of piece.phrases[0].morphemes) {
        if (at >= end) return last;
        at += morpheme.surface.length;
        if (at > start && !isFunctionWord(morpheme)) last = Math.min(at, end) - 1;
      }
    }
    return last;
  }

  attachment({ unit, head, link }: Piece): Attachment {
    return { head: head === null ? null : this.get(unit, head).span, link };
  }

  dependents({ unit, id, sentence }: Piece): Piece[] {
    return this.piecesIn(sentence)[unit].filter(({ head }) => head === id);
  }

  tags(relations: readonly Relation[], role: string): Tag[] {
    return relations.flatMap(({ label, mode, target }, index) => {
      if (roleOf(label) !== role) return [];
      const stored = target.kind === "phrase" ? { ...target, phrase: this.get("phrase", target.phrase).span } : target;
      return { index, label, ...(mode !== undefined && { mode }), target: stored };
    });
  }

  relation({ label, mode, target }: Tag): Relation {
    const linked = target.kind === "phrase" ? { ...target, phrase: this.find("phrase", target.phrase).id } : target;
    return { label, ...(mode !== undefined && { mode }), target: linked };
  }
}

export const isFunctionWord = ({ pos }: Morpheme) => /^(助詞|助動詞|判定詞|特殊|記号|補助記号)$/.test(pos);

export const relationsOf = ({ phrases }: Piece) => phrases[0].relations;

export const rolesOf = (relations: readonly Relation[]) => [...new Set(relations.map(({ label }) => roleOf(label)))];

export const linksTo = ({ target }: Relation, id: PhraseId) => target.kind === "phrase" && target.phrase === id;

/** The index of the morpheme that starts at `offset` in a phrase, or -1. The phrase's end gives the last index plus 1. */
export function morphemeAt({ morphemes }: Phrase, offset: number): number {
  let index = 0;
  let start = 0;
  while (start < offset && index < morphemes.length) start += morphemes[index++].surface.length;
  return start === offset ? index : -1;
}

/** Copies field by field, so that a field added to the document model is not stored by accident. */
export function wordOf({ surface, reading, lemma, pos, subpos, conjugationType, conjugationForm }: Morpheme): Word {
  return { surface, reading, lemma, pos, subpos, conjugationType, conjugationForm };
}
