import { categoryOf, type Lexicon } from "../../syntax/lexicon.ts";
import { type PositionTable, smoothedPmi } from "./table.ts";

/** `reference` stands in for the paper's newspapers, and `general` for its web text. */
export const SOURCES = ["reference", "general"] as const;
export type Source = (typeof SOURCES)[number];

export type CountTables = Readonly<Record<Source, PositionTable>>;

/** A position's row or a noun's column in each of `SOURCES`, which spares looking its name up for every candidate. */
export type Counted = readonly (number | undefined)[];

/** What both sources together say of one position. */
export interface Profile {
  readonly position: string;
  readonly rows: Counted;
  readonly fillings: number;
  /** How often its predicate occurs in each of `SOURCES`. */
  readonly occurrences: readonly number[];
  /** The share of those occurrences that have this case overtly. */
  readonly rate: number | undefined;
  /** The share of its nouns in each semantic category. */
  readonly categories: ReadonlyMap<string, number>;
}

const NAME_CATEGORIES = new Map([
  ["〈人名〉", "人"],
  ["〈組織名〉", "組織名"],
  ["〈地名〉", "地名"],
  ["〈固有名〉", "固有名"],
  ["〈数〉", "数量"],
]);

/** The count tables, as the features ask of them. */
export class Knowledge {
  readonly tables: CountTables;
  private readonly sources: readonly PositionTable[];
  private readonly lexicon: Lexicon;
  private readonly profiles = new Map<string, Profile>();

  constructor(tables: CountTables, lexicon: Lexicon) {
    this.tables = tables;
    this.sources = SOURCES.map((source) => tables[source]);
    this.lexicon = lexicon;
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
    const nouns = this.sources.flatMap((table) => table.nounsOf(position));
    const kept = nouns.reduce((sum, { count }) => sum + count, 0);
    const categories = new Map<string, number>();
    for (const { noun, count } of nouns) {
      const category = NAME_CATEGORIES.get(noun) ?? categoryOf(this.lexicon, noun) ?? "";
      categories.set(category, (categories.get(category) ?? 0) + count / kept);
    }
    const rate = occurred > 0 ? fillings / occurred : undefined;
    const profile = { position, rows, fillings, occurrences, rate, categories };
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
