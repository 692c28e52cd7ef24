import { least } from "d3-array";
import { type Doc, documentText, type Phrases, type PlacedPhrase, phrasesOf } from "../document/document.ts";
import { fillerOf } from "../document/gold.ts";
import { argumentName, predicateName } from "../document/names.ts";
import {
  EXOPHORS,
  type Exophor,
  exophorOf,
  SCORED_RELATIONS,
  type ScoredRelation,
  slotOf,
} from "../document/relation.ts";
import { InputError } from "../errors.ts";
import { coreOf, coreWithin, phraseAt } from "../evaluation/align.ts";
import { slotKey } from "../evaluation/compare.ts";
import type { ImportedAnswer } from "./answers.ts";
import type { Row } from "./read.ts";

type Cells = Row["cells"];

function refuse(en: string, ja: string): never {
  throw new InputError({ en, ja });
}

/** By the label in lower case, after NFKC. */
const SPELLINGS = new Map<string, ScoredRelation>(
  (
    [
      ["ガ", "が ga nom"],
      ["ヲ", "を o wo acc"],
      ["ニ", "に ni dat"],
      ["ガ２", "ガ2 が2 ga2"],
      ["ノ", "の no bridging"],
      ["=", "=構 coreference"],
    ] as const
  ).flatMap(([name, others]) => [name, ...others.split(" ")].map((spelling) => [spelling, name] as const)),
);

function relationIn({ case: label = "" }: Cells): ScoredRelation {
  const known = SCORED_RELATIONS.join(" ");
  return (
    slotOf(label) ??
    SPELLINGS.get(label.normalize("NFKC").toLowerCase().replace(/格$/, "")) ??
    refuse(
      `The case “${label}” is not one that is scored: ${known}.`,
      `格「${label}」は採点の対象（${known}）にありません。`,
    )
  );
}

function countIn(cells: Cells, column: string): number {
  const text = cells[column] ?? "";
  // pandas writes 12.0 in a column that has empty cells.
  if (/^\d+(\.0*)?$/.test(text)) return Number(text);
  return refuse(
    `${column} should be a whole number, and is “${text}”.`,
    `${column} が 0 以上の整数ではありません：「${text}」`,
  );
}

function confidenceIn({ confidence }: Cells): number | undefined {
  if (confidence === undefined) return undefined;
  if (Number(confidence) >= 0 && Number(confidence) <= 1) return Number(confidence);
  return refuse(
    `confidence should be from 0 to 1, and is “${confidence}”.`,
    `confidence が 0〜1 の数ではありません：「${confidence}」`,
  );
}

/** Lays the rows of one document on its phrases. */
export class RowPlacer {
  readonly answers: ImportedAnswer[] = [];
  private readonly text: string;
  private readonly phrases: Phrases;
  /** For each code point, and then the end, its place in UTF-16 code units. */
  private readonly units: number[] = [0];
  private readonly answered = new Set<string>();

  constructor(doc: Doc) {
    this.text = documentText(doc);
    this.phrases = phrasesOf(doc);
    for (const character of this.text) this.units.push(this.units[this.units.length - 1] + character.length);
  }

  /** Throws an `InputError` if the row cannot be placed, or would not be scored. */
  add(cells: Cells): void {
    const relation = relationIn(cells);
    const isNumbered = cells.predicate_start === undefined && cells.phrase !== undefined;
    const at = isNumbered ? this.byNumbers(cells, "predicate", "") : this.byOffsets(cells, "predicate");
    const argument = this.argumentIn(cells);
    const confidence = confidenceIn(cells);

    const predicate = phraseAt(this.phrases, at);
    const slot = slotKey({ predicate: predicate.phrase.id, case: relation });
    if (argument !== undefined) {
      const mention = typeof argument === "string" ? argument : phraseAt(this.phrases, argument).phrase.id;
      if (fillerOf(mention, predicate, this.phrases) === undefined)
        refuse(
          "The argument is the predicate's own phrase, or is in a later sentence.",
          "項が述語と同じ句か、後の文にあります。",
        );
      if (relation !== "=" && this.answered.has(slot))
        refuse(
          "An earlier row answers this slot, and only the first is scored.",
          "このスロットには先の行が答えています。採点するのは最初の答えだけです。",
        );
      this.answered.add(slot);
    }
    this.answers.push({ at, relation, argument, confidence });
  }

  private argumentIn(cells: Cells): number | Exophor | undefined {
    if (cells.argument_start !== undefined) return this.byOffsets(cells, "argument");
    if (cells.argument_phrase !== undefined) return this.byNumbers(cells, "argument", "argument_");
    const { argument } = cells;
    if (argument === undefined || /^(none|なし)$/i.test(argument)) return undefined;
    const known = EXOPHORS.join(" ");
    return (
      exophorOf(argument.replace("：", ":")) ??
      refuse(
        `“${argument}” has no argument_start, and is not one of ${known}.`,
        `「${argument}」には argument_start がなく、${known} のいずれでもありません。`,
      )
    );
  }

  /** With an end, the span may cover several phrases, and stands for the one that holds its last content word. */
  private byOffsets(cells: Cells, side: "predicate" | "argument"): number {
    const length = this.units.length - 1;
    const start = countIn(cells, `${side}_start`);
    const end = cells[`${side}_end`] === undefined ? undefined : countIn(cells, `${side}_end`);
    if (start >= length || (end ?? 0) > length)
      refuse(
        `The ${side} lies past the end of the text, which has ${length} characters.`,
        `${side} の位置が本文（${length} 文字）の外です。`,
      );
    if (end === undefined) return coreOf(phraseAt(this.phrases, this.units[start]));
    if (end <= start)
      refuse(`${side}_end is not after ${side}_start.`, `${side}_end が ${side}_start より後にありません。`);
    return coreWithin(this.phrases, this.units[start], this.units[end]);
  }

  /** `--to tsv` numbers the system's own phrases, which need not be gold's. So its words have the last say. */
  private byNumbers(cells: Cells, side: "predicate" | "argument", prefix: string): number {
    const [sentence, index] = [countIn(cells, `${prefix}sentence`), countIn(cells, `${prefix}phrase`)];
    const own = this.phrases.all.filter((placed) => placed.sentence === sentence);
    const [numbered, words]: [PlacedPhrase | undefined, string | undefined] = [own[index], cells[side]];
    const nameOf = side === "predicate" ? predicateName : argumentName;
    if (numbered && (words === undefined || nameOf(numbered.phrase).trim() === words)) return coreOf(numbered);

    const found: number[] = [];
    for (let at = own[0]?.start; words && at + words.length <= own[own.length - 1]?.end; at++) {
      if (this.text.startsWith(words, at)) found.push(coreWithin(this.phrases, at, at + words.length));
    }
    return (
      least(found, (at) => Math.abs(phraseAt(this.phrases, at).index - index)) ??
      refuse(
        `Sentence ${sentence} has no “${words ?? `phrase ${index}`}”.`,
        `文 ${sentence} に「${words ?? `句 ${index}`}」がありません。`,
      )
    );
  }
}
