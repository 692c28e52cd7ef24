import { placeArcs } from "./arcs.ts";
import type { Span } from "./lanes.ts";
import "./figures.css";

interface Arc {
  readonly span: Span;
  readonly label?: string;
  readonly role?: string;
  readonly strong?: boolean;
}

interface Props {
  readonly arcs: readonly Arc[];
  readonly middles: readonly number[];
  readonly width: number;
  readonly side: "above" | "below";
  /** A band whose arcs change with the selection is given a height, so that nothing moves. */
  readonly height?: number;
}

export function ArcBand({ arcs, middles, width, side, height }: Props) {
  const spans = arcs.map(({ span }) => span);
  const placed = placeArcs(spans, middles, side === "above" ? -1 : 1);
  const tall = height ?? placed.height;
  return (
    <svg className="arc-band" width={width} height={tall} aria-hidden="true">
      <g transform={`translate(0 ${side === "above" ? tall - 2 : 2})`}>
        {arcs.map(({ span, label, role = "", strong }, index) => {
          const { line, tip, label: at } = placed.arcs[index];
          return (
            <g key={`${span} ${label}`} className="wire" data-role={role} data-strong={strong}>
              <path d={line} />
              <path className="tip" d={tip} />
              {label && (
                <rect x={at.x - label.length * 5.5 - 2} y={at.y - 6} width={label.length * 11 + 4} height={12} />
              )}
              {label && (
                <text x={at.x} y={at.y + 4}>
                  {label}
                </text>
              )}
            </g>
          );
        })}
      </g>
    </svg>
  );
}
