import type { Morpheme } from "../../document/document.ts";
import { partOfSpeechNumbers } from "../../document/juman.ts";
import { conjugation, conjugationNumbers } from "../conjugation.ts";

interface Word {
  readonly morpheme: Morpheme;
  /** Those of its part of speech, subcategory, conjugation type and conjugation form. Kyoto 4.0 has none. */
  readonly numbers?: readonly string[];
  /** The rest of the line, with the space before it. */
  readonly tags: string;
}

/** Juman++'s spellings of the two characters that would break a morpheme line. */
const escapeSpace = (text: string) => (/[ \t]/.test(text) ? text.replaceAll(" ", "\\␣").replaceAll("\t", "\\t") : text);
const unescapeSpace = (text: string) =>
  text.includes("\\")
    ? text.replace(/\\[␣ ]/g, " ").replace(/^(?:\\t| )+$/, (run) => run.replaceAll("\\t", "\t"))
    : text;

const isNumber = (field: string) => /^\d+\t*$/.test(field);
const restOf = (fields: readonly string[], from: number) =>
  fields.length > from ? ` ${fields.slice(from).join(" ")}` : "";

/** Surface, reading and lemma, then four pairs of a name and a number. An emoticon's three can hold spaces: (o o). */
export function parseWord(text: string): Word | undefined {
  const match = PLAIN_WORD.exec(text) ?? oddWord(text);
  if (!match) return undefined;
  const morpheme = {
    surface: unescapeSpace(match[1]),
    reading: unescapeSpace(match[2]),
    lemma: unescapeSpace(match[3]),
    pos: match[4],
    subpos: match[6],
    ...conjugation(match[8], match[10]),
  };
  return { morpheme, numbers: [match[5], match[7], match[9], match[11]], tags: match[12] };
}

const GRAMMAR = `${" ([^ ]*) (\\d+\\t*)".repeat(4)}( .*|)$`;
const PLAIN_WORD = new RegExp(`^([^ ]+) ([^ ]*) ([^ ]*)${GRAMMAR}`, "s");
/** Surface, reading and lemma may each start with a space, as in rhoknp. */
const INDENTED_WORD = new RegExp(`^([^ ]+| [^ ]*) ([^ ]+| [^ ]*) ([^ ]+| [^ ]*)${GRAMMAR}`, "s");

/** The groups of `PLAIN_WORD` for any other morpheme. Some of KNBC's emoticons have one `*` for their last four fields. */
function oddWord(text: string): string[] | undefined {
  const whole = text.replace(' 記号 5 * "', ' 記号 5 * 0 * 0 "');
  return PLAIN_WORD.exec(whole) ?? INDENTED_WORD.exec(whole) ?? spacedWord(whole);
}

/** The groups of `PLAIN_WORD`, for a line whose surface, reading and lemma each take up several fields. */
function spacedWord(text: string): string[] | undefined {
  const fields = text.split(" ");
  for (let width = 2; 3 * width + 8 <= fields.length; width++) {
    const at = 3 * width;
    if (![1, 3, 5, 7].every((i) => isNumber(fields[at + i]))) continue;
    const words = [0, 1, 2].map((n) => fields.slice(n * width, (n + 1) * width).join(" "));
    return [text, ...words, ...fields.slice(at, at + 8), restOf(fields, at + 8)];
  }
  return undefined;
}

/** Kyoto 4.0's seven fields have no numbers, and a lemma of `*` repeats the surface. NAIST adds an eighth. */
export function parseKyotoWord(text: string): Word | undefined {
  const fields = text.split(" ");
  const [surface, reading, lemma, pos, subpos, type, form] = fields;
  const tags = restOf(fields, 7);
  const isWord =
    surface && form && /(?:詞|辞|特殊|未定義語)$/.test(pos) && !isNumber(subpos) && /^\s*(?:_?\s*$|\w+=")/.test(tags);
  if (!isWord) return undefined;
  const morpheme = {
    surface: unescapeSpace(surface),
    reading: unescapeSpace(reading),
    lemma: unescapeSpace(lemma === "*" ? surface : lemma),
    pos,
    subpos,
    ...conjugation(type, form.trimEnd()),
  };
  return { morpheme, tags };
}

const namesOf = ({ pos, subpos, conjugationType = "*", conjugationForm = "*" }: Morpheme) =>
  [pos, subpos, conjugationType, conjugationForm].map((name) => escapeSpace(name) || "*");

/** The eleven fields. Grammars differ in their numbers, so those of the `original` line stand while their names do. */
export function spellWord(morpheme: Morpheme, original?: string): string {
  const names = namesOf(morpheme);
  const numbers = [...partOfSpeechNumbers(morpheme), ...conjugationNumbers(names[2], names[3])];
  const old = original === undefined ? undefined : parseWord(original);
  const oldNames = old ? namesOf(old.morpheme) : [];
  // A subcategory is numbered within its part of speech, and a form within its type.
  const stands = (i: number) => names[i] === oldNames[i] && names[i - (i % 2)] === oldNames[i - (i % 2)];
  const words = [morpheme.surface, morpheme.reading, morpheme.lemma].map((word) =>
    escapeSpace(word || morpheme.surface),
  );
  return [...words, ...names.map((name, i) => `${name} ${stands(i) ? old?.numbers?.[i] : numbers[i]}`)].join(" ");
}

export function spellKyotoWord(morpheme: Morpheme): string {
  const { surface, reading, lemma, conjugationType } = morpheme;
  const words = [surface, reading || surface, lemma === surface && !conjugationType ? "*" : lemma || "*"];
  return [...words.map(escapeSpace), ...namesOf(morpheme)].join(" ");
}
