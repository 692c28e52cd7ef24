/** A line between two places, in either order. */
export type Span = readonly [number, number];

const length = ([from, to]: Span) => Math.abs(to - from);

/** Spans that only meet at an end do not overlap. */
export const overlaps = (a: Span, b: Span) => Math.min(...a) < Math.max(...b) && Math.min(...b) < Math.max(...a);

/** Each span's lane, from 0. The shortest go innermost, so the lines of a tree without crossings never cross. */
export function lanesOf(spans: readonly Span[]): number[] {
  const lanes = spans.map(() => -1);
  for (const index of [...spans.keys()].sort((a, b) => length(spans[a]) - length(spans[b]))) {
    lanes[index] = 1 + Math.max(-1, ...lanes.filter((_, other) => overlaps(spans[index], spans[other])));
  }
  return lanes;
}
