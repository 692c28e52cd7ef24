import { LINKS, type Morpheme } from "../../document/document.ts";
import { morphemeFrom, morphemeFromFeatures } from "../dictionaries.ts";
import { sentenceIdOf } from "../ids.ts";
import { parseKyotoWord } from "../knp/word.ts";
import { endsSentence, type LatticeLine } from "../lattice.ts";

/** Old versions write `-1O` for the root, and the UD sources use further letters. All of those are read as D. */
const BUNSETSU = /^\* (\d+) (-?\d+)([A-Z]+)(?=\s|$)/;

/** Kyoto 4.0's fields parted by spaces, IPADIC's in columns, or MeCab's features in the second column. */
export type Layout = "fields" | "columns" | "features";

interface Token {
  readonly layout: Layout;
  readonly morpheme: Morpheme;
  /** The end of its line, from where attributes would start. */
  readonly tags: string;
}

export function parseToken(text: string): Token | undefined {
  const columns = text.split("\t");
  const [surface, features = ""] = columns;
  if (surface === "") return undefined;
  if (/^[^\x20-\x7e]+(?:,[^,]*){5}/.test(features)) {
    // showcase has no column for names, and puts its attributes there.
    const from = columns[2]?.includes('="') ? 2 : 3;
    return {
      layout: "features",
      morpheme: morphemeFromFeatures(surface, features),
      tags: columns.slice(from).join("\t"),
    };
  }
  if (columns.length >= 7 && /^(?:[^\x20-\x7e]+(?:詞|辞|記号)|記号|フィラー|その他|未知語)/.test(columns[3])) {
    const [, reading, lemma, pos, type, form] = columns;
    const morpheme = morphemeFrom(surface, { levels: pos.split("-"), reading, lemma, type, form });
    return { layout: "columns", morpheme, tags: columns.slice(7).join("\t") };
  }
  const word = parseKyotoWord(text);
  return word && { layout: "fields", morpheme: word.morpheme, tags: word.tags.slice(1) };
}

/** A line of a CaboCha lattice, or of the NAIST Text Corpus, whose three layouts are all CaboCha's or Kyoto 4.0's. */
export function parseCabochaLine(text: string): LatticeLine {
  const unit = BUNSETSU.exec(text);
  if (unit) {
    const link = LINKS.find((each) => each === unit[3]) ?? "D";
    return { kind: "bunsetsu", own: Number(unit[1]), head: Number(unit[2]), link, tags: text.slice(unit[0].length) };
  }
  const id = sentenceIdOf(text);
  if (id !== undefined) return { kind: "header", id };
  if (endsSentence(text)) return { kind: "end" };
  const token = parseToken(text);
  if (token) return { kind: "word", morpheme: token.morpheme, tags: token.tags };
  if (/^(?:[ \t\u3000]*$|#|EO[DT]\s*$)/.test(text)) return { kind: "aside" };
  const reason = text.startsWith("* ")
    ? {
        en: "needs its own number and a head, as in `* 0 2D`.",
        ja: "には、`* 0 2D` のように文節番号と係り先が必要です。",
      }
    : {
        en: "is not a word of a CaboCha or NAIST file. One has a TAB and comma-separated features, 7 or 8 columns, or 8 fields.",
        ja: "は CaboCha 形式や NAIST 形式の形態素行ではありません。タブとカンマ区切りの素性、7 列か 8 列、または 8 項目が必要です。",
      };
  return { kind: "unknown", reason };
}
