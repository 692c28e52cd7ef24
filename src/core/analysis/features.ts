import { Rows } from "../learning/rows.ts";
import { Hasher, type Template } from "../learning/templates.ts";
import { COLUMNS, firstColumn, SCOPES } from "./attributes/columns.ts";
import type { Lineup } from "./lineup.ts";

const [CANDIDATE, PAIR, FILLING, RECALL, RIVALS] = (["candidate", "pair", "filling", "recall", "rivals"] as const).map(
  firstColumn,
);

const variesByCase = (template: Template) => template.some((name) => /^(filling|recall)\./.test(name));
const isOfRivals = (template: Template) => template.some((name) => name.startsWith("rivals."));

/** A candidate's features for a slot are its row of `shared` and its row of that slot's `byCase`. */
export interface Hashed {
  readonly shared: Rows;
  readonly byCase: readonly Rows[];
}

/** Hashes lineups under some templates. Those that do not vary by case are hashed once for all of a lineup's slots. */
export class Features {
  private readonly shared: Hasher;
  private readonly byCase: Hasher;
  private readonly rivals: Hasher;
  private readonly codes = new Int32Array(COLUMNS.length);
  private readonly hashed = { shared: new Rows(), byCase: [] as Rows[] };
  private lineup?: Lineup;

  constructor(templates: readonly Template[]) {
    const single = templates.filter((template) => !isOfRivals(template));
    this.shared = new Hasher(
      single.filter((template) => !variesByCase(template)),
      COLUMNS,
    );
    this.byCase = new Hasher(single.filter(variesByCase), COLUMNS);
    this.rivals = new Hasher(templates.filter(isOfRivals), COLUMNS);
  }

  /** The rows are good until another lineup is hashed. */
  of(lineup: Lineup): Hashed {
    const { codes, hashed } = this;
    if (this.lineup === lineup) return hashed;
    this.lineup = lineup;
    const { shared, byCase } = hashed;
    const slots = lineup.slots.length;
    shared.clear();
    for (let slot = 0; slot < slots; slot++) byCase[slot] = byCase[slot]?.clear() ?? new Rows();
    codes.set(lineup.predicateCodes);
    for (let i = 0; i < lineup.candidates.length; i++) {
      this.loadPair(lineup, i);
      this.shared.emit(codes, shared);
      shared.endRow();
      for (let slot = 0; slot < slots; slot++) {
        this.loadFilling(lineup, slot, i);
        this.byCase.emit(codes, byCase[slot]);
        byCase[slot].endRow();
      }
    }
    return hashed;
  }

  /** Adds one candidate's features to the unfinished row of `rows`. `fired` collects their templates. */
  emit(lineup: Lineup, slot: number, candidate: number, rows: Rows, lane: number, fired?: Template[]): void {
    this.codes.set(lineup.predicateCodes);
    this.loadPair(lineup, candidate);
    this.loadFilling(lineup, slot, candidate);
    this.shared.emit(this.codes, rows, lane, fired);
    this.byCase.emit(this.codes, rows, lane, fired);
  }

  /** Likewise for the features of two candidates taken together. */
  emitRivals({ candidates }: Lineup, one: number, other: number, rows: Rows, fired?: Template[]): void {
    const earlier = candidates[Math.min(one, other)].noun?.phrase;
    const later = candidates[Math.max(one, other)].noun?.phrase;
    if (!earlier || !later) return;
    SCOPES.rivals.write({ earlier, later }, this.codes, RIVALS);
    this.rivals.emit(this.codes, rows, 0, fired);
  }

  private loadPair({ candidates, pairCodes }: Lineup, i: number): void {
    const { codes } = this;
    const { width } = SCOPES.pair;
    codes.set(candidates[i].codes, CANDIDATE);
    for (let k = 0; k < width; k++) codes[PAIR + k] = pairCodes[i * width + k];
  }

  private loadFilling({ candidates, fillingCodes, recallCodes }: Lineup, slot: number, i: number): void {
    const { codes } = this;
    const row = slot * candidates.length + i;
    for (let k = 0, { width } = SCOPES.filling; k < width; k++) codes[FILLING + k] = fillingCodes[row * width + k];
    if (!recallCodes) return;
    for (let k = 0, { width } = SCOPES.recall; k < width; k++) codes[RECALL + k] = recallCodes[row * width + k];
  }
}
