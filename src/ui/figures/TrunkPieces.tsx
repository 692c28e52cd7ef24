import type { Piece, Trunk } from "./trunks.ts";
import "./figures.css";

/** The middle of a row's first line. Lines arrive a little above it and leave a little below. */
const MIDDLE = 17;
const SPLIT = 4;
const LANE = 10;
const STUB = 18;

export const gutterWidth = (lanes: number) => STUB + (lanes - 1) * LANE + 4;

interface Props<T extends Trunk> {
  readonly pieces: readonly Piece<T>[];
  readonly width: number;
  /** The side of the gutter that the phrases are on. */
  readonly phrases: "left" | "right";
  /** A piece's `data-role`, whether it stands out, and a letter to write under its stub. */
  styleOf(piece: Piece<T>): { role?: string; strong?: boolean; letter?: string };
}

export function TrunkPieces<T extends Trunk>({ pieces, width, phrases, styleOf }: Props<T>) {
  const x = (distance: number) => (phrases === "left" ? distance : width - distance);
  return (
    <svg className="trunks" width={width} aria-hidden="true">
      {pieces.map((piece) => {
        const { role = "", strong, letter } = styleOf(piece);
        const lane = x(Math.min(STUB + piece.lane * LANE, width - 2));
        const y = piece.joins === "target" ? MIDDLE - SPLIT : MIDDLE + SPLIT;
        return (
          <g key={`${piece.trunk.target} ${piece.lane}`} className="wire" data-role={role} data-strong={strong}>
            <line x1={lane} x2={lane} y1={piece.above ? 0 : y} y2={piece.below ? "100%" : y} />
            {piece.joins && <line x1={lane} x2={x(2)} y1={y} y2={y} />}
            {piece.joins === "target" && <path className="tip" d={`M${x(6)} ${y - 3}L${x(2)} ${y}L${x(6)} ${y + 3}`} />}
            {letter && (
              <text x={x(9)} y={y + (piece.joins === "source" ? 10 : 15)}>
                {letter}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
