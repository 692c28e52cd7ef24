import { categoryOf, type Lexicon } from "../../syntax/lexicon.ts";
import { type PositionTable, smoothedPmi } from "./table.ts";

/** `reference` stands in for the paper's newspapers, and `general` for its web text. */
export const SOURCES = ["reference", "general"] as const;
export type Source = (typeof SOURCES)[number];

export type CountTables = Readonly<Record<Source, PositionTable>>;

/** What both sources together say of one position. */
export interface Profile {
  readonly position: string;
  readonly fillings: number;
  /** The share of its predicate's occurrences that have this case overtly. */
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
  private readonly lexicon: Lexicon;
  private readonly profiles = new Map<string, Profile>();

  constructor(tables: CountTables, lexicon: Lexicon) {
    this.tables = tables;
    this.lexicon = lexicon;
  }

  /** Undefined for a position that neither source has. */
  profile(position: string | undefined): Profile | undefined {
    if (position === undefined) return undefined;
    const known = this.profiles.get(position);
    if (known) return known;

    const frequencies = SOURCES.flatMap((source) => this.tables[source].frequency(position) ?? []);
    if (frequencies.length === 0) return undefined;
    const fillings = frequencies.reduce((sum, each) => sum + each.fillings, 0);
    const occurrences = frequencies.reduce((sum, each) => sum + each.occurrences, 0);
    const nouns = SOURCES.flatMap((source) => this.tables[source].nounsOf(position));
    const kept = nouns.reduce((sum, { count }) => sum + count, 0);
    const categories = new Map<string, number>();
    for (const { noun, count } of nouns) {
      const category = NAME_CATEGORIES.get(noun) ?? categoryOf(this.lexicon, noun) ?? "";
      categories.set(category, (categories.get(category) ?? 0) + count / kept);
    }
    const profile = { position, fillings, rate: occurrences > 0 ? fillings / occurrences : undefined, categories };
    this.profiles.set(position, profile);
    return profile;
  }

  /** The PMI, in bits, of a noun and a position. */
  fit(profile: Profile | undefined, noun: string): number | undefined {
    if (!profile) return undefined;
    const one = this.tables.reference.cooccurrence(profile.position, noun);
    const other = this.tables.general.cooccurrence(profile.position, noun);
    if (!one && !other) return undefined;
    return smoothedPmi((one?.seen ?? 0) + (other?.seen ?? 0), (one?.expected ?? 0) + (other?.expected ?? 0));
  }
}
