import { tsvFormatRows } from "d3-dsv";
import { argumentType, type Doc, type Phrases, type PlacedPhrase, phrasesOf } from "../document/document.ts";
import { argumentName, predicateName } from "../document/names.ts";
import { type ArgumentType, isArgument } from "../document/relation.ts";
import { escapeFormula } from "../spreadsheet.ts";

/** A relation that links a predicate to an argument, looked up. */
export interface Argument {
  readonly label: string;
  readonly type: ArgumentType;
  readonly name: string;
  /** Absent for an exophor. */
  readonly place?: PlacedPhrase;
}

export function argumentsOf(predicate: PlacedPhrase, phrases: Phrases): Argument[] {
  return predicate.phrase.relations.flatMap(({ label, target }): Argument[] => {
    if (!isArgument(label)) return [];
    if (target.kind === "exophor") return [{ label, type: "EXO", name: target.referent }];
    if (target.kind !== "phrase") return [];
    const place = phrases.get(target.phrase);
    return [{ label, type: argumentType(predicate, place), name: argumentName(place.phrase), place }];
  });
}

export const TSV_HEADER =
  "document\tsentence\tphrase\tpredicate\tcase\ttype\targument\targument_sentence\targument_phrase\n";

/** Sentences and phrases count from 0, in their document and their sentence. An exophor has no place. */
export interface ArgumentRow {
  readonly sentence: number;
  readonly phrase: number;
  readonly predicate: string;
  readonly case: string;
  readonly type: ArgumentType;
  readonly argument: string;
  readonly argumentSentence?: number;
  readonly argumentPhrase?: number;
}

/** A row for each argument, in reading order of the predicates. */
export function listArguments(doc: Doc): ArgumentRow[] {
  const phrases = phrasesOf(doc);
  return phrases.all.flatMap((predicate) =>
    argumentsOf(predicate, phrases).map(({ label, type, name, place }) => ({
      sentence: predicate.sentence,
      phrase: predicate.index,
      predicate: predicateName(predicate.phrase),
      case: label,
      type,
      argument: name,
      argumentSentence: place?.sentence,
      argumentPhrase: place?.index,
    })),
  );
}

export function writeTsv(doc: Doc): string {
  const rows = listArguments(doc).map((row) =>
    [doc.id, ...Object.values(row)].map((cell) => escapeFormula(`${cell ?? ""}`.replaceAll("\t", " "))),
  );
  return rows.length === 0 ? "" : `${tsvFormatRows(rows)}\n`;
}
