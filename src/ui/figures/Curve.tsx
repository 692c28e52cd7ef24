import { extent, max } from "d3-array";
import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import type { Point } from "../../core/analysis/model/provenance.ts";
import "./charts.css";

const [WIDTH, HEIGHT] = [330, 150];
const MARGIN = { top: 16, right: 72, bottom: 34, left: 30 };
const SERIES = ["all", "zero"] as const;

interface Props {
  readonly points: readonly Point[];
  readonly names: Readonly<Record<(typeof SERIES)[number] | "documents", string>>;
  /** The whole curve in words. */
  readonly label: string;
}

/** Held-out F1 against the number of training documents. Each line is named at its end. */
export function Curve({ points, names, label }: Props) {
  const [low = 0, high = 100] = extent(points.flatMap((point) => SERIES.flatMap((name) => point[name] ?? [])));
  const most = max(points, ({ documents }) => documents) || 1;
  const x = scaleLinear([0, most], [MARGIN.left, WIDTH - MARGIN.right]);
  const y = scaleLinear([Math.max(low - 2, 0), Math.min(high + 2, 100)], [HEIGHT - MARGIN.bottom, MARGIN.top]).nice(3);
  return (
    <svg className="chart" width={WIDTH} height={HEIGHT} role="img" aria-label={label}>
      {y.ticks(3).map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <line className="rule" x1={x(0)} x2={x(most)} />
          <text x={x(0) - 6} dy="0.35em" textAnchor="end">
            {tick}
          </text>
        </g>
      ))}
      {points.map(({ documents }) => (
        <text key={documents} x={x(documents)} y={HEIGHT - 20} textAnchor="middle">
          {documents}
        </text>
      ))}
      <text x={x(most / 2)} y={HEIGHT - 4} textAnchor="middle">
        {names.documents}
      </text>
      {SERIES.map((name) => {
        const scored = points.flatMap(({ documents, [name]: f1 }) => (f1 === null ? [] : [{ documents, f1 }]));
        const last = scored.at(-1);
        return (
          <g key={name} className="series" data-series={name}>
            <path d={line()(scored.map(({ documents, f1 }) => [x(documents), y(f1)])) ?? ""} />
            {scored.map(({ documents, f1 }) => (
              <circle key={documents} cx={x(documents)} cy={y(f1)} r={3}>
                <title>{f1.toFixed(1)}</title>
              </circle>
            ))}
            {last && (
              <text x={x(last.documents) + 7} y={y(last.f1)} dy={name === "all" ? 0 : "0.8em"}>
                {last.f1.toFixed(1)} {names[name]}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
