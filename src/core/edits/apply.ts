import { max } from "d3-array";
import { type Doc, type Phrase, type PhraseId, phraseId, phraseText, type Sentence } from "../document/document.ts";
import { roleOf } from "../document/relation.ts";
import { type Edit, type EditOf, same, type Tag } from "./edit.ts";
import { Layout, morphemeAt, type Piece, relationsOf, wordOf } from "./layout.ts";
import { Refused } from "./refusal.ts";

/** Throws `Refused` unless the document matches the edit's `before` exactly. */
export function applyEdit(doc: Doc, edit: Edit): Doc {
  const layout = new Layout(doc);
  switch (edit.kind) {
    case "relations":
      return applyRelations(layout, edit);
    case "memo":
      return applyMemo(layout, edit);
    case "head":
      return applyHead(layout, edit);
    case "morphemes":
      return applyMorphemes(layout, edit);
    case "boundary":
      demand(edit.before.length !== edit.after.length, edit);
      demand(edit.before.join("") === edit.span.text && edit.after.join("") === edit.span.text, edit);
      return edit.after.length === 2 ? cut(layout, edit) : join(layout, edit);
  }
}

export const applyEdits = (doc: Doc, edits: readonly Edit[]) => edits.reduce(applyEdit, doc);

function demand(condition: boolean, { span }: Edit): void {
  if (!condition) throw new Refused({ reason: "changed since", words: span.text });
}

function withSentence({ doc }: Layout, piece: Piece, change: (sentence: Sentence) => Partial<Sentence>): Doc {
  const sentence = doc.sentences[piece.sentence];
  return { ...doc, sentences: doc.sentences.with(piece.sentence, { ...sentence, ...change(sentence) }) };
}

const withPhrase = (layout: Layout, piece: Piece, phrase: Phrase) =>
  withSentence(layout, piece, ({ phrases }) => ({ phrases: phrases.map((p) => (p.id === piece.id ? phrase : p)) }));

/** What tags are compared by. The index shifts with other roles, and some readers invent a phrase's name. */
const gist = ({ label, mode, target }: Tag) => [label, mode, target.kind === "phrase" ? target.phrase : target];

function applyRelations(layout: Layout, edit: EditOf<"relations">): Doc {
  const piece = layout.find("phrase", edit.span);
  demand(same(layout.tags(relationsOf(piece), edit.role).map(gist), edit.before.map(gist)), edit);
  const relations = relationsOf(piece).filter(({ label }) => roleOf(label) !== edit.role);
  for (const tag of edit.after) relations.splice(tag.index, 0, layout.relation(tag));
  return withPhrase(layout, piece, { ...piece.phrases[0], relations });
}

function applyMemo(layout: Layout, edit: EditOf<"memo">): Doc {
  const piece = layout.find("phrase", edit.span);
  const { memo = null, ...phrase } = piece.phrases[0];
  demand(memo === edit.before, edit);
  return withPhrase(layout, piece, edit.after === null ? phrase : { ...phrase, memo: edit.after });
}

function applyHead(layout: Layout, edit: EditOf<"head">): Doc {
  const piece = layout.find(edit.unit, edit.span);
  demand(same(layout.attachment(piece), edit.before), edit);
  const head = edit.after.head && layout.find(edit.unit, edit.after.head);
  demand(head === null || head.sentence === piece.sentence, edit);
  const attachment = { head: head === null ? null : head.id, link: edit.after.link };
  if (edit.unit === "phrase") return withPhrase(layout, piece, { ...piece.phrases[0], ...attachment });
  return withSentence(layout, piece, ({ bunsetsu }) => ({
    bunsetsu: bunsetsu.map((each) => (each.start === piece.id ? { ...each, ...attachment } : each)),
  }));
}

function applyMorphemes(layout: Layout, edit: EditOf<"morphemes">): Doc {
  const at = layout.at(edit.span);
  const piece = layout.holding("phrase", at);
  const [phrase] = piece.phrases;
  const first = morphemeAt(phrase, at - piece.at);
  const present = phrase.morphemes.slice(first, first + edit.before.length);
  demand(first >= 0 && same(present.map(wordOf), edit.before), edit);
  demand(phraseText({ morphemes: present }) === phraseText({ morphemes: edit.after }), edit);
  const morphemes = phrase.morphemes.toSpliced(first, present.length, ...edit.after);
  return withPhrase(layout, piece, { ...phrase, morphemes });
}

const BARE = { head: null, link: "D" } as const;

/** The sentence's bunsetsu, after moving the start of one from `from` to `to`. */
const restart = ({ bunsetsu }: Sentence, from: PhraseId, to: PhraseId) =>
  bunsetsu.map((each) => ({
    ...each,
    start: each.start === from ? to : each.start,
    head: each.head === from ? to : each.head,
  }));

function cut(layout: Layout, edit: EditOf<"boundary">): Doc {
  const whole = layout.find(edit.unit, edit.span);
  const offset = edit.after[0].length;
  demand(offset > 0 && offset < edit.span.text.length, edit);
  if (edit.unit === "bunsetsu") {
    const second = layout.holding("phrase", whole.at + offset);
    demand(second.at === whole.at + offset, edit);
    return withSentence(layout, whole, (sentence) => ({
      bunsetsu: restart(sentence, whole.id, second.id).flatMap((each) =>
        each.start === second.id ? [{ start: whole.id, ...BARE }, each] : each,
      ),
    }));
  }
  const [phrase] = whole.phrases;
  const index = morphemeAt(phrase, offset);
  demand(index > 0, edit);
  const id = phraseId((max(layout.doc.sentences, ({ phrases }) => max(phrases, ({ id }) => id)) ?? 0) + 1);
  const halves = [
    { id, morphemes: phrase.morphemes.slice(0, index), ...BARE, relations: [] },
    { ...phrase, morphemes: phrase.morphemes.slice(index) },
  ];
  return withSentence(layout, whole, (sentence) => ({
    phrases: sentence.phrases.flatMap((each) => (each === phrase ? halves : each)),
    bunsetsu: restart(sentence, whole.id, id),
  }));
}

function join(layout: Layout, edit: EditOf<"boundary">): Doc {
  const { unit, span, before } = edit;
  const first = layout.find(unit, { ...span, text: before[0] });
  const second = layout.find(unit, { ...span, start: span.start + before[0].length, text: before[1] ?? "" });
  demand(first.head === null && layout.dependents(first).length === 0, edit);
  if (unit === "bunsetsu") {
    return withSentence(layout, first, (sentence) => {
      const bunsetsu = sentence.bunsetsu.filter(({ start }) => start !== first.id);
      return { bunsetsu: restart({ ...sentence, bunsetsu }, second.id, first.id) };
    });
  }
  const [left, right] = [...first.phrases, ...second.phrases];
  demand(left.relations.length === 0 && left.memo === undefined, edit);
  demand(layout.linkedTo(left.id).length === 0, edit);
  demand(!layout.piecesIn(first.sentence).bunsetsu.some(({ id }) => id === right.id), edit);
  const whole = { ...right, morphemes: [...left.morphemes, ...right.morphemes] };
  return withSentence(layout, first, (sentence) => ({
    phrases: sentence.phrases.flatMap((each) => (each === left ? [] : each === right ? whole : each)),
    bunsetsu: restart(sentence, left.id, right.id),
  }));
}
