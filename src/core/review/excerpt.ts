import { group } from "d3-array";
import { type Doc, documentText } from "../document/document.ts";
import { roleOf } from "../document/relation.ts";
import type { Action } from "../edits/actions.ts";
import { describeTags } from "../edits/describe.ts";
import type { Edit, Span } from "../edits/edit.ts";
import { endOf, Layout, type Piece, relationsOf, rolesOf } from "../edits/layout.ts";
import { type Line, lineOf } from "../evaluation/concordance.ts";
import type { Item } from "./queues.ts";

/** A base phrase, and its role in a queue item: the words in question, or the target of either side. */
export interface Mark {
  readonly at: number;
  readonly text: string;
  readonly role?: "subject" | "before" | "after" | "both";
}

/** What a reader needs in order to judge an item. */
export interface Excerpt extends Pick<Item, "before" | "after"> {
  /** Where its words start in the document's text. */
  readonly at: number;
  readonly line: Line;
  /** The whole document, by sentence. */
  readonly passage: readonly (readonly Mark[])[];
  /** What the phrase now has in its other roles. A filler that seems to be missing is often there. */
  readonly frame: readonly { readonly role: string; readonly fillers: string }[];
}

/** `doc` is the item's document as it now stands. */
export function excerptOf(doc: Doc, item: Item): Excerpt {
  const layout = new Layout(doc);
  const start = layout.at(item.span);
  const end = start + item.span.text.length;
  const [before, after] = targetsOf(layout, item).map((side) => side.map((at) => layout.holding("phrase", at)));

  function markOf(piece: Piece): Mark {
    const mark = { at: piece.at, text: piece.span.text };
    if (piece.at < end && start < endOf(piece)) return { ...mark, role: "subject" };
    if (before.includes(piece)) return { ...mark, role: after.includes(piece) ? "both" : "before" };
    return after.includes(piece) ? { ...mark, role: "after" } : mark;
  }
  const [gold, answer] = [before, after].map(([first]) => first && { span: { start: first.at, end: endOf(first) } });
  const relations = relationsOf(layout.holding("phrase", start));
  const others = item.type === "relations" ? rolesOf(relations).filter((role) => role !== item.role) : [];
  return {
    ...sidesOf(layout, item, before, after),
    at: start,
    line: lineOf({ document: { text: documentText(doc) }, span: { start, end }, gold, answer }),
    passage: [...group(layout.pieces.phrase, ({ sentence }) => sentence).values()].map((pieces) => pieces.map(markOf)),
    frame: others.map((role) => ({ role, fillers: describeTags(layout.tags(relations, role)) })),
  };
}

/** Two mentions of one word are told apart by the phrases before them: 良い子供に and 悪い子供に. */
function sidesOf(layout: Layout, { type, before, after }: Item, ...targets: Piece[][]) {
  const [one, other] = targets.map((pieces) => (pieces.length === 1 ? pieces[0] : undefined));
  if (type !== "relations" || !one || !other || one === other) return { before, after };
  // `describe` may have added positions to the names. A side that is more than one name is left unchanged.
  const [name, otherName] = [before, after].map((side) => side.replace(/ \(\S+@\d+\)$/, ""));
  if (name !== otherName || /[ ≒]/.test(name)) return { before, after };
  const inContext = ({ at, span }: Piece) =>
    (span.start > 0 ? layout.holding("phrase", at - 1).span.text : "") + span.text;
  return inContext(one) === inContext(other) ? { before, after } : { before: inContext(one), after: inContext(other) };
}

/** Where each side's fillers or head stand in the document's text. */
function targetsOf(layout: Layout, item: Item): [before: number[], after: number[]] {
  const places = (spans: readonly Span[]) => spans.map((span) => layout.at(span));
  if (item.queue === "changes") return [places(pointedAt(item.edit, "before")), places(pointedAt(item.edit, "after"))];
  const actions = item.queue === "doubts" ? item.doubt.fix : item.difference.settle;
  return [places(standingTargets(layout, item)), actions.flatMap(proposedTarget)];
}

function pointedAt(edit: Edit, side: "before" | "after"): Span[] {
  if (edit.kind === "relations") return edit[side].flatMap(({ target }) => ("phrase" in target ? target.phrase : []));
  return edit.kind === "head" && edit[side].head ? [edit[side].head] : [];
}

function standingTargets(layout: Layout, { span, type, role }: Item): Span[] {
  const piece = layout.holding(type === "bunsetsu head" ? "bunsetsu" : "phrase", layout.at(span));
  if (role !== undefined) {
    return layout
      .tags(relationsOf(piece), roleOf(role))
      .flatMap(({ target }) => ("phrase" in target ? target.phrase : []));
  }
  const { head } = layout.attachment(piece);
  return head && type.endsWith("head") ? [head] : [];
}

function proposedTarget(action: Action): number[] {
  if (action.kind === "copy") return action.fillers.flatMap(({ target }) => (typeof target === "number" ? target : []));
  const target = action.kind === "attach" ? action.head : "target" in action ? action.target : undefined;
  return typeof target === "number" ? [target] : [];
}
