import { type Chains, chainsOf, type Mention } from "../document/chains.ts";
import { argumentType, type Doc, type PhraseId, phrasesOf } from "../document/document.ts";
import { mentionOf } from "../document/gold.ts";
import { ARGUMENT_TYPES, type ArgumentType, isCoreference, type Relation } from "../document/relation.ts";
import type { Action } from "../edits/actions.ts";
import type { Change } from "../edits/changes.ts";
import { type Description, describe } from "../edits/describe.ts";
import { roleOf, type Unit } from "../edits/edit.ts";
import { endOf, Layout, morphemeAt, type Piece, relationsOf, rolesOf } from "../edits/layout.ts";
import type { Pointer } from "../edits/relations.ts";
import type { Subject } from "../edits/transaction.ts";
import { alignWithGold } from "../evaluation/compare.ts";
import { topicOf } from "./corrections.ts";

/** A disagreement between two annotators. `before` is the first one's annotation, and `after` the second's. */
export interface Difference extends Description {
  readonly document: string;
  /** Where it starts in the document's text. */
  readonly at: number;
  readonly subject: Subject;
  /** The actions that change the first annotation into the second. */
  readonly settle: readonly Action[];
  /** The second annotation, by text offsets. Rulings store it, so its spelling must not change. */
  readonly stance: string;
}

/** A role of a phrase that either annotator fills, and the type that each gives it. */
export interface SharedSlot {
  readonly role: string;
  readonly first?: ArgumentType;
  readonly second?: ArgumentType;
  readonly agreed: boolean;
}

/** Compares two annotations of one text: boundaries, heads and every relation, but not morphemes or memos. */
export function differencesOf(document: string, first: Doc, second: Doc) {
  const { inGold: inFirst } = alignWithGold(second, first);
  const [ours, theirs] = [new Layout(first), new Layout(second)];
  const differences: Difference[] = [];
  const report: Report = (change, settle, stance, span = change.span) => {
    const subject = { queue: "differences", span, topic: topicOf(change) } as const;
    differences.push({ ...describe(change), document, at: ours.at(span), subject, settle, stance });
  };
  compareBoundaries(ours, theirs, "phrase", report);
  compareBoundaries(ours, theirs, "bunsetsu", report);
  compareHeads(ours, theirs, inFirst, report);
  const slots = compareRelations(ours, new Layout(withRelationsOf(theirs, first, inFirst)), report);
  return { differences: differences.sort((a, b) => a.at - b.at), slots };
}

type Report = (change: Change, settle: readonly Action[], stance: string, subject?: Change["span"]) => void;
type InFirst = (id: PhraseId) => PhraseId;

function compareBoundaries(ours: Layout, theirs: Layout, unit: Unit, report: Report): void {
  const lone = (own: Layout, other: Layout) =>
    own.pieces[unit].filter(({ at }) => other.holding(unit, at).at !== at).map((piece) => ({ own, piece }));
  for (const { own, piece } of [...lone(ours, theirs), ...lone(theirs, ours)]) {
    const { at } = piece;
    const left = own.holding(unit, at - 1).span;
    const span = { ...left, text: left.text + piece.span.text };
    const [cut, whole] = [[left.text, piece.span.text], [span.text]];
    const holder = ours.holding("phrase", at);
    const freed: Action[] =
      morphemeAt(holder.phrases[0], at - holder.at) < 0 ? [{ kind: "split", unit: "morpheme", at }] : [];
    const [before, after] = own === ours ? [cut, whole] : [whole, cut];
    const settle: Action[] = own === ours ? [{ kind: "merge", unit, at }] : [...freed, { kind: "split", unit, at }];
    report({ kind: "boundary", unit, span, before, after }, settle, own === ours ? "whole" : "cut", piece.span);
  }
}

/** Compares only phrases that end at the same offset. The rest are compared once their boundaries are settled. */
function compareHeads(ours: Layout, theirs: Layout, inFirst: InFirst, report: Report): void {
  for (const piece of ours.pieces.phrase) {
    const twin = theirs.holding("phrase", endOf(piece) - 1);
    const head = twin.head === null ? null : ours.get("phrase", inFirst(twin.head));
    if (endOf(twin) !== endOf(piece)) continue;
    const isSameHead =
      piece.head === null || twin.head === null
        ? piece.head === twin.head
        : meet(ours.get("phrase", piece.head), theirs.get("phrase", twin.head));
    if (isSameHead && piece.link === twin.link) continue;
    const sides = { before: ours.attachment(piece), after: theirs.attachment(twin) };
    const action: Action = { kind: "attach", at: piece.at, head: head === null ? null : head.at, link: twin.link };
    report({ kind: "head", unit: "phrase", span: piece.span, ...sides }, [action], `${head?.at ?? -1}${twin.link}`);
  }
}

const meet = (one: Piece, other: Piece) => one.at < endOf(other) && other.at < endOf(one);

/** The first annotator's phrases with the second's relations. Dangling links are left out. */
function withRelationsOf(theirs: Layout, first: Doc, inFirst: InFirst): Doc {
  const moved = new Map<PhraseId, Relation[]>();
  for (const piece of theirs.pieces.phrase) {
    const relations = relationsOf(piece).flatMap(({ target, ...relation }): Relation[] => {
      if (target.kind === "dangling") return [];
      return [
        { ...relation, target: target.kind === "phrase" ? { ...target, phrase: inFirst(target.phrase) } : target },
      ];
    });
    moved.set(inFirst(piece.id), [...(moved.get(inFirst(piece.id)) ?? []), ...relations]);
  }
  const sentences = first.sentences.map((sentence) => ({
    ...sentence,
    phrases: sentence.phrases.map((phrase) => ({ ...phrase, relations: moved.get(phrase.id) ?? [] })),
  }));
  return { ...first, sentences };
}

function compareRelations(ours: Layout, theirs: Layout, report: Report): SharedSlot[] {
  const chains = [chainsOf(ours.doc), chainsOf(theirs.doc)];
  const placed = phrasesOf(ours.doc);
  return ours.pieces.phrase.flatMap(({ id, at, span }) => {
    const sides = [ours, theirs].map((side) =>
      relationsOf(side.get("phrase", id)).filter(({ target }) => target.kind !== "dangling"),
    );
    return rolesOf(sides.flat()).map((role) => {
      const [one, other] = sides.map((side) => side.filter(({ label }) => roleOf(label) === role));
      const agreed = agree(id, one, other, chains);
      if (!agreed) {
        const change = { span, role, before: ours.tags(one, role), after: ours.tags(other, role) };
        const additions = other.map((relation): Action => {
          return { kind: "add", at, label: relation.label, mode: relation.mode, target: pointerOf(ours, relation) };
        });
        const stance = other.map((each) => `${each.mode ?? ""} ${each.label} ${pointerOf(ours, each)}`).join();
        report({ kind: "relations", ...change }, [{ kind: "clear", at, label: role }, ...additions], stance);
      }
      const [first, second] = [one, other].map((relations, side) => {
        const mentions = relations.flatMap((relation) => mentionOf(relation) ?? []);
        const reach = isCoreference(role) ? mentions : mentions.flatMap((m) => [...(chains[side].get(m) ?? [m])]);
        const types = reach.map((m) => argumentType(placed.get(id), typeof m === "string" ? m : placed.get(m)));
        return ARGUMENT_TYPES.find((type) => types.includes(type));
      });
      return { role, first, second, agreed };
    });
  });
}

function pointerOf(layout: Layout, relation: Relation): Pointer {
  const mention = mentionOf(relation) ?? "なし";
  return typeof mention === "string" ? mention : layout.get("phrase", mention).at;
}

/** The number of 不特定:人１ is each annotator's own, so it is not compared. */
const unnumbered = (mention: Mention) => (typeof mention === "string" ? mention.replace(/[0-9０-９]+$/, "") : mention);

/**
 * Each filler of one must be a filler of the other, or corefer with one in either annotation, under the same label
 * and modes. A coreference link need only be implied by the other annotator's chains.
 */
function agree(owner: PhraseId, one: readonly Relation[], other: readonly Relation[], chains: readonly Chains[]) {
  const corefer = (a: Mention, b: Mention, within: readonly Chains[]) =>
    unnumbered(a) === unnumbered(b) || within.some((each) => each.get(a)?.has(b));
  const covered = (own: readonly Relation[], others: readonly Relation[], theirChains: Chains) =>
    own.every((relation) => {
      const mention = mentionOf(relation) ?? "なし";
      const isLink = isCoreference(relation.label);
      if (relation.label === "=" && corefer(owner, mention, [theirChains])) return true;
      const within = isLink ? [theirChains] : chains;
      return others.some((r) => r.label === relation.label && corefer(mention, mentionOf(r) ?? "なし", within));
    });
  const doubts = (relations: readonly Relation[]) =>
    ["OR", "？"].filter((mode) => relations.slice(1).some((relation) => relation.mode === mode)).join();
  return covered(one, other, chains[1]) && covered(other, one, chains[0]) && doubts(one) === doubts(other);
}
