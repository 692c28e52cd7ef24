export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** How far a link bows out, and the size of its arrowhead. In pixels. */
const BOW = 22;
const HEAD = 6;

/** An arrow between two words of running text. On one line it arches over them, and otherwise it joins their facing sides. */
export function linkPath(from: Box, to: Box): string {
  const [x1, x2] = [from, to].map(({ left, right }) => (left + right) / 2);
  const leaves = to.top >= from.bottom ? 1 : -1;
  const arrives = to.bottom <= from.top ? 1 : -1;
  const [y1, y2] = [leaves > 0 ? from.bottom : from.top, arrives > 0 ? to.bottom : to.top];
  const head = y2 + arrives * HEAD;
  // Between two lines that are close, a full bow would make an S.
  const bow = leaves === arrives ? BOW : Math.min(BOW, 1.5 * Math.abs(y1 - head));
  return (
    `M${x1},${y1} C${x1},${y1 + leaves * bow} ${x2},${head + arrives * bow} ${x2},${head} V${y2} ` +
    `M${x2 - HEAD},${head} L${x2},${y2} L${x2 + HEAD},${head}`
  );
}
