import { cumsum, sum } from "d3-array";
import { lanesOf, type Span } from "./lanes.ts";

const LEVEL = 15;
const LOWEST = 18;
const CORNER = 7;
/** An arc leaves a column a little to one side of the middle and arrives a little to the other. */
const SPLIT = 5;

/** Roughly how wide a text is, in ems: Japanese characters are square, and others about half as wide. */
export const emsOf = (text: string) => sum([...text], (character) => (character < "\u0250" ? 0.62 : 1));

export function middlesOf(widths: readonly number[]): number[] {
  return [...cumsum(widths)].map((end, column) => end - widths[column] / 2);
}

/** Arcs between columns, rising from y = 0 if `up` is -1 and hanging from it if 1. Short arcs take the low levels. */
export function placeArcs(spans: readonly Span[], middles: readonly number[], up: 1 | -1) {
  const lanes = lanesOf(spans);
  const arcs = spans.map(([from, to], index) => {
    const way = Math.sign(to - from);
    const [start, end] = [middles[from] + way * SPLIT, middles[to] - way * SPLIT];
    const y = up * (LOWEST + lanes[index] * LEVEL);
    const [dx, dy] = [way * CORNER, up * CORNER];
    return {
      line: `M${start} 0V${y - dy}q0 ${dy} ${dx} ${dy}H${end - dx}q${dx} 0 ${dx} ${-dy}V0`,
      tip: `M${end - 3.5} ${up * 5}L${end} 0l3.5 ${up * 5}`,
      label: { x: (start + end) / 2, y },
    };
  });
  return { arcs, height: heightOfArcs(Math.max(0, ...lanes) + 1) };
}

export const heightOfArcs = (levels: number) => LOWEST + (levels - 1) * LEVEL + 10;
