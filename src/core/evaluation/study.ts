import { greatest, group } from "d3-array";
import { ARGUMENT_TYPES, CASES, isCase, SCORED_RELATIONS } from "../document/relation.ts";
import { seeded } from "../learning/random.ts";
import { bootstrap, type Interval, pairedBootstrap } from "./bootstrap.ts";
import { confusionOf, type Loss, lossesOf, type Slice, slicesBy, worstSlices } from "./breakdown.ts";
import { isError } from "./compare.ts";
import { type Filter, select, without } from "./filter.ts";
import { type Finding, isCounted } from "./findings.ts";
import {
  addCounts,
  type Cell,
  COLUMNS,
  type Column,
  type Counts,
  chargesOf,
  countsOf,
  type Judged,
  MEASURES,
  type Measure,
  noCounts,
} from "./scores.ts";

/** The ways to break errors down: by stage, by phenomenon, by whatever is unusually bad, or by the user's tags. */
export const BREAKDOWNS = ["stages", "phenomena", "slices", "tags"] as const;
export type Breakdown = (typeof BREAKDOWNS)[number];

const MOST_SLICES = 10;

const OUTCOME = ["outcome", "cause", "change", "sample", "seed", "tag", "tagged"] as const;

/** Each table applies the filter, except for the facets that the table itself shows or that would leave it empty. */
export const filtersOf = (filter: Filter) =>
  ({
    scores: { kind: filter.kind },
    confusion: without(filter, "type", "gold", "answer", ...OUTCOME),
    stages: without(filter, ...OUTCOME),
    slices: without(filter, ...OUTCOME),
    phenomena: without(filter, "phenomenon", ...OUTCOME),
    tags: without(filter, "tag", "tagged"),
  }) satisfies Record<Breakdown | "scores" | "confusion", Filter>;

export type ScoreTable = Readonly<Record<Cell["row"], Readonly<Record<Column, Counts>>>>;

/** The cell of the score table that a filter lies in. */
export const cellOf = (filter: Filter): Cell => ({
  row: SCORED_RELATIONS.find((name) => name === filter.case) ?? "all",
  column: COLUMNS.find((column) => column === (filter.type ?? filter.gold)) ?? "all",
});

const othersOf = (findings: readonly Finding[]) => findings.flatMap(({ other }) => other ?? []);
const errorsAmong = (findings: readonly Finding[]) => findings.filter(({ outcome }) => isError(outcome));

const recordOf = <Key extends string, Value>(keys: readonly Key[], valueAt: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueAt(key)])) as Record<Key, Value>;

/** Queries over a run's findings for a corpus, or over two runs' findings side by side. */
export class Study {
  /** Those of the cases. Bridging and coreference are selected only by name. */
  private readonly findings: readonly Finding[];
  private readonly byCase: ReadonlyMap<string, readonly Finding[]>;
  private readonly summaries = new Map<string | undefined, ReturnType<Study["summarise"]>>();
  private readonly hasConfidence: boolean;
  readonly hasSpeakers: boolean;

  constructor(
    private readonly documents: readonly (readonly Finding[])[],
    private readonly paired: boolean,
  ) {
    const counted = documents.flat().filter(isCounted);
    this.findings = counted.filter((finding) => isCase(finding.case));
    this.byCase = group(counted, (finding) => finding.case);
    this.hasConfidence = counted.some(({ confidence }) => confidence !== undefined);
    this.hasSpeakers = counted.some(({ slot }) => slot?.speaker !== undefined);
  }

  select(filter: Filter): readonly Finding[] {
    const scope = filter.case === undefined ? this.findings : (this.byCase.get(filter.case) ?? []);
    return select(scope, without(filter, "case"));
  }

  report(filter: Filter, breakdown: Breakdown) {
    const summary = this.summaries.get(filter.kind) ?? this.summarise(filter.kind);
    this.summaries.set(filter.kind, summary);
    const { row, column } = cellOf(filter);
    const filters = filtersOf(filter);
    const brokenDown = this.select(filters[breakdown]);
    const parts: { losses?: Loss[]; slices?: Slice[]; tagged?: { slots: number; of: number } } = {};
    if (breakdown === "stages") parts.losses = lossesOf(brokenDown, summary.scores[row][column], column);
    if (breakdown === "phenomena") parts.slices = slicesBy("phenomenon", brokenDown);
    if (breakdown === "slices") parts.slices = worstSlices(brokenDown, MOST_SLICES);
    if (breakdown === "tags") {
      parts.slices = slicesBy("tag", brokenDown);
      parts.tagged = { slots: select(brokenDown, { tagged: "yes" }).length, of: brokenDown.length };
    }
    return {
      ...summary,
      documents: this.documents.length,
      hasConfidence: this.hasConfidence,
      hasSpeakers: this.hasSpeakers,
      passing: this.select(filter),
      confusion: confusionOf(this.select(filters.confusion)),
      changes: this.paired ? slicesBy("change", this.select(filters.stages)) : [],
      /** The denominator: the slots of the filter's kind, case and type. */
      population: this.select({ kind: filter.kind, case: filter.case, type: filter.type, gold: filter.gold }).length,
      errors: errorsAmong(brokenDown).length,
      ...parts,
    };
  }

  /** The interval of a cell's score, or of its gain over the other run. The seed is fixed, so it is reproducible. */
  interval(kind: string | undefined, { row, column }: Cell, measure: Measure): Interval & { readonly p?: number } {
    const isInRow = (finding: Finding) => (row === "all" ? isCase(finding.case) : finding.case === row);
    const documents = this.documents.map((findings) => select(findings.filter(isInRow), { kind }));
    const ours = documents.map((findings) => countsOf(findings, column));
    if (!this.paired) return bootstrap(ours, seeded(1), MEASURES[measure]);
    const theirs = documents.map((findings) => countsOf(othersOf(findings), column));
    return pairedBootstrap(ours, theirs, seeded(1), MEASURES[measure]);
  }

  private summarise(kind: string | undefined) {
    const tableOf = (side: (findings: readonly Finding[]) => readonly Judged[]): ScoreTable => {
      const rows = recordOf(SCORED_RELATIONS, (name) => countsByColumn(side(this.select({ kind, case: name }))));
      const total = (column: Column) => CASES.map((name) => rows[name][column]).reduce(addCounts, noCounts());
      return { ...rows, all: recordOf(COLUMNS, total) };
    };
    return {
      scores: tableOf((findings) => findings),
      otherScores: this.paired ? tableOf(othersOf) : undefined,
      costliest: costliestCell(errorsAmong(this.select({ kind }))),
    };
  }
}

const countsByColumn = (slots: readonly Judged[]) => recordOf(COLUMNS, (column) => countsOf(slots, column));

/** The case and type that are charged for the most errors. */
function costliestCell(errors: readonly Finding[]) {
  const cells = [...group(errors, (error) => error.case)].flatMap(([row, own]) =>
    ARGUMENT_TYPES.map((column) => {
      const charged = own.filter((error) => chargesOf(error).some(([type]) => type === column));
      return { row, column, errors: charged.length, of: errors.length };
    }),
  );
  return greatest(cells, (cell) => cell.errors);
}
