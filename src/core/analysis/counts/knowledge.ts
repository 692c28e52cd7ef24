import { categoryOf, type Lexicon } from "../../syntax/lexicon.ts";
import { type PositionTable, smoothedPmi } from "./table.ts";

/** `reference` stands in for the paper's newspapers, and `general` for its web text. */
export const SOURCES = ["reference", "general"] as const;
export type Source = (typeof SOURCES)[number];

export type CountTables = Readonly<Record<Source, PositionTable>>;

/** A position's row or a noun's column in each of `SOURCES`. It avoids a lookup by name for every candidate. */
export type Counted = readonly (number | undefined)[];

/** A position's statistics over both sources. */
export interface Profile {
  readonly position: string;
  readonly rows: Counted;
  readonly fillings: number;
  /** How often its predicate occurs in each of `SOURCES`. */
  readonly occurrences: readonly number[];
  /** The share of those occurrences that have this case overtly. */
  readonly rate: number | undefined;
  /** The share of its nouns that are people or groups of people. */
  readonly people: number;
}

const PEOPLE = ["人", "組織・団体"];

/** The queries that features make of the count tables. */
export class Knowledge {
  readonly tables: CountTables;
  private readonly sources: readonly PositionTable[];
  private readonly lexicon: Lexicon;
  /** By source, then by column, for the nouns met so far. */
  private readonly isPerson: (boolean | undefined)[][];
  private readonly profiles = new Map<string, Profile>();

  constructor(tables: CountTables, lexicon: Lexicon) {
    this.tables = tables;
    this.sources = SOURCES.map((source) => tables[source]);
    this.lexicon = lexicon;
    this.isPerson = this.sources.map((table) => new Array(table.nounCount));
  }

  noun(noun: string): Counted {
    return this.sources.map((table) => table.columnOf(noun));
  }

  /** Undefined for a position that neither source has. */
  profile(position: string | undefined): Profile | undefined {
    if (position === undefined) return undefined;
    const known = this.profiles.get(position);
    if (known) return known;

    const rows = this.sources.map((table) => table.rowOf(position));
    if (rows.every((row) => row === undefined)) return undefined;
    const frequencies = this.sources.map((table) => table.frequency(position) ?? { fillings: 0, occurrences: 0 });
    const fillings = frequencies.reduce((sum, each) => sum + each.fillings, 0);
    const occurrences = frequencies.map((each) => each.occurrences);
    const occurred = occurrences.reduce((sum, each) => sum + each);
    let kept = 0;
    let people = 0;
    this.sources.forEach((table, source) => {
      const isPerson = this.isPerson[source];
      table.eachNoun(rows[source], (noun, column, count) => {
        isPerson[column] ??= noun === "〈人名〉" || PEOPLE.includes(categoryOf(this.lexicon, noun) ?? "");
        kept += count;
        if (isPerson[column]) people += count;
      });
    });
    const rate = occurred > 0 ? fillings / occurred : undefined;
    const profile = { position, rows, fillings, occurrences, rate, people: people / kept };
    this.profiles.set(position, profile);
    return profile;
  }

  /** The PMI, in bits, of a noun and a position. */
  fit(profile: Profile | undefined, noun: Counted): number | undefined {
    if (!profile) return undefined;
    let seen = 0;
    let expected = 0;
    for (let source = 0; source < this.sources.length; source++) {
      const row = profile.rows[source];
      const column = noun[source];
      if (row === undefined || column === undefined) continue;
      seen += this.sources[source].seen(row, column);
      expected += this.sources[source].expected(row, column);
    }
    return expected === 0 ? undefined : smoothedPmi(seen, expected);
  }
}
