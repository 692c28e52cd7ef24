import { type Chains, chainsOf, type Mention } from "../document/chains.ts";
import { argumentType, type PhraseId, phrasesOf, withRelations } from "../document/document.ts";
import { sharesRole } from "../document/filler-faults.ts";
import { mentionOf } from "../document/gold.ts";
import {
  ARGUMENT_TYPES,
  type ArgumentType,
  isArgument,
  isCoreference,
  type Relation,
  targetText,
} from "../document/relation.ts";
import { type Layout, relationsOf, rolesOf } from "../edits/layout.ts";
import type { Pointer } from "../edits/relations.ts";
import type { InFirst, Report } from "./differences.ts";
import { namesInFirst, recurring, unnumbered } from "./exophor-numbers.ts";

/** What one annotator puts in a slot. Two who agree have the same rating. */
export interface Rating {
  /** With their modes and ≒. A phrase is `@` and its offset. */
  readonly fillers: string;
  readonly type: ArgumentType;
}

/** A role that either annotator fills, of the first annotator's phrase that starts at `at`. */
export interface SharedSlot {
  readonly at: number;
  readonly role: string;
  readonly first?: Rating;
  readonly second?: Rating;
}

/** What agreement is measured on in one document. */
export interface Shared {
  readonly slots: readonly SharedSlot[];
  /** Where each of the first annotator's base phrases starts. */
  readonly phrases: readonly number[];
  /** Those to which either annotator gives an argument. */
  readonly predicates: readonly number[];
}

/** The second's relations by the first's phrases, less dangling links and those between parts of one such phrase. */
function movedRelations(theirs: Layout, inFirst: InFirst): (id: PhraseId) => readonly Relation[] {
  const moved = new Map<PhraseId, Relation[]>();
  for (const piece of theirs.pieces.phrase) {
    const home = inFirst(piece.id);
    const relations = relationsOf(piece).flatMap(({ target, ...relation }): Relation[] => {
      if (target.kind !== "phrase") return target.kind === "dangling" ? [] : [{ ...relation, target }];
      const phrase = inFirst(target.phrase);
      return phrase === home && target.phrase !== piece.id ? [] : [{ ...relation, target: { ...target, phrase } }];
    });
    moved.set(home, [...(moved.get(home) ?? []), ...relations]);
  }
  return (id) => moved.get(id) ?? [];
}

/** Reports the roles that differ. One that differs only in its exophors' numbers is reported, but rated as agreed. */
export function compareRelations(ours: Layout, theirs: Layout, inFirst: InFirst, report: Report): Shared {
  const asWritten = movedRelations(theirs, inFirst);
  const names = namesInFirst(ours.doc, withRelations(ours.doc, asWritten));
  const renamed = (id: PhraseId) =>
    asWritten(id).map(({ target, ...relation }) => ({
      ...relation,
      target: "referent" in target ? { ...target, referent: names.get(target.referent) ?? target.referent } : target,
    }));
  const docs = [ours.doc, withRelations(ours.doc, renamed)];
  const chains = docs.map((doc) => chainsOf(doc));
  const numbered = new Set(docs.flatMap((doc) => [...recurring(doc)]));
  const loosely: Naming = (mention) => (typeof mention === "string" ? unnumbered(mention) : mention);
  const strictly: Naming = (mention) => (numbered.has(String(mention)) ? mention : loosely(mention));
  const placed = phrasesOf(ours.doc);

  const pointerOf = (relation: Relation): Pointer => {
    const mention = mentionOf(relation) ?? "なし";
    return typeof mention === "string" ? mention : ours.get("phrase", mention).at;
  };
  function ratingOf(id: PhraseId, relations: readonly Relation[], own: Chains): Rating | undefined {
    const reach = relations.flatMap((relation) => {
      const mention = mentionOf(relation);
      if (mention === undefined) return [];
      return isCoreference(relation.label) ? [mention] : [...(own.get(mention) ?? [mention])];
    });
    const types = reach.map((m) => argumentType(placed.get(id), typeof m === "string" ? m : placed.get(m)));
    const type = ARGUMENT_TYPES.find((each) => types.includes(each));
    const fillers = relations.map((relation, i) => {
      const pointer = pointerOf(relation);
      const name = typeof pointer === "string" ? unnumbered(pointer) : `@${pointer}`;
      return `${i > 0 ? `${relation.mode ?? "AND"} ` : ""}${relation.label.endsWith("≒") ? "≒" : ""}${name}`;
    });
    return type && { fillers: fillers.join(" "), type };
  }

  const slots = ours.pieces.phrase.flatMap((piece) => {
    const { id, at, span } = piece;
    const sides = [relationsOf(piece).filter(({ target }) => target.kind !== "dangling"), renamed(id)];
    return rolesOf(sides.flat()).map((role): SharedSlot => {
      const [one, other] = sides.map((side) => side.filter(sharesRole(role)));
      if (!agree(id, one, other, chains, strictly) || !joinAlike(one, other)) {
        const change = { span, role, before: ours.tags(one, role), after: ours.tags(other, role) };
        const fillers = other.map((each) => ({ ...each, target: pointerOf(each), text: targetText(each.target) }));
        const written = asWritten(id).filter(sharesRole(role));
        const stance = written.map((each) => `${each.mode ?? ""} ${each.label} ${pointerOf(each)}`).join();
        report({ kind: "relations", ...change }, [{ kind: "copy", at, role, fillers }], stance);
      }
      const [first, second] = [ratingOf(id, one, chains[0]), ratingOf(id, other, chains[1])];
      const agreed = agree(id, one, other, chains, loosely);
      return agreed ? { at, role, first: first ?? second, second: first ?? second } : { at, role, first, second };
    });
  });
  const predicates = new Set(slots.filter(({ role }) => isArgument(role)).map(({ at }) => at));
  return { slots, phrases: ours.pieces.phrase.map(({ at }) => at), predicates: [...predicates] };
}

/** What a mention is compared by. */
type Naming = (mention: Mention) => Mention;

const modesOf = (relations: readonly Relation[]) => relations.map(({ mode = "AND" }) => mode);

/** It matters where OR or ？ stands: A AND B OR C, or a ？ on the only coreferent. */
const joinAlike = (one: readonly Relation[], other: readonly Relation[]) =>
  modesOf([...one, ...other]).every((mode) => mode === "AND") || modesOf(one).join() === modesOf(other).join();

/**
 * Each filler of one must be a filler of the other, or corefer with one in either annotation, under the same label
 * and modes. A coreference link need only be implied by the other annotator's chains.
 */
function agree(
  owner: PhraseId,
  one: readonly Relation[],
  other: readonly Relation[],
  chains: readonly Chains[],
  nameOf: Naming,
): boolean {
  const corefer = (a: Mention, b: Mention, within: readonly Chains[]) =>
    nameOf(a) === nameOf(b) || within.some((each) => each.get(a)?.has(b));
  const covered = (own: readonly Relation[], others: readonly Relation[], theirChains: Chains) =>
    own.every((relation) => {
      const mention = mentionOf(relation) ?? "なし";
      const isLink = isCoreference(relation.label);
      if (relation.label === "=" && corefer(owner, mention, [theirChains])) return true;
      const within = isLink ? [theirChains] : chains;
      return others.some((r) => r.label === relation.label && corefer(mention, mentionOf(r) ?? "なし", within));
    });
  const doubts = (relations: readonly Relation[]) =>
    ["OR", "？"].filter((m) => modesOf(relations).includes(m, 1)).join();
  return covered(one, other, chains[1]) && covered(other, one, chains[0]) && doubts(one) === doubts(other);
}
