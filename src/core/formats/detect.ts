import { isJuman } from "../document/juman.ts";
import { parseToken } from "./cabocha/syntax.ts";
import { isTokenLine } from "./conllu/syntax.ts";
import { parseWord } from "./knp/word.ts";
import { endsSentence } from "./lattice.ts";
import type { Line } from "./lines.ts";
import { surfaceOf } from "./tokenized.ts";
import { refuseUnreadText } from "./unread.ts";

export const FORMAT_NAMES = {
  knp: "KNP",
  naist: "NAIST Text Corpus",
  cabocha: "CaboCha",
  conllu: "CoNLL-U",
  text: "plain text",
} as const;

export type Format = keyof typeof FORMAT_NAMES;

const ENDINGS: Readonly<Record<string, Format | undefined>> = {
  knp: "knp",
  ntc: "naist",
  cabocha: "cabocha",
  conllu: "conllu",
};

function isJumanWord(text: string): boolean {
  const word = parseWord(text);
  return word !== undefined && isJuman(word.morpheme);
}

/** Tells a format by its first lines. The name counts only when they show none, so that damage is not read as prose. */
export function formatOf(file: string, sample: readonly Line[]): Format | "tokenized" {
  const texts = sample.map(({ text }) => text);
  if (texts.some((text) => isTokenLine(text) && /^\d+\t([^\t]*\t){2}([A-Z]+|_)\t/.test(text))) return "conllu";

  const hasUnits = texts.some((text) => /^[*+] (\d+ )?-?\d+[A-Z]/.test(text));
  if (texts.some(isJumanWord)) return hasUnits ? "knp" : "tokenized";
  // EOS alone could be a line of prose about cameras.
  const hasEnds = texts.some(endsSentence);
  if (hasEnds && !hasUnits && texts.some((text) => surfaceOf(text) !== undefined)) return "tokenized";
  const tokens = hasUnits ? texts.flatMap((text) => parseToken(text) ?? []) : [];
  if (tokens.length > 0) {
    // ChaPAS and SynCha write `ID`, and showcase has one column fewer.
    const isAnalysed = tokens.some(({ tags }) => /\bID=/.test(tags));
    const isNaist =
      tokens.some(({ tags }) => /^_\s*$|\b(alt|eq|(ga|o|ni|noun)_type)="/.test(tags)) ||
      texts.some((text) => /^([^\t]*\t){3}.*\bid="/.test(text));
    if (isNaist && !isAnalysed) return "naist";
    if (tokens[0].layout !== "fields") return "cabocha";
    return tokens.some(({ tags }) => tags.trim() !== "") ? "naist" : "knp";
  }
  refuseUnreadText(file, texts);
  const named = ENDINGS[/\.(\w+?)(\.gz)?$/.exec(file.toLowerCase())?.[1] ?? ""];
  return named ?? (hasUnits && hasEnds ? "knp" : "text");
}
