import type { Link } from "../../document/document.ts";
import type { Wording } from "../../errors.ts";
import { sentenceIdOf } from "../ids.ts";
import { endsSentence, type LatticeLine } from "../lattice.ts";
import { parseKyotoWord, parseWord } from "./word.ts";

/** Tags look like XML but escape nothing, so a value ends only where the tag's own syntax resumes. */
export const REL_TAG =
  /<rel type="([^"]*)"(?: mode="([^"]*)")? target="((?:(?!" ?\w+="|<rel ).)*?)"(?: sid="(\S*?|[^"]*)" (?:id|tag)="([^"]*)")? ?\/>/g;
export const MEMO_TAG = /<memo text="(.*?)"\/>/g;

export const malformed = (tag: string): Wording => ({
  en: `A <${tag}> tag is malformed, and is not read.`,
  ja: `書式の誤った <${tag}> タグがあり、読み飛ばしました。`,
});

/** KNP has no word for this, so a header carries it: without it a converted NAIST file would pass for a Kyoto one. */
export const BASE_FORM_REMARK = " CASES:base-form";

/** Other things that a header carries: who speaks, the name of a document that its S-IDs cannot spell, and who answered. */
type Remark = "SPEAKER" | "DOC" | "MODEL";

export const spellRemark = (name: Remark, value: string | undefined) =>
  value === undefined ? "" : ` ${name}:${value.replace(/\s/g, "␣")}`;

export function remarkIn(header: string, name: Remark): string | undefined {
  const start = header.indexOf(` ${name}:`);
  return start < 0 ? undefined : /:(\S+)|$/.exec(header.slice(start))?.[1]?.replaceAll("␣", " ");
}

/** Kyoto 4.0 writes a unit's own number before its head. */
export const UNIT = /^([*+]) (?:(\d+) )?(-?\d+)([DPIA])(?:[ \t]|$)/;
/** KNBC puts the offset first. */
const PARENTHESIS = /^(?=.* 括弧始:(\S+) 括弧終:(\S+)).* 括弧位置:(\d+)/;

export function parseKnpLine(text: string): LatticeLine {
  const unit = UNIT.exec(text);
  if (unit) {
    return {
      kind: unit[1] === "*" ? "bunsetsu" : "phrase",
      own: unit[2] === undefined ? undefined : Number(unit[2]),
      head: Number(unit[3]),
      link: unit[4] as Link,
      tags: text.slice(unit[0].length),
    };
  }
  const id = sentenceIdOf(text);
  if (id !== undefined) {
    const marks = PARENTHESIS.exec(text);
    const parenthesis = marks ? { open: marks[1], close: marks[2], offset: Number(marks[3]) } : undefined;
    return { kind: "header", id, parenthesis, speaker: remarkIn(text, "SPEAKER") };
  }
  if (endsSentence(text)) return { kind: "end" };
  // #, @ and ;; can be words too, so the shape of a morpheme comes before a line's first character.
  const word = parseWord(text) ?? parseKyotoWord(text);
  if (word) return { kind: "word", morpheme: word.morpheme, tags: word.tags };
  if (/^(?:[ \t\u3000]*$|#|@ |;;|!!? |EO[DT]\s*$)/.test(text)) return { kind: "aside" };
  const reason = /^[*+] /.test(text)
    ? {
        en: `needs a head and one of D, P, I or A, as in \`${text[0]} 2D\`.`,
        ja: `には、\`${text[0]} 2D\` のように係り先と D、P、I、A のいずれかが必要です。`,
      }
    : {
        en: "is not a KNP line. A morpheme has 11 fields parted by spaces, with numbers in the 5th, 7th, 9th and 11th, or Kyoto 4.0's 7.",
        ja: "は KNP 形式の行ではありません。形態素行はスペース区切りの 11 項目（5、7、9、11 番目は数字）か、京都コーパス 4.0 の 7 項目です。",
      };
  return { kind: "unknown", reason };
}
