import { max, quantile } from "d3-array";
import { continuesQuote } from "../../syntax/sentences.ts";

const ENDED = /[。｡．.！？!?]$/;
const CLOSED = /[」』｣”]$/;
/** An indent, a bullet or a number. */
const OPENS_PARAGRAPH = /^(?:\u3000|[・●○■□◆※*-]\s?[^ァ-ヶ]|[(（]?\d{1,2}[)）．]|\d{1,2}\.\s)/;

/** In columns: a Latin letter takes up half of what a kanji does. */
const widthOf = (text: string) => 2 * text.length - (text.match(/[ -~]/g)?.length ?? 0);

/** Whether many lines break off at the same margin, as in text that was copied from a PDF or a mail. */
export function looksWrapped(sample: readonly string[]): boolean {
  const lines = sample.map((text) => text.trimEnd());
  const widths = lines.filter((text) => text !== "").map(widthOf);
  const margin = quantile(widths, 0.95) ?? 0;
  const broken = lines.filter(
    (text, i) => lines[i + 1] && Math.abs(widthOf(text) - margin) < 0.1 * margin && /[\p{L}\p{N}]$/u.test(text),
  );
  return margin >= 24 && broken.length >= widths.length / 4;
}

/** Joins a paragraph's lines where they break off inside a sentence or a quote. A short line is left as a heading. */
export function joinWrapped(lines: readonly string[]): string[] {
  const margin = max(lines, widthOf) ?? 0;
  const joined: string[] = [];
  let quotes = 0;
  lines.forEach((line, i) => {
    const [last, text] = [lines[i - 1] ?? "", line.trimStart()];
    const breaksOff = CLOSED.test(last) ? continuesQuote(text) : !ENDED.test(last) && widthOf(last) >= margin / 2;
    if (i > 0 && !OPENS_PARAGRAPH.test(line) && (quotes > 0 || breaksOff)) {
      joined[joined.length - 1] += /^[!-~]{2}$/.test(last.slice(-1) + text[0]) ? ` ${text}` : text;
    } else {
      joined.push(line);
      quotes = 0;
    }
    quotes += line.split("「").length - line.split("」").length;
  });
  return joined;
}
