import { Rows } from "../learning/rows.ts";
import { Hasher, type Template } from "../learning/templates.ts";
import { COLUMNS, firstColumn, SCOPES } from "./attributes/columns.ts";
import type { Lineup } from "./lineup.ts";

const [CANDIDATE, PAIR, FILLING, RECALL, RIVALS] = (["candidate", "pair", "filling", "recall", "rivals"] as const).map(
  firstColumn,
);

const variesByCase = (template: Template) => template.some((name) => /^(filling|recall)\./.test(name));
const isOfRivals = (template: Template) => template.some((name) => name.startsWith("rivals."));

/** Hashes a lineup under some templates. Those that do not vary by case are hashed once for all its slots. */
export class Features {
  private readonly shared: Hasher;
  private readonly byCase: Hasher;
  private readonly rivals: Hasher;
  private readonly codes = new Int32Array(COLUMNS.length);
  private readonly sharedRows = new Rows();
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

  /** Replaces `rows` with one for each candidate of the lineup's slot number `slot`. */
  ofSlot(lineup: Lineup, slot: number, rows: Rows, lane = 0): Rows {
    const { length } = lineup.candidates;
    if (this.lineup !== lineup) {
      this.lineup = lineup;
      this.codes.set(lineup.predicateCodes);
      this.sharedRows.clear();
      for (let i = 0; i < length; i++) {
        this.loadPair(lineup, i);
        this.shared.emit(this.codes, this.sharedRows);
        this.sharedRows.endRow();
      }
    }
    rows.clear();
    for (let i = 0; i < length; i++) {
      rows.append(this.sharedRows, i, lane);
      this.loadPair(lineup, i);
      this.loadFilling(lineup, slot, i);
      this.byCase.emit(this.codes, rows, lane);
      rows.endRow();
    }
    return rows;
  }

  /** Adds the features of two candidates taken together to the unfinished row. */
  ofRivals({ candidates }: Lineup, one: number, other: number, rows: Rows, fired?: Template[]): void {
    const [earlier, later] = [Math.min(one, other), Math.max(one, other)].map((i) => candidates[i].noun?.phrase);
    if (!earlier || !later) return;
    SCOPES.rivals.write({ earlier, later }, this.codes, RIVALS);
    this.rivals.emit(this.codes, rows, 0, fired);
  }

  /** The templates behind a candidate's row from `ofSlot`, in the same order. */
  templatesOf(lineup: Lineup, slot: number, candidate: number): Template[] {
    const fired: Template[] = [];
    this.lineup = undefined;
    this.codes.set(lineup.predicateCodes);
    this.loadPair(lineup, candidate);
    this.loadFilling(lineup, slot, candidate);
    for (const hasher of [this.shared, this.byCase]) hasher.emit(this.codes, this.sharedRows.clear(), 0, fired);
    return fired;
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
