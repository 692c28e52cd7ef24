import { group } from "d3-array";
import { CASES, isCase, SCORED_RELATIONS } from "../document/relation.ts";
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
  countsOf,
  type Judged,
  MEASURES,
  type Measure,
  noCounts,
} from "./scores.ts";

/** The ways to break errors down: by stage, by phenomenon, or by whatever is unusually bad. */
export const BREAKDOWNS = ["stages", "phenomena", "slices"] as const;
export type Breakdown = (typeof BREAKDOWNS)[number];

const MOST_SLICES = 10;
const OUTCOME = ["outcome", "cause", "change"] as const;

export type ScoreTable = Readonly<Record<Cell["row"], Readonly<Record<Column, Counts>>>>;

/** The cell of the score table that a filter lies in. */
export const cellOf = (filter: Filter): Cell => ({
  row: SCORED_RELATIONS.find((name) => name === filter.case) ?? "all",
  column: COLUMNS.find((column) => column === filter.gold) ?? "all",
});

const othersOf = (findings: readonly Finding[]) => findings.flatMap(({ other }) => other ?? []);

const recordOf = <Key extends string, Value>(keys: readonly Key[], valueAt: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueAt(key)])) as Record<Key, Value>;

/** Queries over a run's findings for a corpus, or over two runs' findings side by side. */
export class Study {
  /** Those of the cases. Bridging and coreference are selected only by name. */
  private readonly findings: readonly Finding[];
  private readonly byCase: ReadonlyMap<string, readonly Finding[]>;
  private readonly tables = new Map<string | undefined, { ours: ScoreTable; theirs: ScoreTable }>();

  constructor(
    private readonly documents: readonly (readonly Finding[])[],
    private readonly paired: boolean,
  ) {
    const counted = documents.flat().filter(isCounted);
    this.findings = counted.filter((finding) => isCase(finding.case));
    this.byCase = group(counted, (finding) => finding.case);
  }

  select(filter: Filter): readonly Finding[] {
    const scope = filter.case === undefined ? this.findings : (this.byCase.get(filter.case) ?? []);
    return select(scope, without(filter, "case"));
  }

  /** Each table applies the filter, except for the facets that the table itself shows or that would leave it empty. */
  report(filter: Filter, breakdown: Breakdown) {
    const scores = this.scores(filter.kind);
    const { row, column } = cellOf(filter);
    const anyType = this.select(without(filter, "gold", "answer", ...OUTCOME));
    const cell = this.select({ kind: filter.kind, case: filter.case, gold: filter.gold });
    const anyOutcome = select(cell, without(filter, "kind", "case", "gold", ...OUTCOME));
    const brokenDown = breakdown === "phenomena" ? this.select(without(filter, "phenomenon", ...OUTCOME)) : anyOutcome;
    const parts: { losses?: Loss[]; slices?: Slice[] } = {};
    if (breakdown === "stages") parts.losses = lossesOf(brokenDown, scores.ours[row][column], column);
    else
      parts.slices = breakdown === "slices" ? worstSlices(brokenDown, MOST_SLICES) : slicesBy("phenomenon", brokenDown);
    return {
      documents: this.documents.length,
      passing: select(anyOutcome, { outcome: filter.outcome, cause: filter.cause, change: filter.change }),
      scores: scores.ours,
      otherScores: this.paired ? scores.theirs : undefined,
      confusion: confusionOf(anyType),
      changes: this.paired ? slicesBy("change", anyOutcome) : [],
      /** The denominator: the slots of the filter's kind, case and gold type. */
      population: cell.length,
      errors: brokenDown.filter(({ outcome }) => isError(outcome)).length,
      ...parts,
    };
  }

  /** The interval of a cell's score, or of its gain over the other run. The seed is fixed, so it is reproducible. */
  interval(kind: string | undefined, { row, column }: Cell, measure: Measure): Interval {
    const documents = this.documents.map((findings) =>
      select(findings, { kind }).filter((finding) => (row === "all" ? isCase(finding.case) : finding.case === row)),
    );
    const ours = documents.map((findings) => countsOf(findings, column));
    if (!this.paired) return bootstrap(ours, seeded(1), MEASURES[measure]);
    const theirs = documents.map((findings) => countsOf(othersOf(findings), column));
    return pairedBootstrap(ours, theirs, seeded(1), MEASURES[measure]);
  }

  private scores(kind: string | undefined) {
    const known = this.tables.get(kind);
    if (known) return known;
    const tableOf = (side: (findings: readonly Finding[]) => readonly Judged[]): ScoreTable => {
      const cases = recordOf(SCORED_RELATIONS, (name) => countsByColumn(side(this.select({ kind, case: name }))));
      const total = (column: Column) => CASES.map((name) => cases[name][column]).reduce(addCounts, noCounts());
      return { ...cases, all: recordOf(COLUMNS, total) };
    };
    const tables = { ours: tableOf((findings) => findings), theirs: tableOf(othersOf) };
    this.tables.set(kind, tables);
    return tables;
  }
}

const countsByColumn = (slots: readonly Judged[]) => recordOf(COLUMNS, (column) => countsOf(slots, column));
