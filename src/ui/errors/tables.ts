import { isCase } from "../../core/document/relation.ts";
import { excludesZero } from "../../core/evaluation/bootstrap.ts";
import { errorRate } from "../../core/evaluation/breakdown.ts";
import { type Filter, TYPES_OR_NONE } from "../../core/evaluation/filter.ts";
import { type Cell, COLUMNS, MEASURES, precision, ROWS, recall } from "../../core/evaluation/scores.ts";
import { filtersOf } from "../../core/evaluation/study.ts";
import { COUNTED_CASES, countedFilter } from "../../core/evaluation/usage.ts";
import type { Table, TableCell, TableFormat } from "../../core/tables/table.ts";
import { provenanceOf } from "../../state/errors/exporting.ts";
import { intervalsOf } from "../../state/errors/intervals.ts";
import type { Report } from "../../state/errors/report.ts";
import type { Catalogue } from "../text/catalogue.ts";
import { labelOf } from "./labels.ts";

// The Errors screen's tables, as they are exported.

const named = (...names: string[]) => names.map((name) => ({ name }));
const rates = (digits: number, ...names: string[]) => names.map((name) => ({ name, digits }));

const about = (report: Report, title: string, filter: Filter) => ({ title, provenance: provenanceOf(report, filter) });

/** Bridging and coreference have a row only if every run that is shown gives some. */
export function rowsOf({ scores, otherScores = scores }: Report) {
  const isGiven = (row: Cell["row"]) => [scores, otherScores].every((table) => table[row].all.predicted > 0);
  return ROWS.filter((row) => row === "all" || isCase(row) || isGiven(row));
}

/** For a paper it is laid out as on screen. CSV has a row for each cell, with all its figures. */
export async function scoreTable(report: Report, text: Catalogue, format: TableFormat): Promise<Table> {
  const { scores, otherScores, measure, query } = report;
  const intervalOf = await intervalsOf(report);
  const valueIn = (table: typeof scores, { row, column }: Cell) => MEASURES[measure](table[row][column]);
  function shownIn(cell: Cell): number | null {
    const [own, other] = [valueIn(scores, cell), otherScores ? valueIn(otherScores, cell) : null];
    return own === null && other === null ? null : (own ?? 0) - (other ?? 0);
  }
  const measured = text.errors.measures[measure];
  const source = about(
    report,
    otherScores ? text.errors.gainsCaption(measured) : measured,
    filtersOf(query.filter).scores,
  );

  if (format !== "csv") {
    function marked(cell: Cell): TableCell {
      const [figure, interval] = [shownIn(cell), intervalOf(cell)];
      return otherScores && figure !== null && interval && excludesZero(interval) ? { figure, mark: "†" } : figure;
    }
    const columns = [...named(""), ...rates(1, ...COLUMNS.map((column) => labelOf(text, "type", column).name))];
    const rows = rowsOf(report).map((row) => [
      labelOf(text, "case", row).name,
      ...COLUMNS.map((column) => marked({ row, column })),
    ]);
    return { ...source, columns, rows };
  }
  const compared = [...rates(2, `other_${measure}`, "difference", "low", "high"), ...rates(3, "p")];
  const columns = [
    ...named("case", "type", "correct", "predicted", "gold"),
    ...rates(2, "precision", "recall", "f1"),
    ...(otherScores ? compared : rates(2, `${measure}_low`, `${measure}_high`)),
  ];
  const rows = rowsOf(report).flatMap((row) =>
    COLUMNS.flatMap((column) => {
      const [cell, counts] = [{ row, column }, scores[row][column]];
      if (shownIn(cell) === null) return [];
      const { low = null, high = null, p = null } = intervalOf(cell) ?? {};
      const own = [
        counts.correct,
        counts.predicted,
        counts.gold,
        precision(counts),
        recall(counts),
        MEASURES.f1(counts),
      ];
      const rest = otherScores ? [valueIn(otherScores, cell), shownIn(cell), low, high, p] : [low, high];
      return [[row === "=" ? "coreference" : row, column, ...own, ...rest]];
    }),
  );
  return { ...source, columns, rows };
}

export function breakdownTable(report: Report, text: Catalogue): Table {
  const { by, losses, slices = [], tagged, otherScores, query } = report;
  const { errors: words } = text;
  const source = about(report, words.breakdowns[by], filtersOf(query.filter)[by]);
  if (losses) {
    return {
      ...source,
      columns: [
        ...named(words.facets.cause, words.errors),
        ...rates(1, words.ceiling),
        ...(otherScores ? named(words.rightInOther) : []),
      ],
      rows: losses.map(({ cause, errors, ceiling, rightInOther }) => [
        words.causes[cause][0],
        errors,
        ceiling,
        ...(otherScores ? [rightInOther] : []),
      ]),
    };
  }
  if (tagged) {
    const rows = slices.map(({ value, slots }) => [value, slots, (100 * slots) / tagged.slots]);
    return {
      ...source,
      title: `${source.title}: ${words.taggedOf(tagged.slots, tagged.of)}`,
      columns: [...named(words.facets.tag, words.list), ...rates(1, `${words.shareOfTagged} (%)`)],
      rows,
    };
  }
  return {
    ...source,
    columns: [...named(source.title, words.list, words.errors), ...rates(1, `${words.rate} (%)`, `${words.rest} (%)`)],
    rows: slices.map((slice) => {
      const { name } = labelOf(text, slice.facet, slice.value);
      const label = by === "slices" ? `${words.facets[slice.facet]}: ${name}` : name;
      return [label, slice.slots, slice.errors, errorRate(slice), errorRate(slice.rest)];
    }),
  };
}

export function confusionTable(report: Report, text: Catalogue): Table {
  const names = TYPES_OR_NONE.map((type) => labelOf(text, "gold", type).name);
  return {
    ...about(report, text.errors.confusion, filtersOf(report.query.filter).confusion),
    columns: named(text.errors.columns.gold, ...names),
    rows: report.confusion.map((counts, row) => [names[row], ...counts]),
  };
}

/** Says whose figures they are. */
export const omissionsTitle = ({ annotator, source }: Report, text: Catalogue) =>
  text.usage.omissionsBy(annotator === "model" ? source.run : undefined);

export function omissionsTable(report: Report, text: Catalogue): Table {
  const { per = "predicate", rows = [] } = report.omissions ?? {};
  const { omitted, of, rate } = text.usage.columns;
  return {
    ...about(report, omissionsTitle(report, text), countedFilter(report.query.filter, per)),
    columns: [...named(text.errors.facets[per], text.errors.facets.case, omitted, of), ...rates(1, rate)],
    rows: rows.flatMap(({ value, counts }) =>
      counts.flatMap(({ omitted, of }, i) =>
        of === 0 ? [] : [[labelOf(text, per, value).name, COUNTED_CASES[i], omitted, of, (100 * omitted) / of]],
      ),
    ),
  };
}
