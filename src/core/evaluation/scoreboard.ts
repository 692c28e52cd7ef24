import { type Doc, phrasesOf } from "../document/document.ts";
import { compareSlots } from "./compare.ts";
import { compareNouns } from "./nouns.ts";
import { addCounts, COLUMNS, type Counts, chargesOf, inColumn, type Judged, noCounts } from "./scores.ts";

export const NOUN_RELATION_NAMES = { ノ: "bridging", "=": "coreference" } as const;

type Cells = Map<string, Counts>;

/** Sums documents into cells. One that neither side fills is absent. */
export class Scoreboard {
  /** Named `kind/case/type`, `syntax/phrases` and `syntax/dependencies`. */
  readonly cells: Cells = new Map();
  /** Named `bridging/type` and `coreference/type`. */
  readonly nounCells: Cells = new Map();

  get bridging(): Counts {
    return this.counts("bridging/all");
  }

  get coreference(): Counts {
    return this.counts("coreference/all");
  }

  counts(cell: string): Counts {
    return this.cells.get(cell) ?? this.nounCells.get(cell) ?? noCounts();
  }

  add(gold: Doc, system: Doc | undefined): this {
    for (const slot of compareSlots(gold, system)) {
      const rows = [slot.kind, "all"].flatMap((kind) => [`${kind}/${slot.case}`, `${kind}/all`]);
      charge(this.cells, rows, slot);
    }
    for (const slot of compareNouns(gold, system)) charge(this.nounCells, [NOUN_RELATION_NAMES[slot.case]], slot);
    return this.addSyntax(gold, system);
  }

  /** For a document that has trees and no relations. */
  addSyntax(gold: Doc, system: Doc | undefined): this {
    const [wanted, found] = [gold, system].map(spansOf);
    addCounts(cellIn(this.cells, "syntax/phrases"), overlap(wanted.phrases, found.phrases));
    addCounts(cellIn(this.cells, "syntax/dependencies"), overlap(wanted.dependencies, found.dependencies));
    return this;
  }

  addBoard(other: Pick<Scoreboard, "cells" | "nounCells">): this {
    for (const [name, counts] of other.cells) addCounts(cellIn(this.cells, name), counts);
    for (const [name, counts] of other.nounCells) addCounts(cellIn(this.nounCells, name), counts);
    return this;
  }
}

function cellIn(cells: Cells, name: string): Counts {
  const counts = cells.get(name) ?? noCounts();
  cells.set(name, counts);
  return counts;
}

function charge(cells: Cells, rows: readonly string[], slot: Judged): void {
  for (const [type, field] of chargesOf(slot)) {
    for (const row of rows) {
      for (const column of COLUMNS) if (inColumn(type, column)) cellIn(cells, `${row}/${column}`)[field]++;
    }
  }
}

function spansOf(doc: Doc | undefined) {
  const spans = { phrases: new Set<string>(), dependencies: new Set<string>() };
  const phrases = phrasesOf(doc ?? { id: "", sentences: [] });
  for (const { phrase, start, end } of phrases.all) {
    spans.phrases.add(`${start}-${end}`);
    if (phrase.head === null) continue;
    const head = phrases.get(phrase.head);
    spans.dependencies.add(`${start}-${end} ${head.start}-${head.end}`);
  }
  return spans;
}

const overlap = (gold: ReadonlySet<string>, system: ReadonlySet<string>): Counts => ({
  correct: [...gold].filter((span) => system.has(span)).length,
  predicted: system.size,
  gold: gold.size,
});
