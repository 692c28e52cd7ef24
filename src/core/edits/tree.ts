import type { Link } from "../document/document.ts";
import type { Draft } from "./draft.ts";
import type { Unit } from "./edit.ts";
import { endOf, type Layout, type Piece } from "./layout.ts";
import { Refused } from "./refusal.ts";

/** Where a piece's head starts. */
export const headAt = (layout: Layout, { unit, head }: Piece) => (head === null ? null : layout.get(unit, head).at);

export function attach(draft: Draft, unit: Unit, at: number, head?: number | null, link?: Link): void {
  const { layout } = draft;
  const piece = layout.holding(unit, at);
  if (head !== undefined) checkHead(layout, piece, head === null ? null : layout.holding(unit, head));
  const moved = (each: Piece) => (head === undefined ? headAt(layout, each) : head);
  draft.setHead(unit, at, moved(piece), link);

  const bunsetsu = draft.bunsetsu(at);
  if (unit === "phrase" && endOf(piece) === endOf(bunsetsu)) draft.setHead("bunsetsu", at, moved(bunsetsu), link);
}

/** A head must be a later phrase, which guarantees a tree. Arcs may cross, as they do in the corpora. */
function checkHead(layout: Layout, piece: Piece, head: Piece | null): void {
  const words = piece.span.text;
  if (head === null) {
    const last = layout.piecesIn(piece.sentence)[piece.unit].at(-1);
    if (piece !== last) throw new Refused({ reason: "second root", words });
  } else if (head === piece) throw new Refused({ reason: "head is itself", words });
  else if (head.sentence !== piece.sentence) throw new Refused({ reason: "head in another sentence", words });
  else if (head.at < piece.at) throw new Refused({ reason: "head comes earlier", words });
}
