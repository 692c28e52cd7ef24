import type { Doc } from "../document/document.ts";
import { type Edit, type EditOf, overlap, type Span, same, type Tag, type Unit } from "./edit.ts";
import { endOf, Layout, type Piece, relationsOf, rolesOf, wordOf } from "./layout.ts";

/** A difference between two versions of a document. It has the shape of an edit, but cannot be applied. */
export type Change =
  | Exclude<Edit, { kind: "boundary" }>
  | (Omit<EditOf<"boundary">, "before" | "after"> & { before: readonly string[]; after: readonly string[] });

/**
 * The net changes from `original` to `doc`, in reading order. Side effects are left out: links that follow their word
 * when its phrase is split, and a bunsetsu that follows its last phrase.
 */
export function changesOf(original: Doc, doc: Doc): Change[] {
  if (original === doc) return [];
  const [old, now] = [new Layout(original), new Layout(doc)];
  // An edit replaces only its own sentence, so the others need no comparing.
  return doc.sentences.flatMap((sentence, place) =>
    sentence === original.sentences[place] ? [] : changesIn(old, now, place),
  );
}

function changesIn(old: Layout, now: Layout, sentence: number): Change[] {
  const [was, is] = [old.piecesIn(sentence), now.piecesIn(sentence)];
  const heads = headChanges(old, now, is.phrase);
  const endOfChange = ({ span }: Change) => span.start + span.text.length;
  const followed = new Set(heads.map(endOfChange));
  return [
    ...boundaryChanges(was.bunsetsu, is.bunsetsu, "bunsetsu"),
    ...boundaryChanges(was.phrase, is.phrase, "phrase"),
    ...morphemeChanges(was.phrase, is.phrase),
    ...heads,
    ...headChanges(old, now, is.bunsetsu).filter((change) => !followed.has(endOfChange(change))),
    ...stretches(was.phrase, is.phrase).flatMap((stretch) => annotationChanges(old, now, stretch)),
  ].sort((a, b) => a.span.start - b.span.start);
}

interface Stretch<Part> {
  readonly span: Span;
  readonly before: readonly Part[];
  readonly after: readonly Part[];
}

/** Cuts two segmentations of one text at the boundaries that they share. */
function stretches<Part extends { span: Span }>(old: readonly Part[], now: readonly Part[]): Stretch<Part>[] {
  const found: Stretch<Part>[] = [];
  const textOf = (parts: readonly Part[]) => parts.map(({ span }) => span.text).join("");
  for (let i = 0, j = 0; i < old.length; ) {
    const [before, after] = [[old[i++]], [now[j++]]];
    while (textOf(before).length !== textOf(after).length) {
      if (textOf(before).length < textOf(after).length) before.push(old[i++]);
      else after.push(now[j++]);
    }
    found.push({ span: { ...before[0].span, text: textOf(before) }, before, after });
  }
  return found;
}

const isRecut = ({ before, after }: Stretch<unknown>) => before.length > 1 || after.length > 1;

function boundaryChanges(old: readonly Piece[], now: readonly Piece[], unit: Unit): Change[] {
  const texts = (pieces: readonly Piece[]) => pieces.map(({ span }) => span.text);
  return stretches(old, now)
    .filter(isRecut)
    .map(({ span, before, after }) => ({ kind: "boundary", unit, span, before: texts(before), after: texts(after) }));
}

export function morphemeChanges(old: readonly Piece[], now: readonly Piece[]): EditOf<"morphemes">[] {
  const wordsOf = (pieces: readonly Piece[]) =>
    pieces.flatMap(({ phrases, span }) => {
      let end = span.start;
      return phrases[0].morphemes.map((morpheme) => {
        const start = end;
        end += morpheme.surface.length;
        return { word: wordOf(morpheme), span: { ...span, start, text: morpheme.surface } };
      });
    });
  return stretches(wordsOf(old), wordsOf(now)).flatMap(({ span, ...sides }): EditOf<"morphemes">[] => {
    const [before, after] = [sides.before, sides.after].map((side) => side.map(({ word }) => word));
    return same(before, after) ? [] : [{ kind: "morphemes", span, before, after }];
  });
}

/** Pieces are matched by where they end. A piece split off the front of another is expected to depend on the next. */
function headChanges(old: Layout, now: Layout, pieces: readonly Piece[]): Change[] {
  return pieces.flatMap((piece): Change[] => {
    const { unit } = piece;
    const was = old.holding(unit, endOf(piece) - 1);
    const isNew = endOf(was) !== endOf(piece);
    const before = isNew ? { head: now.holding(unit, endOf(piece)).span, link: "D" as const } : old.attachment(was);
    const heir = before.head && now.holding(unit, now.at(before.head) + before.head.text.length - 1).span;
    const after = now.attachment(piece);
    return same({ ...before, head: heir }, after) ? [] : [{ kind: "head", unit, span: piece.span, before, after }];
  });
}

function annotationChanges(old: Layout, now: Layout, stretch: Stretch<Piece>): Change[] {
  const { span } = stretch;
  const [was, is] = [stretch.before, stretch.after].map((side) => side.flatMap(relationsOf));
  const relations = rolesOf([...was, ...is]).flatMap((role): Change[] => {
    const [before, after] = [old.tags(was, role), now.tags(is, role)];
    const isKept = isRecut(stretch)
      ? before.every((a) => after.some((b) => carriesOn(a, b))) &&
        after.every((b) => before.some((a) => carriesOn(a, b)))
      : before.length === after.length && before.every((tag, i) => carriesOn(tag, after[i]));
    return isKept ? [] : [{ kind: "relations", role, span, before, after }];
  });
  const memoOf = (side: readonly Piece[]) => side.flatMap(({ phrases }) => phrases[0].memo ?? []).join(" ") || null;
  const [before, after] = [memoOf(stretch.before), memoOf(stretch.after)];
  return before === after ? relations : [...relations, { kind: "memo", span, before, after }];
}

/** Whether two tags are equivalent, even if the phrase that they point to has been split or merged. */
function carriesOn({ target: was, ...old }: Tag, { target: is, ...now }: Tag): boolean {
  if (old.label !== now.label || old.mode !== now.mode) return false;
  if (was.kind !== "phrase" || is.kind !== "phrase" || same(was.phrase, is.phrase)) return same(was, is);
  return overlap(was.phrase, is.phrase) && was.text.includes(is.text);
}
