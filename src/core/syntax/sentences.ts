import { bracketed } from "./brackets.ts";

/** The longest sentence that is analysed whole, in characters. Plain text is cut to fit. */
export const LONGEST_SENTENCE = 1000;
/** What a longer one is cut into. Parsing takes time as the square of the length. */
const LONGEST_PIECE = 200;

const anyOf = (...patterns: RegExp[]) => `(?:${patterns.map(({ source }) => source).join("|")})`;

const FULL_STOP = anyOf(
  /[。｡！？]/u,
  // Not in Yahoo! or a URL.
  /(?<![!-~])[!?]/u,
  // Not in 3.14, 一．序, 表.csv or そう...
  /(?<=[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}ー）)」])(?<![一二三四五六七八九十])(?:．(?!．)|\.(?![!-~]))/u,
);

/** What stays behind with a full stop. */
const TAIL = anyOf(
  /[。｡！？!?\s」』）)｣”〟♪☆★♡\p{Emoji_Presentation}]/u,
  /\u200d\p{Extended_Pictographic}|\p{Extended_Pictographic}?\ufe0f/u,
  /[（(][笑泣汗涙爆][）)]|[:;]-?[()]/u,
  // (^_^) and (´・ω・`)
  /[（(](?=[^）)]{0,8}[\^＾_＿´∀ωД▽;；><＞＜])[^\p{sc=Hiragana}\p{sc=Han}）)]{2,12}[）)]/u,
);

const STOP = new RegExp(`${FULL_STOP}${TAIL}*`, "gu");

/** Words that open a sentence, though they begin as a particle does. */
const OPENER =
  /^(?:という(?:わけ|訳|こと[では]|のも|か)|とは(?:いえ|言え)|と(?:ころ|ても|っても|にかく|もかく|りあえず|りわけ|うとう|くに|すると|すれば|なると|んでも)|で[はも]、|だ[がか]|しかし|やがて|もう|もちろん)/;

/** After an exclamation that is quoted without quotes: やった！と思った。 */
const QUOTATIVE = /^(?:と(?:[^ぁ-ゖ]|[いのかはでしばお])|って)/;
/** After a statement that is: 行こう。と思った。 */
const REPORTING = /^(?:と|って)[言云思聞考]/;
/** After a name that ends in a stop: モーニング娘。は新曲を出した。 */
const PARTICLE = /^(?:[を、，]|は、|[はがのにもへ][\p{sc=Han}\p{sc=Katakana}\w「])/u;
/** After a quotation that is part of a longer sentence. */
const CONTINUATION =
  /^(?:[とのをがはにでもへやだ、，,。｡．.！？…―─]|って|な[どんぞ]|から|まで|みたい|[くぐ]らい|ばかり)/;

/** Whether `text`, which follows a closing quote, goes on with the quote's sentence. */
export const continuesQuote = (text: string) => CONTINUATION.test(text) && !OPENER.test(text);

function goesOn(before: string, stop: string, after: string): boolean {
  if (OPENER.test(after)) return false;
  if (/[」』）)｣”〟]\s*$/.test(stop) && continuesQuote(after)) return true;
  if (/^[！？!?]/.test(stop)) return QUOTATIVE.test(after) || PARTICLE.test(after);
  return REPORTING.test(after) || (PARTICLE.test(after) && !/[ぁ-ゖ]/.test(before));
}

/** Splits one line into sentences, losing no character. A full stop inside quotes or brackets does not end one. */
export function splitSentences(line: string): string[] {
  const pairs = bracketed(line);
  const quoted = new Uint8Array(line.length);
  for (const { start, end } of pairs) quoted.fill(1, start, end);
  const textAt = (offset: number) => line.slice(offset, offset + 8).trimStart();

  const ends = new Set([line.search(/\S/)]);
  for (const { 0: stop, index } of line.matchAll(STOP)) {
    const end = index + stop.length;
    if (!quoted[index] && !goesOn(line[index - 1] ?? "", stop, textAt(end))) ends.add(end);
  }
  for (const { start, end } of pairs) {
    if (!/^[。｡！？!?][」｣）)”"]$/.test(line.slice(end - 2, end))) continue;
    // 「行くよ。」「待って。」 are two lines of dialogue, and in 「帰ろう。」太郎は言った。 the quote stands alone.
    const standsAlone = ends.has(start) && !continuesQuote(textAt(end));
    if (standsAlone || line.startsWith("」「", end - 1)) ends.add(end + line.slice(end).search(/\S|$/));
  }

  const sentences: string[] = [];
  let start = 0;
  for (const end of [...ends.add(line.length)].sort((a, b) => a - b)) {
    const part = line.slice(start, Math.max(end, start));
    // Marks with no word are no sentence, unless they are a line of dialogue: 「……。」
    if (/[\p{L}\p{N}「]/u.test(part) || (sentences.length === 0 && end === line.length)) sentences.push(part);
    else if (sentences.length > 0) sentences[sentences.length - 1] += part;
    else continue;
    start = end;
  }
  return sentences.flatMap(cutToFit);
}

function cutToFit(sentence: string): string[] {
  if (sentence.length <= LONGEST_SENTENCE) return sentence === "" ? [] : [sentence];
  const pieces: string[] = [];
  let rest = sentence;
  while (rest.length > LONGEST_PIECE) {
    const piece = rest.slice(0, LONGEST_PIECE).replace(/[\uD800-\uDBFF]$/, "");
    const length = piece.lastIndexOf("。") + 1 || piece.lastIndexOf("、") + 1 || piece.length;
    pieces.push(rest.slice(0, length));
    rest = rest.slice(length);
  }
  return [...pieces, rest];
}
