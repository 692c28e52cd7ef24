import type { Group } from "../analysis/features/groups.ts";
import type { HistoryKind } from "../analysis/model/recipe.ts";

/** One row of the paper's Table 7. */
export interface Row {
  readonly name: string;
  /** The feature groups that it has beyond the baseline's. */
  readonly adds: readonly Group[];
  /** BL: one tournament over every noun before the predicate. */
  readonly hasOnePool?: boolean;
}

const LETTERS = { A: "chainLength", B: "used", C: "simCoref", D: "simReference", E: "simGeneral" } as const;
const ALL = Object.values(LETTERS);

export const FUTURE_WORK = ["copula", "lightVerb", "sense"] as const;

/** The groups that the baseline lacks. */
export const EXTRAS: readonly Group[] = [...ALL, ...FUTURE_WORK, "style", "sharing"];

export const ROWS: readonly Row[] = [
  { name: "BL", adds: [], hasOnePool: true },
  { name: "SC", adds: [] },
  ...Object.entries(LETTERS).map(([letter, group]) => ({ name: `SC+${letter}`, adds: [group] })),
  { name: "SC+D+E", adds: [LETTERS.D, LETTERS.E] },
  { name: "ALL", adds: ALL },
  ...Object.entries(LETTERS).map(([letter, group]) => ({
    name: `ALL-${letter}`,
    adds: ALL.filter((each) => each !== group),
  })),
  ...FUTURE_WORK.map((group) => ({ name: `ALL+${group}`, adds: [...ALL, group] })),
];

export const rowsUnder = (history: HistoryKind) =>
  history === "gold" ? ROWS : ROWS.filter(({ name }) => ["SC", "SC+B", "SC+D+E", "ALL"].includes(name));

/** The comparisons behind the claims of the paper's section 5, each as a row and what it is measured against. */
const COMPARISONS: readonly (readonly [string, string])[] = [
  ["SC", "BL"],
  ...["SC+A", "SC+B", "SC+C", "SC+D", "SC+E", "SC+D+E", "ALL"].map((name) => [name, "SC"] as const),
  ...["SC+A", "SC+B", "SC+C", "SC+E"].map((name) => ["SC+D", name] as const),
  ...["SC+D", "SC+E"].map((name) => ["SC+D+E", name] as const),
  ...ROWS.filter(({ name }) => /^ALL./.test(name)).map(({ name }) => [name, "ALL"] as const),
];

/** Those that some rows allow. A row that none of them measures is measured against the first. */
export function comparisonsAmong(names: readonly string[]): (readonly [string, string])[] {
  const known = COMPARISONS.filter((pair) => pair.every((name) => names.includes(name)));
  const [first, ...rest] = names;
  const lone = rest.filter((name) => !known.some(([row]) => row === name));
  return [...known, ...lone.map((name) => [name, first] as const)];
}
