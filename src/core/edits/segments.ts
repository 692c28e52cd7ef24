import { sharesRole } from "../document/filler-faults.ts";
import type { Relation, Target } from "../document/relation.ts";
import type { Draft } from "./draft.ts";
import type { Unit } from "./edit.ts";
import { endOf, isFunctionWord, linksTo, morphemeAt, type Piece, relationsOf } from "./layout.ts";
import { Refused } from "./refusal.ts";
import { united, without } from "./relations.ts";
import { headAt } from "./tree.ts";

type PhraseTarget = Extract<Target, { kind: "phrase" }>;

/** The first half depends on the second. Relations and dependents go with the last content word. */
export function splitPhrase(draft: Draft, at: number): void {
  const whole = draft.phrase(at);
  const [phrase] = whole.phrases;
  if (morphemeAt(phrase, at - whole.at) < 0) throw new Refused({ reason: "inside a morpheme", words: whole.span.text });
  cut(draft, whole, at);
  const [left, right] = [draft.phrase(whole.at), draft.phrase(at)];
  const main = right.phrases[0].morphemes.every(isFunctionWord) ? left : right;
  if (main === left) moveAnnotation(draft, right, left);
  relink(draft, right, (target) => followWord(target, left, right, main));
  draft.setHead("phrase", left.at, at, "D");
}

/** A link goes to the half that has its word. If the cut is inside the word, 株式|会社 is called 会社 from then on. */
function followWord(target: PhraseTarget, left: Piece, right: Piece, main: Piece): PhraseTarget {
  const holder = [main, left, right].find(({ span }) => span.text.includes(target.text));
  if (holder) return { ...target, phrase: holder.id };
  const start = (left.span.text + right.span.text).indexOf(target.text);
  if (start < 0) return { ...target, phrase: main.id };
  const inLeft = left.span.text.length - start;
  return { ...target, phrase: main.id, text: main === left ? target.text.slice(0, inLeft) : target.text.slice(inLeft) };
}

/**
 * The merged phrase has the second one's head, and the relations, memos, dependents and links of both. A link between
 * the two goes, as the ノ of 鎌倉|幕府の does, and a role that had both has the merged phrase once.
 */
export function mergePhrases(draft: Draft, at: number): void {
  const [left, right] = neighbours(draft, "phrase", at);
  if (draft.bunsetsu(at).at === at) mergeBunsetsu(draft, at);
  draft.setHead("phrase", left.at, null, "D");
  for (const { at, id } of [left, ...draft.layout.linkedTo(left.id)]) {
    draft.setRelations(at, (relations) =>
      without(relations, (relation) => {
        if (id === left.id) return linksTo(relation, right.id);
        const hasBoth = relations.filter(sharesRole(relation.label)).some((each) => linksTo(each, right.id));
        return linksTo(relation, left.id) && (id === right.id || hasBoth);
      }),
    );
  }
  relink(draft, left, (target) => ({ ...target, phrase: right.id }));
  moveAnnotation(draft, draft.phrase(left.at), right);
  join(draft, left, right);
}

/** Also splits a base phrase, if the cut is inside one. Each new bunsetsu takes its head from its last phrase. */
export function splitBunsetsu(draft: Draft, at: number): void {
  if (draft.phrase(at).at !== at) splitPhrase(draft, at);
  const whole = draft.bunsetsu(at);
  const dependents = draft.layout.dependents(whole);
  cut(draft, whole, at);
  const lastHead = (end: number) => headAt(draft.layout, draft.phrase(end - 1));
  for (const dependent of dependents) {
    const head = lastHead(endOf(dependent));
    if (head !== null && dependent.at < whole.at && whole.at <= head && head < at) {
      draft.setHead("bunsetsu", dependent.at, head);
    }
  }
  draft.setHead("bunsetsu", whole.at, Math.max(lastHead(at) ?? at, at), draft.phrase(at - 1).link);
}

export function mergeBunsetsu(draft: Draft, at: number): void {
  const [left, right] = neighbours(draft, "bunsetsu", at);
  draft.setHead("bunsetsu", left.at, null, "D");
  for (const dependent of draft.layout.dependents(left)) draft.setHead("bunsetsu", dependent.at, at);
  join(draft, left, right);
}

function neighbours(draft: Draft, unit: Unit, at: number): [Piece, Piece] {
  const right = draft.layout.holding(unit, at);
  const words = right.span.text;
  if (right.at !== at) throw new Refused({ reason: "not a boundary", words });
  if (right.span.start === 0) throw new Refused({ reason: "across sentences", words });
  return [draft.layout.holding(unit, at - 1), right];
}

function cut(draft: Draft, { unit, span, at: start }: Piece, at: number): void {
  const { text } = span;
  if (at === start) throw new Refused({ reason: "already a boundary", words: text });
  draft.push({
    kind: "boundary",
    unit,
    span,
    before: [text],
    after: [text.slice(0, at - start), text.slice(at - start)],
  });
}

function join(draft: Draft, { unit, span }: Piece, right: Piece): void {
  const text = span.text + right.span.text;
  draft.push({ kind: "boundary", unit, span: { ...span, text }, before: [span.text, right.span.text], after: [text] });
}

function relink(draft: Draft, { id }: Piece, follow: (target: PhraseTarget) => PhraseTarget): void {
  const relinked = (relation: Relation) =>
    relation.target.kind === "phrase" && linksTo(relation, id)
      ? { ...relation, target: follow(relation.target) }
      : relation;
  for (const { at } of draft.layout.linkedTo(id)) draft.setRelations(at, (relations) => relations.map(relinked));
}

/** Moves one phrase's relations, memo and dependents to its neighbour. */
function moveAnnotation(draft: Draft, from: Piece, to: Piece): void {
  draft.setRelations(from.at, () => []);
  draft.setRelations(to.at, (own) => (own.length === 0 ? relationsOf(from) : united(own, relationsOf(from))));
  const memos = [...from.phrases, ...to.phrases].flatMap(({ memo }) => memo ?? []);
  draft.setMemo(from.at, null);
  if (memos.length > 0) draft.setMemo(to.at, memos.join(" "));
  for (const dependent of draft.layout.dependents(from)) draft.setHead("phrase", dependent.at, to.at);
}
