import { Rows } from "../../learning/rows.ts";
import { Hasher, type Template } from "../../learning/templates.ts";
import type { CandidateSet } from "../candidates/candidate-set.ts";
import { COLUMNS, firstColumn, needsHistory, SCOPES } from "./columns.ts";

const [CANDIDATE, PAIR, SLOT, FILLING, HISTORY, RIVALS] = (
  ["candidate", "pair", "slot", "filling", "recall", "rivals"] as const
).map(firstColumn);
const TYPE = COLUMNS.indexOf("pair.type") - PAIR;

const variesByCase = (template: Template) => template.some((name) => /^(slot|filling|recall)\./.test(name));
const isOfRivals = (template: Template) => template.some((name) => name.startsWith("rivals."));
const knowsOnlyType = (template: Template) => template.every((name) => /^(predicate\.|slot\.|pair\.type$)/.test(name));

/** The features of some templates. A slot's features for row `i` are row `i` of `shared` and of its `byCase`. */
export class Layer {
  readonly shared = new Rows();
  readonly byCase: Rows[] = [];
  readonly sharedHasher: Hasher;
  readonly caseHasher: Hasher;
  /** If true, candidates that the first pass ruled out have no features here. */
  readonly isForContenders: boolean;

  constructor(templates: readonly Template[]) {
    this.sharedHasher = new Hasher(
      templates.filter((template) => !variesByCase(template)),
      COLUMNS,
    );
    this.caseHasher = new Hasher(templates.filter(variesByCase), COLUMNS);
    this.isForContenders = templates.every(needsHistory);
  }

  clear(slots: number): void {
    this.shared.clear();
    for (let slot = 0; slot < slots; slot++) this.byCase[slot] = this.byCase[slot]?.clear() ?? new Rows();
  }
}

/** A candidate has its own row of `candidates`, and the row of `types` that `typeRows` gives it. */
export interface Hashed {
  readonly types: Layer;
  readonly candidates: Layer;
  readonly typeRows: number[];
}

/**
 * Hashes candidate sets under some templates. Nothing is hashed twice: a feature that does not vary by case serves all of a
 * candidate set's slots, and one that knows only a candidate's type serves all candidates of that type.
 */
export class Features {
  private readonly rivals: Hasher;
  private readonly codes = new Int32Array(COLUMNS.length);
  private readonly hashed: Hashed;
  private candidateSet?: CandidateSet;

  constructor(templates: readonly Template[]) {
    const single = templates.filter((template) => !isOfRivals(template));
    this.rivals = new Hasher(templates.filter(isOfRivals), COLUMNS);
    this.hashed = {
      types: new Layer(single.filter(knowsOnlyType)),
      candidates: new Layer(single.filter((template) => !knowsOnlyType(template))),
      typeRows: [],
    };
  }

  /** The returned rows are reused: they are valid only until the next call. */
  of(candidateSet: CandidateSet): Hashed {
    if (this.candidateSet === candidateSet) return this.hashed;
    this.candidateSet = candidateSet;
    const { types, candidates, typeRows } = this.hashed;
    types.clear(candidateSet.slots.length);
    candidates.clear(candidateSet.slots.length);
    typeRows.length = 0;
    const met: number[] = [];
    this.codes.set(candidateSet.predicateCodes);
    for (let i = 0; i < candidateSet.candidates.length; i++) {
      const type = candidateSet.pairCodes[i * SCOPES.pair.width + TYPE];
      if (!met.includes(type)) {
        met.push(type);
        this.addRow(types, candidateSet, i);
      }
      typeRows.push(met.indexOf(type));
      this.addRow(candidates, candidateSet, i);
    }
    return this.hashed;
  }

  /** Adds one candidate's features to the unfinished row of `rows`. `fired` collects their templates. */
  emit(
    candidateSet: CandidateSet,
    slot: number,
    candidate: number,
    rows: Rows,
    lane: number,
    fired?: Template[],
  ): void {
    this.codes.set(candidateSet.predicateCodes);
    this.loadPair(candidateSet, candidate);
    this.loadFilling(candidateSet, slot, candidate);
    for (const { sharedHasher, caseHasher } of [this.hashed.types, this.hashed.candidates]) {
      sharedHasher.emit(this.codes, rows, lane, fired);
      caseHasher.emit(this.codes, rows, lane, fired);
    }
  }

  /** Likewise for the features of two candidates taken together. */
  emitRivals({ candidates }: CandidateSet, one: number, other: number, rows: Rows, fired?: Template[]): void {
    const earlier = candidates[Math.min(one, other)].noun?.phrase;
    const later = candidates[Math.max(one, other)].noun?.phrase;
    if (!earlier || !later) return;
    SCOPES.rivals.write({ earlier, later }, this.codes, RIVALS);
    this.rivals.emit(this.codes, rows, 0, fired);
  }

  private addRow(
    { shared, byCase, sharedHasher, caseHasher, isForContenders }: Layer,
    candidateSet: CandidateSet,
    candidate: number,
  ): void {
    let isLoaded = false;
    for (let slot = 0; slot < candidateSet.slots.length; slot++) {
      if (!isForContenders || candidateSet.encodedHistory?.rows[slot * candidateSet.candidates.length + candidate]) {
        if (!isLoaded) this.loadPair(candidateSet, candidate);
        isLoaded = true;
        this.loadFilling(candidateSet, slot, candidate);
        caseHasher.emit(this.codes, byCase[slot]);
      }
      byCase[slot].endRow();
    }
    if (isLoaded) sharedHasher.emit(this.codes, shared);
    shared.endRow();
  }

  private loadPair({ candidates, pairCodes }: CandidateSet, i: number): void {
    const { codes } = this;
    for (let k = 0, own = candidates[i].codes; k < own.length; k++) codes[CANDIDATE + k] = own[k];
    for (let k = 0, { width } = SCOPES.pair; k < width; k++) codes[PAIR + k] = pairCodes[i * width + k];
  }

  private loadFilling(
    { candidates, slotCodes, fillingCodes, encodedHistory }: CandidateSet,
    slot: number,
    i: number,
  ): void {
    const { codes } = this;
    const row = slot * candidates.length + i;
    for (let k = 0, { width } = SCOPES.slot; k < width; k++) codes[SLOT + k] = slotCodes[slot * width + k];
    for (let k = 0, { width } = SCOPES.filling; k < width; k++) codes[FILLING + k] = fillingCodes[row * width + k];
    if (!encodedHistory) return;
    const { width } = SCOPES.recall;
    for (let k = 0, from = encodedHistory.rows[row] * width; k < width; k++)
      codes[HISTORY + k] = encodedHistory.codes[from + k];
  }
}
