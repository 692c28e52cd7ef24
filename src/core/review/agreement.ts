import { group, rollup, sum } from "d3-array";
import { ARGUMENT_TYPES, CASES, isArgument } from "../document/relation.ts";
import { type Counts, f1 } from "../evaluation/scores.ts";
import type { Provenance, Table } from "../tables/table.ts";
import type { Rating, Shared, SharedSlot } from "./shared-slots.ts";

export const AGREEMENT_TYPES = [...ARGUMENT_TYPES, "all"] as const;
export type AgreementType = (typeof AGREEMENT_TYPES)[number];

/** `gold` counts the slots that the first annotator fills, `predicted` the second's, and `correct` those agreed on. */
export interface AgreementCell extends Counts {
  /** How many slots κ is measured on, empty ones included. Null where κ is not measured. */
  readonly units: number | null;
  /** Null also if chance alone would give full agreement. */
  readonly kappa: number | null;
}

/** By role, then by type. The role `all` is every label, and `cases` is ガ, ヲ, ニ and ガ２. */
export type Agreement = ReadonlyMap<string, ReadonlyMap<AgreementType, AgreementCell>>;

export interface Compared extends Shared {
  readonly document: string;
}

/** A case is a slot of each predicate. Any phrase could have a link such as ノ or =. */
const holdersOf = ({ phrases, predicates }: Shared, role: string) => (isArgument(role) ? predicates : phrases);

/** An exophor is one category everywhere, and a phrase only in its own document. */
const categoryOf = (document: string, { fillers }: Rating) => fillers.replaceAll("@", () => `${document}@`);

type Slot = SharedSlot & { readonly document: string };

/**
 * Cohen (1960): κ = (observed − chance) ÷ (1 − chance), where chance is the sum, over the categories, of the product of
 * the two annotators' own shares. In a type's cell, a filler of another type is in the category of an empty slot.
 */
function cellOf(slots: readonly Slot[], type: AgreementType, units: number | null): AgreementCell {
  const pairs = slots.map(({ document, first, second }) =>
    [first, second].map((rating) =>
      rating && (type === "all" || rating.type === type) ? categoryOf(document, rating) : undefined,
    ),
  );
  const [firsts, seconds] = [0, 1].map((side) => pairs.flatMap((pair) => pair[side] ?? []));
  const correct = sum(pairs, ([first, second]) => Number(first !== undefined && first === second));
  const counts = { gold: firsts.length, predicted: seconds.length, correct, units };
  if (!units) return { ...counts, kappa: null };

  const observed = 1 - pairs.filter(([first, second]) => first !== second).length / units;
  const shares = rollup(seconds, ({ length }) => length, String);
  const bothEmpty = (units - firsts.length) * (units - seconds.length);
  const chance = (bothEmpty + sum(firsts, (category) => shares.get(category))) / units ** 2;
  return { ...counts, kappa: chance < 1 ? (observed - chance) / (1 - chance) : null };
}

/** The cases come first, and the other labels by frequency. */
function slotsByRole(compared: readonly Compared[]): [string, Slot[]][] {
  const slots = compared.flatMap(({ document, slots }) => slots.map((slot) => ({ ...slot, document })));
  const rank = (role: string) => [...CASES, role].indexOf(role);
  return [...group(slots, ({ role }) => role)].sort(
    ([a, some], [b, more]) => rank(a) - rank(b) || more.length - some.length,
  );
}

/** `all` has no κ, since every rare label would add an empty slot to each predicate. */
export function agreementOf(compared: readonly Compared[]): Agreement {
  const roles = slotsByRole(compared);
  const cases = roles.filter(([role]) => CASES.some((name) => name === role));
  const unitsOf = (role: string) => sum(compared, (shared) => holdersOf(shared, role).length);
  const rows: (readonly [string, Slot[], number | null])[] = [
    ["all", roles.flatMap(([, slots]) => slots), null],
    ["cases", cases.flatMap(([, slots]) => slots), sum(CASES, unitsOf)],
    ...roles.map(([role, slots]) => [role, slots, unitsOf(role)] as const),
  ];
  const measured = rows.map(([role, slots, units]) => {
    const cells = AGREEMENT_TYPES.map((type) => [type, cellOf(slots, type, units)] as const);
    return [role, new Map(cells.filter(([, { gold, predicted }]) => gold + predicted > 0))] as const;
  });
  return new Map(measured.filter(([, cells]) => cells.size > 0));
}

const METHOD = {
  unit: "a case of a phrase that either annotator gives an argument; for ノ, =, 修飾 and トイウ, any base phrase",
  category: "the slot's fillers, or none",
  chance: "each annotator's own distribution of categories (Cohen)",
};

export const agreementTable = (agreement: Agreement, provenance: Provenance): Table => ({
  title: "Agreement between two annotators",
  provenance: { ...provenance, ...METHOD },
  columns: [
    ...["label", "type", "units", "first", "second", "agreed"].map((name) => ({ name })),
    { name: "F1", digits: 1 },
    { name: "kappa", digits: 3 },
  ],
  rows: [...agreement].flatMap(([role, cells]) =>
    [...cells].map(([type, cell]) => [
      role,
      type,
      cell.units,
      cell.gold,
      cell.predicted,
      cell.correct,
      f1(cell),
      cell.kappa,
    ]),
  ),
});

/** Every unit and its two categories, from which any other coefficient can be worked out. */
export function unitTable(compared: readonly Compared[]): Table {
  const roles = new Set([...CASES, ...slotsByRole(compared).map(([role]) => role)]);
  const rows = compared.flatMap((shared) => {
    const { document } = shared;
    const slots = new Map(shared.slots.map((slot) => [`${slot.at} ${slot.role}`, slot]));
    const cells = (rating?: Rating) => (rating ? [categoryOf(document, rating), rating.type] : ["none", "none"]);
    return [...roles].flatMap((role) =>
      holdersOf(shared, role).map((at) => {
        const slot = slots.get(`${at} ${role}`);
        return [document, at, role, ...cells(slot?.first), ...cells(slot?.second)];
      }),
    );
  });
  const names = ["document", "offset", "label", "first", "first_type", "second", "second_type"];
  return { title: "Units of agreement", provenance: {}, columns: names.map((name) => ({ name })), rows };
}
