// Aozora Bunko's markup: 下人《げにん》, 所々｜丹塗《にぬり》 and ［＃「ある」に傍点］.

const RULE = /^-{20,}\s*$/;
const LEGEND = /^[【《]テキスト中に現れる記号について/;
const COLOPHON = /^(?:底本[：:]|［＃本文終わり］)/;
const COLOPHON_END = /ボランティアの皆さんです/;

/** How many lines the title, the author and the legend take up. 0 if the text has no legend. */
export function legendEnd(sample: readonly string[]): number {
  const start = sample.slice(0, 20).findIndex((text) => LEGEND.test(text));
  return start < 0 ? 0 : sample.findIndex((text, i) => i > start && RULE.test(text)) + 1;
}

/** 《》 also enclose titles, as in 絵画《睡蓮》, so most of them must hold readings. */
export function hasAozoraMarkup(sample: readonly string[]): boolean {
  const text = sample.join("\n");
  if (legendEnd(sample) > 0 || /［＃[^］\n]{1,200}］|｜[^｜《\n]{1,30}《/.test(text)) return true;
  const readings = text.match(/\p{sc=Han}《[ぁ-ゖー]{1,30}》/gu)?.length ?? 0;
  return readings > 0.8 * (text.split("《").length - 1);
}

/** A heading that shares its line with text, 同行中見出し or 窓中見出し, does not count. */
export const isAozoraHeading = (text: string) => /(?:［＃|」は)[大中小]見出し］/.test(text);

/** The text as it is printed. A character that a note only describes is 〓, unless the note gives its code point. */
export function withoutMarkup(text: string): string {
  return text
    .replace(/※［＃[^［］]*］/g, (note) => {
      const code = /U\+([\dA-F]{4,5})/.exec(note)?.[1];
      return code ? String.fromCodePoint(Number.parseInt(code, 16)) : "〓";
    })
    .replace(/［＃割り注］([^［]*)［＃割り注終わり］/g, "（$1）")
    .replace(/［＃(?:[^［］]|［[^［］]*］)*］/g, "")
    .replace(/｜(?=[^｜《]*《)|《[^《》]*》/g, "")
    .trim();
}

/** Tells of each line in turn whether it is the work's own. Files that were joined have a legend and a colophon each. */
export function bodyFinder(sample: readonly string[]): (text: string) => boolean {
  let front = legendEnd(sample);
  let until: RegExp | undefined;
  return (text) => {
    if (front-- > 0) return false;
    until ??= COLOPHON.test(text) ? COLOPHON_END : LEGEND.test(text) ? RULE : undefined;
    if (!until) return !RULE.test(text);
    if (until.test(text)) until = undefined;
    return false;
  };
}
