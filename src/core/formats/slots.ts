import { bisectLeft } from "d3-array";
import { csvFormatRow } from "d3-dsv";
import type { Prediction } from "../analysis/cascade/trace.ts";
import { argumentType, type Doc, documentText, type PlacedPhrase, phrasesOf } from "../document/document.ts";
import { isVerbal, mentionOf } from "../document/gold.ts";
import { predicateName } from "../document/names.ts";
import { outlineOf } from "../document/outline.ts";
import { type ArgumentType, CASES, type Case, caseOf } from "../document/relation.ts";
import { personsOf } from "../document/speakers.ts";
import { type Voice, voiceOf } from "../document/voice.ts";
import { mentionName } from "../evaluation/mention.ts";
import { escapeFormula } from "../spreadsheet.ts";
import type { Parser } from "../syntax/parser.ts";

/** A base phrase, by its place and by its stretch of the document's text. */
type Place = Omit<PlacedPhrase, "phrase">;

interface SlotArgument {
  /** The whole compound, or an exophor. */
  readonly name: string;
  readonly type: ArgumentType;
  /** These three are absent for an exophor. `distance` is in sentences. */
  readonly place?: Place;
  readonly particle?: string;
  readonly distance?: number;
  /** Who 著者 or 読者 is, in a transcript. */
  readonly person?: string;
}

/** One case of one predicate, with one of its arguments or with none. */
export interface SlotRow {
  readonly document: { readonly id: string; readonly text: string };
  readonly place: Place;
  readonly predicate: string;
  /** Its dictionary form: 逮捕する for 逮捕された. */
  readonly lemma: string;
  readonly kind: "verbal" | "nominal";
  readonly voice: Voice;
  readonly case: Case;
  readonly argument?: SlotArgument;
  readonly speaker?: string;
  readonly confidence?: number;
}

/** The four slots of each predicate that has an argument. `predictions` give a model's confidence. */
export function slotRowsOf(doc: Doc, parser: Parser, predictions: readonly Prediction[] = []): SlotRow[] {
  const parse = parser(outlineOf(doc, "trees"));
  const phrases = phrasesOf(doc);
  const parsed = ({ sentence, index }: Place) => parse.sentences[sentence].phrases[index];
  const placeOf = ({ phrase: _, ...place }: PlacedPhrase) => place;
  const confidences = new Map(predictions.map((each) => [`${each.predicate} ${each.case}`, each.confidence]));
  const personOf = personsOf(doc);
  const document = { id: doc.id, text: documentText(doc) };

  function argumentsOf(predicate: PlacedPhrase, name: Case): SlotArgument[] {
    const relations = predicate.phrase.relations.filter(({ label }) => caseOf(label) === name);
    return relations
      .flatMap((relation) => mentionOf(relation) ?? [])
      .map((mention) => {
        if (typeof mention === "string")
          return { name: mention, type: "EXO", person: personOf(mention, predicate.sentence) };
        const placed = phrases.get(mention);
        return {
          name: mentionName(doc, placed),
          type: argumentType(predicate, placed),
          place: placeOf(placed),
          particle: parsed(placed).particle,
          distance: parsed(predicate).sentence.turn - parsed(placed).sentence.turn,
        };
      });
  }

  return phrases.all.flatMap((placed) => {
    const filled = CASES.map((name) => argumentsOf(placed, name));
    if (filled.flat().length === 0) return [];
    const about = {
      document,
      place: placeOf(placed),
      predicate: predicateName(placed.phrase),
      lemma: parsed(placed).verb,
      kind: isVerbal(doc, placed) ? ("verbal" as const) : ("nominal" as const),
      voice: voiceOf(parsed(placed).voice),
      speaker: doc.sentences[placed.sentence].speaker,
    };
    return CASES.flatMap((name, i) => {
      const slot = { ...about, case: name, confidence: confidences.get(`${placed.phrase.id} ${name}`) };
      return filled[i].length === 0 ? slot : filled[i].map((argument) => ({ ...slot, argument }));
    });
  });
}

/** Characters on either side of the predicate. */
const CONTEXT = 30;

/** What the columns need besides a row. */
interface Setting {
  readonly source: string;
  /** The document's text, a code point at a time. */
  readonly points: readonly string[];
  /** Offsets are written in code points, as Python and R count. */
  pointAt(offset: number): number;
}

function settingOf(text: string, source: string): Setting {
  const pairs = Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), ({ index }) => index);
  return { source, points: [...text], pointAt: (offset) => offset - bisectLeft(pairs, offset) };
}

const COLUMNS: Record<string, (row: SlotRow, setting: Setting) => string | number | undefined> = {
  document: ({ document }) => document.id,
  sentence: ({ place }) => place.sentence,
  phrase: ({ place }) => place.index,
  predicate_start: ({ place }, { pointAt }) => pointAt(place.start),
  predicate_end: ({ place }, { pointAt }) => pointAt(place.end),
  predicate: (row) => row.predicate,
  lemma: (row) => row.lemma,
  kind: (row) => row.kind,
  voice: (row) => row.voice,
  case: (row) => row.case,
  type: ({ argument }) => argument?.type ?? "NONE",
  omitted: ({ argument }) => argument && (argument.type === "INTRA_D" ? "FALSE" : "TRUE"),
  argument: ({ argument }) => argument?.name,
  argument_sentence: ({ argument }) => argument?.place?.sentence,
  argument_phrase: ({ argument }) => argument?.place?.index,
  argument_start: ({ argument }, { pointAt }) => argument?.place && pointAt(argument.place.start),
  argument_end: ({ argument }, { pointAt }) => argument?.place && pointAt(argument.place.end),
  particle: ({ argument }) => argument?.particle,
  distance: ({ argument }) => argument?.distance,
  speaker: (row) => row.speaker,
  referent: ({ argument }) => argument?.person,
  confidence: ({ confidence }) => confidence && Number(confidence.toFixed(3)),
  source: (_, { source }) => source,
  before: ({ place }, { points, pointAt }) =>
    points.slice(Math.max(pointAt(place.start) - CONTEXT, 0), pointAt(place.start)).join(""),
  after: ({ place }, { points, pointAt }) => points.slice(pointAt(place.end), pointAt(place.end) + CONTEXT).join(""),
};

export const SLOTS_HEADER = `${csvFormatRow(Object.keys(COLUMNS))}\n`;

/** The parts of a file to download. Excel needs the byte order mark, and R and pandas pass over it. */
export const slotsFile = (lines: readonly string[]) => ["\ufeff", SLOTS_HEADER, ...lines];

/** Whose annotation a row is from. */
export const FILE_SOURCE = "file";
export const modelSource = (model: string) => `model:${model}`;

/** CSV lines, without the header. */
export function writeSlots(rows: readonly SlotRow[], source: string): string {
  const settings = new Map<string, Setting>();
  const lines = rows.map((row) => {
    const { text } = row.document;
    const setting = settings.get(text) ?? settingOf(text, source);
    settings.set(text, setting);
    const cells = Object.values(COLUMNS).map((cell) => cell(row, setting) ?? "");
    return `${csvFormatRow(cells.map((cell) => (typeof cell === "string" ? escapeFormula(cell) : `${cell}`)))}\n`;
  });
  return lines.join("");
}
