import type { Outline, OutlineSentence, PhraseSpan } from "../document/outline.ts";
import { InputError, type Warning, warningAt } from "../errors.ts";
import { documentIdOf, sentenceIdOf } from "./ids.ts";
import { parseKyotoWord, parseWord } from "./knp/word.ts";
import { aboutLine, endsSentence, unended } from "./lattice.ts";
import type { Line } from "./lines.ts";

/** rhoknp writes `*` and `+` lines without heads for a sentence that has not been parsed. */
const HEADLESS_UNIT = /^([*+])(?: *$| <)/;
/** MeCab, ChaSen and Sudachi, whatever the dictionary: the surface, a TAB, and somewhere a part of speech. */
const TABBED_WORD = /^([^\t]+)\t(?:.*\t)?[^\t,]{0,4}(?:詞|辞|記号|特殊|空白|フィラー|その他|未知語)(?:[-,\t]|$)/;

const NOT_A_WORD = {
  en: "is not a word of Juman++'s or MeCab's output, which the file begins as.",
  ja: "は形態素行ではありません。このファイルは Juman++ か MeCab の出力として始まっています。",
};
const UNREAD_RELATIONS = {
  en: "This document has no dependencies, so it is parsed anew, and its <rel> tags are not read.",
  ja: "この文書には係り受けがないため解析し直します。<rel> タグは読みません。",
};

export const surfaceOf = (text: string) =>
  (parseWord(text) ?? parseKyotoWord(text))?.morpheme.surface ?? TABBED_WORD.exec(text)?.[1];

/** Words without trees, as sentences to parse. `name` is for a document whose sentences have no ids. */
export function readTokenized(
  file: string,
  lines: readonly Line[],
  name: string,
): { outline: Outline; warnings: Warning[] } {
  const sentences: OutlineSentence[] = [];
  const nextId = () => id ?? `${name}-${sentences.length + 1}`;
  let id: string | undefined;
  let text = "";
  /** Whether a bunsetsu opens there, by where each phrase starts. */
  let starts = new Map<number, boolean>();
  for (const line of lines) {
    const [surface, mark, header] = [surfaceOf(line.text), HEADLESS_UNIT.exec(line.text)?.[1], sentenceIdOf(line.text)];
    const place = { file, line: line.number };
    if (surface !== undefined) text += surface;
    else if (mark) starts.set(text.length, mark === "*" || (starts.get(text.length) ?? false));
    else if (header !== undefined) {
      if (text !== "") throw new InputError(unended(nextId()), place);
      id = header;
    } else if (endsSentence(line.text)) {
      if (text !== "") sentences.push({ id: nextId(), text, ...(starts.has(0) && { phrases: spansOf(starts, text) }) });
      [id, text, starts] = [undefined, "", new Map()];
    } else if (!/^(?:\s*$|#|@ |EO[DT]\s*$)/.test(line.text)) throw new InputError(aboutLine(line, NOT_A_WORD), place);
  }
  if (text !== "") throw new InputError(unended(nextId()), { file, line: lines[lines.length - 1].number });

  const tagged = lines.find((line) => line.text.includes("<rel "));
  return {
    outline: { id: documentIdOf(sentences[0]?.id ?? "") ?? name, sentences },
    warnings: tagged ? [warningAt({ file, line: tagged.number }, UNREAD_RELATIONS)] : [],
  };
}

function spansOf(starts: ReadonlyMap<number, boolean>, text: string): PhraseSpan[] {
  const all = [...starts].filter(([start]) => start < text.length);
  return all.map(([, opensBunsetsu], i) => ({ end: all[i + 1]?.[0] ?? text.length, opensBunsetsu }));
}
