/** The longest sentence that is analysed whole, in characters. Plain text is cut to fit. */
export const LONGEST_SENTENCE = 1000;

const OPENING = "「『（(［[【〈《〔｛{“";
const CLOSING = "」』）)］]】〉》〕｝}”";
const BRACKET = new RegExp(`[${OPENING}${CLOSING.replace("]", "\\]")}]`, "g");

/** A run of full stops, with the spaces after it. ． and . end a sentence only after kana or kanji, unlike in 3.14. */
const STOP =
  /(?:[。｡！？]|(?<![!-~])[!?]|(?<=[\p{sc=Hiragana}\p{sc=Han}ー）」])(?:．|\.(?= |$)))[。｡！？!?]*[ \t\u3000]*/gu;

/** What follows a quoted exclamation that has no quotes: やった！と思った。 */
const QUOTATIVE = /^(?:と(?:[、い言思聞感考驚]|の)|って)/;

/** Where each bracket that is closed opens and closes, outermost pairs only. A stray bracket is left out. */
export function bracketed(text: string, kinds = OPENING): { start: number; end: number }[] {
  const pairs: { start: number; end: number }[] = [];
  const open = new Map<string, number[]>();
  for (const { index: i } of text.matchAll(BRACKET)) {
    // Typists mix widths, as in （注).
    const opener = (OPENING[CLOSING.indexOf(text[i])] ?? text[i]).replace("(", "（");
    if (!kinds.includes(opener)) continue;
    const starts = open.get(opener) ?? [];
    if (kinds.includes(text[i])) {
      starts.push(i);
      open.set(opener, starts);
      continue;
    }
    const start = starts.pop();
    if (start === undefined) continue;
    while (pairs.length > 0 && pairs[pairs.length - 1].start > start) pairs.pop();
    pairs.push({ start, end: i + 1 });
  }
  return pairs;
}

/** Splits one line into sentences, losing no character. A full stop inside quotes or brackets does not end one. */
export function splitSentences(line: string): string[] {
  const quoted = new Uint8Array(line.length);
  const ends: number[] = [];
  for (const { start, end } of bracketed(line)) {
    quoted.fill(1, start, end);
    // Two lines of dialogue: 「行くよ。」「待って。」
    if (/^[。！？]」「$/.test(line.slice(end - 2, end + 1))) ends.push(end);
  }
  for (const { 0: stop, index } of line.matchAll(STOP)) {
    const end = index + stop.length;
    const exclaims = /^[！？!?]/.test(stop) && QUOTATIVE.test(line.slice(end, end + 2));
    if (!quoted[index] && !exclaims) ends.push(end);
  }
  return [...ends.sort((a, b) => a - b), line.length]
    .map((end, i, all) => line.slice(all[i - 1] ?? 0, end))
    .flatMap(cutToFit);
}

function cutToFit(sentence: string): string[] {
  const pieces: string[] = [];
  let rest = sentence;
  while (rest.length > LONGEST_SENTENCE) {
    const piece = rest.slice(0, LONGEST_SENTENCE).replace(/[\uD800-\uDBFF]$/, "");
    const length = piece.lastIndexOf("。") + 1 || piece.lastIndexOf("、") + 1 || piece.length;
    pieces.push(rest.slice(0, length));
    rest = rest.slice(length);
  }
  return rest === "" ? pieces : [...pieces, rest];
}
