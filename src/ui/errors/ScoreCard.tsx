import { type CSSProperties, useRef } from "react";
import type { Interval } from "../../core/evaluation/bootstrap.ts";
import { excludesZero } from "../../core/evaluation/bootstrap.ts";
import { type Cell, COLUMNS, MEASURES } from "../../core/evaluation/scores.ts";
import { cellOf, filtersOf } from "../../core/evaluation/study.ts";
import { exportName } from "../../state/errors/exporting.ts";
import { leaveConfusion, refine } from "../../state/errors/filters.ts";
import { cellName, type IntervalOf, useIntervals } from "../../state/errors/intervals.ts";
import type { Report } from "../../state/errors/report.ts";
import { MEASURE_NAMES } from "../../state/route/fields/errors.ts";
import { visit } from "../../state/route/navigation.ts";
import { Switch } from "../controls/Switch.tsx";
import { TableMenu } from "../tables/TableMenu.tsx";
import { figure, numeral, signed } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { labelOf } from "./labels.ts";
import { rowsOf, scoreTable } from "./tables.ts";

const KINDS = ["all", "verbal", "nominal"] as const;
/** A difference of this many points has the deepest colour. */
const LARGE_GAIN = 15;

/** With fewer slots, one answer moves a score by over five points. */
const FEW_SLOTS = 20;

const unlessAll = (value: string) => (value === "all" ? undefined : value);
const couldBeZero = (interval?: Interval) => !interval || !excludesZero(interval);

/** One measure in a cell: its own, or its gain over the other run. */
function figureIn({ scores, otherScores, measure }: Report, { row, column }: Cell) {
  const counts = scores[row][column];
  const value = MEASURES[measure](counts);
  const size = measure === "precision" ? counts.predicted : counts.gold;
  if (!otherScores) return { size, shown: figure(value), depth: (value ?? 0) / 100, tone: "score" };
  const other = MEASURES[measure](otherScores[row][column]);
  const gain = (value ?? 0) - (other ?? 0);
  const shown = value === null && other === null ? figure(null) : signed(gain);
  return { size, shown, depth: Math.min(1, 0.2 + Math.abs(gain) / LARGE_GAIN), tone: gain < 0 ? "bad" : "good" };
}

export function ScoreCard({ report }: { readonly report: Report }) {
  const text = useText();
  const { filter } = report.query;
  const intervalOf = useIntervals(report);
  const chart = useRef<HTMLDivElement>(null);
  const chosen = cellOf(filter);
  const nameOf = (value: string) => labelOf(text, "gold", value).name;
  const glossOf = (value: string) => labelOf(text, "gold", value).gloss;
  const title = report.otherScores ? text.errors.gains : text.errors.scores;

  function cellButton(cell: Cell) {
    const { size, shown, depth, tone } = figureIn(report, cell);
    const interval = size > 0 ? intervalOf(cell) : undefined;
    const choose = () =>
      leaveConfusion({ case: unlessAll(cell.row), type: unlessAll(cell.column), gold: undefined, cause: undefined });
    return (
      <button
        type="button"
        className="heat"
        data-tone={size < FEW_SLOTS || (report.otherScores && couldBeZero(interval)) ? undefined : tone}
        data-few={size < FEW_SLOTS}
        title={size < FEW_SLOTS ? text.errors.fewSlots : undefined}
        style={{ "--depth": depth } as CSSProperties}
        aria-label={`${nameOf(cell.row)} ${nameOf(cell.column)}: ${shown} ${text.errors.of(size)}`}
        aria-pressed={cellName(cell) === cellName(chosen)}
        onClick={choose}
      >
        <span>
          <strong>{shown}</strong>
          {interval && <small className="margin-of-error">±{((interval.high - interval.low) / 2).toFixed(0)}</small>}
        </span>
        <small>{text.errors.of(size)}</small>
      </button>
    );
  }
  return (
    <section className="error-card" aria-label={title}>
      <header className="panel-head">
        <h2 title={text.errors.intervalNote}>{title}</h2>
        <Switch
          label={text.errors.facets.kind}
          choices={KINDS}
          names={text.errors.values}
          chosen={KINDS.find((kind) => kind === filter.kind) ?? "all"}
          onChoose={(kind) => refine({ kind: unlessAll(kind) })}
        />
        <Switch
          label={text.errors.measure}
          choices={MEASURE_NAMES}
          names={text.errors.measures}
          chosen={report.measure}
          onChoose={(measure) => visit({ measure })}
        />
        <TableMenu
          name={exportName(
            report,
            filtersOf(filter).scores,
            `${report.measure}${report.otherScores ? "-difference" : ""}`,
          )}
          title={title}
          chart={chart}
          table={(format) => scoreTable(report, text, format)}
        />
      </header>
      <div ref={chart} className="heat-chart" data-paired={report.otherScores !== undefined}>
        <table className="heat-table numeral">
          <thead>
            <tr>
              <td />
              {COLUMNS.map((column) => (
                <th key={column} title={glossOf(column)}>
                  {nameOf(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rowsOf(report).map((row) => (
              <tr key={row}>
                <th scope="row" title={glossOf(row)}>
                  {nameOf(row)}
                </th>
                {COLUMNS.map((column) => (
                  <td key={column}>{cellButton({ row, column })}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Detail report={report} cell={chosen} interval={intervalOf(chosen)} />
    </section>
  );
}

/** The chosen cell in full. */
function Detail({
  report,
  cell,
  interval,
}: {
  readonly report: Report;
  readonly cell: Cell;
  readonly interval?: ReturnType<IntervalOf>;
}) {
  const { errors } = useText();
  const { measure, scores, otherScores } = report;
  const [counts, others] = [scores, otherScores].map((table) => table?.[cell.row][cell.column]);
  if (!counts) return null;
  const share = (name: "precision" | "recall", whole: number) =>
    `${errors.measures[name]} ${figure(MEASURES[name](counts))} (${numeral(counts.correct)}/${numeral(whole)})`;
  const own = `${errors.measures[measure]} ${figure(MEASURES[measure](counts))}`;
  const parts = others
    ? [
        `${own} − ${figure(MEASURES[measure](others))}`,
        interval && errors.interval(signed(interval.low), signed(interval.high)),
        interval?.p !== undefined && `p = ${interval.p.toFixed(3)}`,
        interval && couldBeZero(interval) && errors.chance,
      ]
    : [
        share("precision", counts.predicted),
        share("recall", counts.gold),
        interval && `${errors.measures[measure]} ${errors.interval(figure(interval.low), figure(interval.high))}`,
      ];
  return <p className="muted numeral card-note">{parts.filter(Boolean).join(" · ")}</p>;
}
