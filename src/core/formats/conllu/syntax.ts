import type { Morpheme } from "../../document/document.ts";
import { InputError, type Wording } from "../../errors.ts";
import { morphemeFrom, readingFrom } from "../dictionaries.ts";
import type { Line } from "../lines.ts";

export interface Token {
  readonly line: Line;
  readonly morpheme: Morpheme;
  /** Its head's place in the sentence, from 0, or -1. */
  readonly head: number;
  /** Without a subtype or GiNZA's `_bunsetu`. */
  readonly deprel: string;
  /** Undefined if the file does not mark bunsetsu. */
  readonly opensBunsetsu?: boolean;
}

export interface Block {
  readonly tokens: readonly Token[];
  /** The `# key = value` lines above it. */
  readonly comments: ReadonlyMap<string, string>;
}

export const isTokenLine = (text: string) => /^\d+(\t[^\t]*){9}\s*$/.test(text);

const opensDocument = (text: string) => /^# ?newdoc\b/.test(text);

/** A document starts at `# newdoc`, with the comments just above that. */
export async function* splitConllu(batches: AsyncIterable<readonly Line[]>): AsyncGenerator<Line[]> {
  let lines: Line[] = [];
  let hasTokens = false;
  for await (const batch of batches) {
    for (const line of batch) {
      if (hasTokens && opensDocument(line.text)) {
        const comments = lines.splice(lines.findLastIndex(({ text }) => !text.startsWith("#")) + 1);
        yield lines;
        [lines, hasTokens] = [comments, false];
      }
      hasTokens ||= /^\d/.test(line.text);
      lines.push(line);
    }
  }
  if (lines.length > 0) yield lines;
}

/** The sentences. Ranges (`1-2`) and empty nodes (`1.1`) are kept but not read. */
export function parseBlocks(file: string, lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  let tokens: Token[] = [];
  let comments = new Map<string, string>();
  const close = () => {
    if (tokens.length === 0) return;
    blocks.push({ tokens, comments });
    [tokens, comments] = [[], new Map()];
  };
  for (const line of lines) {
    const { text } = line;
    if (text.trim() === "" || text.startsWith("#")) {
      close();
      const [, key, value] = /^# ?(newdoc id|sent_id|text) ?= ?(.*)/.exec(text) ?? [];
      if (key) comments.set(key, value);
    } else if (!/^\d+[-.]\d+\t/.test(text)) tokens.push(parseToken(file, line, tokens.length + 1));
  }
  close();
  return blocks;
}

/** For files whose XPOS is not UniDic's or IPADIC's. */
const UNIVERSAL: Readonly<Record<string, string>> = {
  NOUN: "名詞",
  PROPN: "名詞-固有名詞",
  PRON: "代名詞",
  NUM: "名詞-数詞",
  VERB: "動詞",
  ADJ: "形容詞",
  ADV: "副詞",
  DET: "連体詞",
  AUX: "助動詞",
  ADP: "助詞",
  PART: "助詞",
  SCONJ: "助詞-接続助詞",
  CCONJ: "接続詞",
  INTJ: "感動詞",
  PUNCT: "記号",
  SYM: "記号",
};

function parseToken(file: string, line: Line, due: number): Token {
  const refuse = (message: Wording) => new InputError(message, { file, line: line.number });
  if (!isTokenLine(line.text))
    throw refuse({
      en: "This is not a CoNLL-U line. A word has a number and 9 more columns, parted by TABs.",
      ja: "CoNLL-U の行ではありません。語の行は、番号とタブ区切りの 9 列からなります。",
    });
  const [id, surface, lemma, upos, xpos, , head, deprel, , misc] = line.text.split("\t");
  if (Number(id) !== due)
    throw refuse({
      en: `This word is numbered ${id}, where ${due} is due. Is a line missing before it?`,
      ja: `この語の番号は ${due} のはずですが、${id} です。前の行が抜けていませんか。`,
    });
  if (surface === "") throw refuse({ en: "This word has no form.", ja: "この語には表記がありません。" });
  if (!/^\d+$/.test(head))
    throw refuse({
      en: `This word's head is ${JSON.stringify(head)}, and a number is needed.`,
      ja: `この語の係り先 ${JSON.stringify(head)} は数字ではありません。`,
    });

  const item = (key: string) =>
    misc
      .trimEnd()
      .split(/(?<!\\)\|/)
      .find((each) => each.startsWith(`${key}=`))
      ?.slice(key.length + 1);
  // GiNZA gives the conjugation in MISC. The UD treebanks end XPOS with its type.
  const [type, form] = item("Inf")?.split(",") ?? [/-((?:.一段|五段|.行変格|文語|助動詞-|形容詞$).*)/.exec(xpos)?.[1]];
  const levels = (/^[\x20-\x7e]*$/.test(xpos) ? (UNIVERSAL[upos] ?? "") : xpos).split("-");
  const unidic = item("UnidicInfo")?.split(",") ?? [];
  const reading = item("Reading") ?? readingFrom(surface, unidic[4], unidic[7] || unidic[0]);
  const label = item("BunsetuBILabel");
  return {
    line,
    morpheme: morphemeFrom(surface, { levels, lemma: lemma === "_" ? surface : lemma, reading, type, form }),
    head: Number(head) - 1,
    deprel: deprel.split(/[:_]/)[0].toLowerCase(),
    opensBunsetsu: label === undefined ? undefined : label === "B",
  };
}
