import { group } from "d3-array";
import type { Doc, PhraseId } from "../document/document.ts";
import type { Action } from "../edits/actions.ts";
import { type Change, morphemeChanges } from "../edits/changes.ts";
import { type Description, describe } from "../edits/describe.ts";
import type { Unit } from "../edits/edit.ts";
import { endOf, Layout, type Piece } from "../edits/layout.ts";
import { wordAt } from "../edits/morphemes.ts";
import { divide, guessReadings } from "../edits/readings.ts";
import type { Subject } from "../edits/transaction.ts";
import { alignWithGold } from "../evaluation/compare.ts";
import { topicOf } from "./corrections.ts";
import { compareRelations } from "./shared-slots.ts";

/** A disagreement between two annotators. `before` is the first one's annotation, and `after` the second's. */
export interface Difference extends Description {
  readonly document: string;
  /** Where it starts in the document's text. */
  readonly at: number;
  readonly subject: Subject;
  /** The actions that change the first annotation into the second. */
  readonly settle: readonly Action[];
  /** The second annotation, by text offsets. Verdicts store it, so its spelling must not change. */
  readonly stance: string;
}

export type Report = (change: Change, settle: readonly Action[], stance: string, subject?: Change["span"]) => void;
export type InFirst = (id: PhraseId) => PhraseId;

/** Compares two annotations of one text, in all that the editor can change. */
export function differencesOf(document: string, first: Doc, second: Doc) {
  const { inGold: inFirst } = alignWithGold(second, first);
  const [ours, theirs] = [new Layout(first), new Layout(second)];
  const differences: Difference[] = [];
  const report: Report = (change, settle, stance, span = change.span) => {
    const subject = { queue: "differences", span, topic: topicOf(change) } as const;
    differences.push({ ...describe(change), document, at: ours.at(span), subject, settle, stance });
  };
  compareMorphemes(ours, theirs, report);
  compareBoundaries(ours, theirs, "phrase", report);
  compareBoundaries(ours, theirs, "bunsetsu", report);
  compareHeads(ours, theirs, inFirst, report);
  compareMemos(ours, theirs, inFirst, report);
  const shared = compareRelations(ours, theirs, inFirst, report);
  return { differences: differences.sort((a, b) => a.at - b.at), ...shared };
}

/** Morphemes that span a boundary of the first annotator's are compared once that is settled. */
function compareMorphemes(ours: Layout, theirs: Layout, report: Report): void {
  for (const change of morphemeChanges(ours.pieces.phrase, theirs.pieces.phrase)) {
    const at = ours.at(change.span);
    if (at + change.span.text.length > endOf(ours.holding("phrase", at))) continue;
    report(change, [{ kind: "reword", at, words: change.after }], describe(change).after);
  }
}

function compareBoundaries(ours: Layout, theirs: Layout, unit: Unit, report: Report): void {
  const lone = (own: Layout, other: Layout) =>
    own.pieces[unit].filter(({ at }) => other.holding(unit, at).at !== at).map((piece) => ({ own, piece }));
  for (const { own, piece } of [...lone(ours, theirs), ...lone(theirs, ours)]) {
    const { at } = piece;
    const left = own.holding(unit, at - 1).span;
    const span = { ...left, text: left.text + piece.span.text };
    const [cut, whole] = [[left.text, piece.span.text], [span.text]];
    const [before, after] = own === ours ? [cut, whole] : [whole, cut];
    const settle: Action[] =
      own === ours
        ? [{ kind: "merge", unit, at }]
        : [...splitOfMorpheme(ours, theirs, at), { kind: "split", unit, at }];
    report({ kind: "boundary", unit, span, before, after }, settle, own === ours ? "whole" : "cut", piece.span);
  }
}

/**
 * Splits the first annotator's morpheme, if the second has a boundary inside it. The second's readings only show where
 * to cut its reading, since their words may reach beyond it: 東京都|庁 against 東京|都庁.
 */
function splitOfMorpheme(ours: Layout, theirs: Layout, at: number): Action[] {
  const { word, offset } = wordAt(ours, at);
  if (offset === 0) return [];
  const halves = [word.surface.slice(0, offset), word.surface.slice(offset)] as const;
  const known = [at - 1, at].map((each) => [wordAt(theirs, each).word.reading]);
  const readings = divide(word.reading || word.surface, ...halves) ?? guessReadings(word.reading, halves, known);
  return [{ kind: "split", unit: "morpheme", at, readings }];
}

/**
 * Compares only pieces that end at the same offset. The rest are compared once their boundaries are settled. A
 * bunsetsu follows its last phrase, so it has no row while that has one.
 */
function compareHeads(ours: Layout, theirs: Layout, inFirst: InFirst, report: Report): void {
  const reported = new Set<number>();
  for (const piece of [...ours.pieces.phrase, ...ours.pieces.bunsetsu]) {
    const { unit, at, span } = piece;
    const twin = theirs.holding(unit, endOf(piece) - 1);
    if (endOf(twin) !== endOf(piece) || reported.has(endOf(piece))) continue;
    const isSameHead =
      piece.head === null || twin.head === null
        ? piece.head === twin.head
        : meet(ours.get(unit, piece.head), theirs.get(unit, twin.head));
    if (isSameHead && piece.link === twin.link) continue;
    const last = twin.head === null ? undefined : theirs.get(unit, twin.head).phrases.at(-1);
    const head = last ? ours.get("phrase", inFirst(last.id)).at : null;
    const sides = { before: ours.attachment(piece), after: theirs.attachment(twin) };
    const action: Action = { kind: "attach", unit, at, head, link: twin.link };
    report({ kind: "head", unit, span, ...sides }, [action], `${head ?? -1}${twin.link}`);
    reported.add(endOf(piece));
  }
}

const meet = (one: Piece, other: Piece) => one.at < endOf(other) && other.at < endOf(one);

function compareMemos(ours: Layout, theirs: Layout, inFirst: InFirst, report: Report): void {
  const memos = group(theirs.pieces.phrase, ({ id }) => inFirst(id));
  for (const { id, at, span, phrases } of ours.pieces.phrase) {
    const text = (memos.get(id) ?? []).flatMap((piece) => piece.phrases[0].memo ?? []).join(" ");
    const sides = { before: phrases[0].memo || null, after: text || null };
    if (sides.before !== sides.after) report({ kind: "memo", span, ...sides }, [{ kind: "memo", at, text }], text);
  }
}
