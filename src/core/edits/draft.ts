import type { Doc, Link } from "../document/document.ts";
import type { Relation } from "../document/relation.ts";
import { applyEdit } from "./apply.ts";
import { type Edit, same, type Tag, type Unit } from "./edit.ts";
import { Layout, type Piece, relationsOf, rolesOf } from "./layout.ts";

const unplaced = ({ index, ...tag }: Tag) => tag;

/** A document being changed, and the edits so far. Positions are character offsets, which no edit moves. */
export class Draft {
  readonly edits: Edit[] = [];
  layout: Layout;

  constructor(doc: Doc) {
    this.layout = new Layout(doc);
  }

  phrase(at: number): Piece {
    return this.layout.holding("phrase", at);
  }

  bunsetsu(at: number): Piece {
    return this.layout.holding("bunsetsu", at);
  }

  push(edit: Edit): void {
    if (same(edit.before, edit.after)) return;
    this.layout = new Layout(applyEdit(this.layout.doc, edit));
    this.edits.push(edit);
  }

  /** Makes one edit for each role that differs. */
  setRelations(at: number, change: (relations: readonly Relation[]) => readonly Relation[]): void {
    const present = relationsOf(this.phrase(at));
    const wanted = change(present);
    for (const role of rolesOf([...present, ...wanted])) {
      const piece = this.phrase(at);
      const before = this.layout.tags(relationsOf(piece), role);
      const after = this.layout.tags(wanted, role);
      if (!same(before.map(unplaced), after.map(unplaced)))
        this.push({ kind: "relations", span: piece.span, role, before, after });
    }
  }

  setMemo(at: number, after: string | null): void {
    const { span, phrases } = this.phrase(at);
    this.push({ kind: "memo", span, before: phrases[0].memo ?? null, after });
  }

  setHead(unit: Unit, at: number, head: number | null, link?: Link): void {
    const piece = this.layout.holding(unit, at);
    const after = { head: head === null ? null : this.layout.holding(unit, head).span, link: link ?? piece.link };
    this.push({ kind: "head", unit, span: piece.span, before: this.layout.attachment(piece), after });
  }
}
