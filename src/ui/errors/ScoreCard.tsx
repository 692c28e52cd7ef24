import type { CSSProperties } from "react";
import type { Interval } from "../../core/evaluation/bootstrap.ts";
import { type Cell, COLUMNS, MEASURES, ROWS } from "../../core/evaluation/scores.ts";
import { cellOf } from "../../core/evaluation/study.ts";
import { refine } from "../../state/errors/filters.ts";
import { cellName, type Report, useIntervals } from "../../state/errors/report.ts";
import { MEASURE_NAMES } from "../../state/route/fields/errors.ts";
import { visit } from "../../state/route/navigation.ts";
import { Switch } from "../controls/Switch.tsx";
import { figure, numeral, signed } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { labelOf } from "./labels.ts";

const KINDS = ["all", "verbal", "nominal"] as const;
/** A difference of this many points has the deepest colour. */
const LARGE_GAIN = 15;

const unlessAll = (value: string) => (value === "all" ? undefined : value);
const couldBeZero = (interval?: Interval) => !interval || (interval.low <= 0 && interval.high >= 0);

/** One measure in a cell: its own, or its gain over the other run. */
function readingOf({ scores, otherScores, measure }: Report, { row, column }: Cell) {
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
  const chosen = cellOf(filter);
  const nameOf = (value: string) => labelOf(text, "gold", value).name;
  const title = report.otherScores ? text.errors.gains : text.errors.scores;

  function cellButton(cell: Cell) {
    const { size, shown, depth, tone } = readingOf(report, cell);
    const interval = size > 0 ? intervalOf(cell) : undefined;
    const choose = () =>
      refine({ case: unlessAll(cell.row), gold: unlessAll(cell.column), answer: undefined, cause: undefined });
    return (
      <button
        type="button"
        className="heat"
        data-tone={report.otherScores && couldBeZero(interval) ? undefined : tone}
        style={{ "--depth": depth } as CSSProperties}
        aria-label={`${nameOf(cell.row)} ${nameOf(cell.column)}: ${shown} ${text.errors.of(size)}`}
        aria-pressed={cellName(cell) === cellName(chosen)}
        onClick={choose}
      >
        <span>
          <strong>{shown}</strong>
          {interval && <small>±{((interval.high - interval.low) / 2).toFixed(0)}</small>}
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
      </header>
      <table className="heat-table numeral">
        <thead>
          <tr>
            <td />
            {COLUMNS.map((column) => (
              <th key={column}>{nameOf(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map((row) => (
            <tr key={row}>
              <th scope="row">{nameOf(row)}</th>
              {COLUMNS.map((column) => (
                <td key={column}>{cellButton({ row, column })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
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
  readonly interval?: Interval;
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
        interval && couldBeZero(interval) && errors.chance,
      ]
    : [
        share("precision", counts.predicted),
        share("recall", counts.gold),
        interval && `${errors.measures[measure]} ${errors.interval(figure(interval.low), figure(interval.high))}`,
      ];
  return <p className="muted numeral card-note">{parts.filter(Boolean).join(" · ")}</p>;
}
