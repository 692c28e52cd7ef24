import { argumentName } from "../document/names.ts";
import type { Relation, Target } from "../document/relation.ts";
import type { Draft } from "./draft.ts";
import { roleOf } from "./edit.ts";
import { linksTo, relationsOf } from "./layout.ts";
import { Refused } from "./refusal.ts";
import { writable } from "./writable.ts";

/** Any character of a phrase, or else an exophor as it is written (著者, 不特定:人１), or なし. */
export type Pointer = number | string;

/** Omitted fields are unchanged. A null mode removes the mode. */
export interface Amendment {
  readonly label?: string;
  readonly mode?: string | null;
  readonly target?: Pointer;
}

const sharesRole = (label: string) => (relation: Relation) => roleOf(relation.label) === roleOf(label);

/** Reuses the name that existing links give the phrase, so that pointing at it again changes no label. */
function targetOf(draft: Draft, at: number, pointer: Pointer): Target {
  if (pointer === "なし") return { kind: "optional" };
  if (typeof pointer === "string") return { kind: "exophor", referent: writable("exophor", pointer) };
  const { id, phrases, span } = draft.phrase(pointer);
  const known = [draft.phrase(at), ...draft.layout.linkedTo(id)]
    .flatMap(relationsOf)
    .filter((relation) => linksTo(relation, id))
    .find(({ target }) => target.kind === "phrase" && span.text.includes(target.text));
  return known?.target ?? { kind: "phrase", phrase: id, text: argumentName(phrases[0]) };
}

/** Replaces the role's relations, at the position of the first of them. */
export function fillRole(draft: Draft, at: number, label: string, pointer: Pointer): void {
  const relation = { label: writable("label", label), target: targetOf(draft, at, pointer) };
  draft.setRelations(at, (relations) => {
    const first = relations.findIndex(sharesRole(label));
    const others = relations.filter((each) => !sharesRole(label)(each));
    return others.toSpliced(first < 0 ? others.length : first, 0, relation);
  });
}

export function clearRole(draft: Draft, at: number, label: string): void {
  draft.setRelations(at, (relations) => relations.filter((each) => !sharesRole(label)(each)));
}

export function addRelation(draft: Draft, at: number, label: string, pointer: Pointer, mode?: string): void {
  const target = targetOf(draft, at, pointer);
  draft.setRelations(at, (relations) => {
    const last = relations.findLastIndex(sharesRole(label));
    const usual = target.kind === "optional" ? "？" : "AND";
    const joined = last < 0 ? undefined : writable("mode", mode ?? usual);
    const relation = { label: writable("label", label), mode: joined, target };
    return relations.toSpliced(last < 0 ? relations.length : last + 1, 0, relation);
  });
}

function relationAt(draft: Draft, at: number, index: number): Relation {
  const relation = relationsOf(draft.phrase(at))[index];
  if (!relation) throw new Refused({ reason: "no such place" });
  return relation;
}

/** When a role's first relation is removed, the next one inherits its mode, since it has no earlier one to join. */
export function removeRelation(draft: Draft, at: number, index: number): void {
  const removed = relationAt(draft, at, index);
  draft.setRelations(at, (relations) => {
    const [first, heir] = relations.filter(sharesRole(removed.label));
    return relations
      .map((each) => (first === removed && each === heir ? { ...each, mode: removed.mode } : each))
      .toSpliced(index, 1);
  });
}

export function amendRelation(draft: Draft, at: number, index: number, { label, mode, target }: Amendment): void {
  const amended = {
    ...relationAt(draft, at, index),
    ...(label !== undefined && { label: writable("label", label) }),
    ...(mode !== undefined && { mode: mode === null ? undefined : writable("mode", mode) }),
    ...(target !== undefined && { target: targetOf(draft, at, target) }),
  };
  draft.setRelations(at, (relations) => relations.with(index, amended));
}
