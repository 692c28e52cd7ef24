import { extent } from "d3-array";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { Fragment } from "react";
import "./charts.css";

const HEIGHT = 26;

/** In percent of a cell, whose width follows the window's. */
const SPAN = [7, 93];

export interface Estimate {
  readonly value: number | null;
  readonly low: number;
  readonly high: number;
  /** Somebody else's figure for the same thing. */
  readonly published?: number;
}

interface Props {
  readonly columns: readonly string[];
  readonly rows: readonly { readonly name: string; readonly estimates: readonly Estimate[] }[];
  readonly names: { readonly value: string; readonly published: string };
}

/** A table whose cells are drawn too: a dot on its interval, and a diamond. Each column has its own scale. */
export function Intervals({ columns, rows, names }: Props) {
  const scales = columns.map((_, column) => {
    const cells = rows.map(({ estimates }) => estimates[column]);
    const [least = 0, most = 100] = extent(cells.flatMap(({ low, high, published = low }) => [low, high, published]));
    return scaleLinear([least, Math.max(most, least + 1)], SPAN).nice(3);
  });
  return (
    <table className="intervals numeral" data-figure>
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <Fragment key={column}>
              <th scope="col">{column}</th>
              <th scope="col" data-mark="value">
                ● {names.value}
              </th>
              <th scope="col" data-mark="published">
                ◇ {names.published}
              </th>
            </Fragment>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, estimates }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {estimates.map((estimate, column) => (
              <Fragment key={columns[column]}>
                <td>
                  <Marks estimate={estimate} x={scales[column]} />
                </td>
                <td data-mark="value">{estimate.value?.toFixed(1) ?? "—"}</td>
                <td data-mark="published">{estimate.published?.toFixed(1) ?? "—"}</td>
              </Fragment>
            ))}
          </tr>
        ))}
        <tr aria-hidden>
          <td />
          {scales.map((x, column) => (
            <td key={columns[column]} colSpan={3}>
              <svg className="chart" height={18} aria-hidden>
                {x.ticks(3).map((tick) => (
                  <text key={tick} x={`${x(tick)}%`} y={13} textAnchor="middle">
                    {tick}
                  </text>
                ))}
              </svg>
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function Marks({ estimate, x }: { readonly estimate: Estimate; readonly x: ScaleLinear<number, number> }) {
  const { value, low, high, published } = estimate;
  const y = HEIGHT / 2;
  return (
    <svg className="chart" height={HEIGHT} role="img">
      <title>{`${low.toFixed(1)}–${high.toFixed(1)}`}</title>
      {x.ticks(3).map((tick) => (
        <line key={tick} className="rule" x1={`${x(tick)}%`} x2={`${x(tick)}%`} y2={HEIGHT} />
      ))}
      {published !== undefined && (
        <svg x={`${x(published)}%`} y={y} overflow="visible" aria-hidden>
          <path className="published" d="M0-5l5 5-5 5-5-5z" />
        </svg>
      )}
      {value !== null && (
        <g className="series">
          <line x1={`${x(low)}%`} x2={`${x(high)}%`} y1={y} y2={y} />
          <circle cx={`${x(value)}%`} cy={y} r={3.5} />
        </g>
      )}
    </svg>
  );
}
