const OPENING = '「『（(［[【〈《〔｛{“｢〝"';
const CLOSING = '」』）)］]】〉》〕｝}”｣〟"';
export const PARENTHESES = "（(";

/** The mouths of :( and :) are no brackets. */
const MOUTH = /(?<=[:;]-?)(?:\)|\((?![\p{L}\p{N}]))/u;
const BRACKET = new RegExp(`(?!${MOUTH.source})[${OPENING}${CLOSING.replace("]", "\\]")}]`, "gu");

interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** Where each bracket that is closed opens and closes, outermost pairs only. A stray bracket is left out. */
export function bracketed(text: string, kinds = OPENING): Stretch[] {
  const pairs: Stretch[] = [];
  const open = new Map<string, number[]>();
  for (const { 0: bracket, index } of text.matchAll(BRACKET)) {
    // Typists mix widths, as in （注).
    const opener = (OPENING[CLOSING.indexOf(bracket)] ?? bracket).replace("(", "（").replace("｢", "「");
    if (!kinds.includes(opener)) continue;
    const starts = open.get(opener) ?? [];
    if (bracket === '"' ? starts.length === 0 : kinds.includes(bracket)) {
      starts.push(index);
      open.set(opener, starts);
      continue;
    }
    const start = starts.pop();
    if (start === undefined) continue;
    while (pairs.length > 0 && pairs[pairs.length - 1].start > start) pairs.pop();
    pairs.push({ start, end: index + 1 });
  }
  return pairs;
}
