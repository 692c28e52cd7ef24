import { repeats, sharesRole } from "../document/filler-faults.ts";
import { argumentName } from "../document/names.ts";
import { type Relation, roleOf, type Target, targetText } from "../document/relation.ts";
import type { Draft } from "./draft.ts";
import { same, type Tag } from "./edit.ts";
import { linksTo, relationsOf } from "./layout.ts";
import { Refused } from "./refusal.ts";
import { writable } from "./writable.ts";

/** Any character of a phrase, or else an exophor as it is written (著者, 不特定:人１), or なし. */
export type Pointer = number | string;

/** Omitted fields are unchanged. A null mode removes the mode. */
export interface Amendment {
  readonly nearly?: boolean;
  readonly mode?: string | null;
  readonly target?: Pointer;
}

/** A relation of another annotation. `text` is its name for a phrase. */
export interface Copied {
  readonly label: string;
  readonly mode?: string;
  readonly target: Pointer;
  readonly text: string;
}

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

/** Returns a relation that may stand beside `others`, or throws `Refused`. */
function sound(draft: Draft, at: number, relation: Relation, others: readonly Relation[]): Relation {
  const { id, span } = draft.phrase(at);
  if (linksTo(relation, id)) throw new Refused({ reason: "link to itself", words: span.text });
  if (repeats(relation, others)) throw new Refused({ reason: "already a filler", words: targetText(relation.target) });
  return relation;
}

/** Puts a relation after the others of its role. It needs a mode there: AND unless it has one, or ？ for なし. */
function joined(relations: readonly Relation[], relation: Relation): readonly Relation[] {
  const last = relations.findLastIndex(sharesRole(relation.label));
  if (last < 0) return [...relations, relation];
  const mode = relation.mode ?? (relation.target.kind === "optional" ? "？" : "AND");
  return relations.toSpliced(last + 1, 0, { ...relation, mode });
}

/** Joins each of `more` that is not there yet. */
export const united = (relations: readonly Relation[], more: readonly Relation[]) =>
  more.filter((relation) => !repeats(relation, relations)).reduce(joined, relations);

/** When a role's first relation goes, the next one inherits its mode, since it has no earlier one to join. */
export function without(relations: readonly Relation[], goes: (relation: Relation) => boolean): Relation[] {
  const kept = relations.filter((relation) => !goes(relation));
  return kept.map((relation) => {
    const [first, heir] = [relations, kept].map((some) => some.find(sharesRole(relation.label)));
    return relation === heir && first !== heir ? { ...relation, mode: first?.mode } : relation;
  });
}

/** The new relations take the position of the first of the old. */
function replaceRole(draft: Draft, at: number, role: string, by: readonly Relation[]): void {
  draft.setRelations(at, (relations) => {
    const first = relations.findIndex(sharesRole(role));
    const others = relations.filter((each) => !sharesRole(role)(each));
    return others.toSpliced(first < 0 ? others.length : first, 0, ...by);
  });
}

export function fillRole(draft: Draft, at: number, label: string, pointer: Pointer): void {
  const relation = { label: writable("label", label), target: targetOf(draft, at, pointer) };
  replaceRole(draft, at, label, [sound(draft, at, relation, [])]);
}

export const clearRole = (draft: Draft, at: number, label: string) => replaceRole(draft, at, label, []);

/** Takes another annotator's fillers as they are, with any fault that they have. */
export function copyRole(draft: Draft, at: number, role: string, fillers: readonly Copied[]): void {
  const relations = fillers.map(({ label, mode, target: pointer, text }) => {
    const target = targetOf(draft, at, pointer);
    const isNamed = typeof pointer === "number" && draft.phrase(pointer).span.text.includes(text);
    return { label, mode, target: isNamed ? { ...target, text } : target };
  });
  replaceRole(draft, at, role, relations);
}

export function addRelation(draft: Draft, at: number, label: string, pointer: Pointer, mode?: string): void {
  const target = targetOf(draft, at, pointer);
  draft.setRelations(at, (relations) => {
    const isFirst = !relations.some(sharesRole(label));
    const join = isFirst || mode === undefined ? undefined : writable("mode", mode);
    return joined(relations, sound(draft, at, { label: writable("label", label), mode: join, target }, relations));
  });
}

/** A role that is already filled keeps its fillers, and gains these. */
export function relabelRole(draft: Draft, at: number, role: string, label: string): void {
  const relations = relationsOf(draft.phrase(at));
  writable("label", label);
  const renamed = (each: Relation) => ({ ...each, label: each.label.endsWith("≒") ? `${roleOf(label)}≒` : label });
  const [moved, others] = [relations.filter(sharesRole(role)), without(relations, sharesRole(role))];
  if (others.some(sharesRole(label))) draft.setRelations(at, () => united(others, moved.map(renamed)));
  else draft.setRelations(at, () => relations.map((each) => (moved.includes(each) ? renamed(each) : each)));
}

/** Goes by label and target, since another tab may have changed the phrase after the filler was chosen. */
function relationOf(draft: Draft, at: number, filler: Tag): Relation {
  const piece = draft.phrase(at);
  const alike = draft.layout
    .tags(relationsOf(piece), roleOf(filler.label))
    .filter(({ label, target }) => label === filler.label && same(target, filler.target));
  const found = alike.find(({ index }) => index === filler.index) ?? alike.at(0);
  if (!found) throw new Refused({ reason: "changed since", words: piece.span.text });
  return relationsOf(piece)[found.index];
}

export function removeRelation(draft: Draft, at: number, filler: Tag): void {
  const removed = relationOf(draft, at, filler);
  draft.setRelations(at, (relations) => without(relations, (each) => each === removed));
}

export function amendRelation(draft: Draft, at: number, filler: Tag, { nearly, mode, target }: Amendment): void {
  const old = relationOf(draft, at, filler);
  const amended = {
    ...old,
    ...(nearly !== undefined && { label: roleOf(old.label) + (nearly ? "≒" : "") }),
    ...(mode !== undefined && { mode: mode === null ? undefined : writable("mode", mode) }),
    ...(target !== undefined && { target: targetOf(draft, at, target) }),
  };
  draft.setRelations(at, (relations) => {
    const others = relations.filter((each) => each !== old);
    if (target !== undefined) sound(draft, at, amended, others);
    if (mode === null && relations.find(sharesRole(old.label)) !== old) {
      throw new Refused({ reason: "needs a join", words: targetText(old.target) });
    }
    return relations.map((each) => (each === old ? amended : each));
  });
}
