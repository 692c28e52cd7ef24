import { chainsOf } from "../document/chains.ts";
import { type Doc, type PhraseId, phrasesOf } from "../document/document.ts";
import { ARGUMENT_TYPES, type ArgumentType, CASES, type Case } from "../document/relation.ts";
import { alignWithGold, compareSlots, type Outcome } from "./compare.ts";

/** A score is three counts, which add up over documents. */
export interface Counts {
  correct: number;
  predicted: number;
  gold: number;
}

export const noCounts = (): Counts => ({ correct: 0, predicted: 0, gold: 0 });

const percent = (part: number, whole: number) => (whole === 0 ? null : (100 * part) / whole);
export const precision = ({ correct, predicted }: Counts) => percent(correct, predicted);
export const recall = ({ correct, gold }: Counts) => percent(correct, gold);
export const f1 = ({ correct, predicted, gold }: Counts) => percent(2 * correct, predicted + gold);

export const MEASURES = { f1, precision, recall };
export type Measure = keyof typeof MEASURES;

export function addCounts(total: Counts, more: Counts): Counts {
  total.correct += more.correct;
  total.predicted += more.predicted;
  total.gold += more.gold;
  return total;
}

/** The fields of a slot that its score depends on. */
export interface Judged {
  readonly gold?: { readonly type?: ArgumentType };
  readonly answer?: { readonly type: ArgumentType };
  readonly outcome: Outcome;
}

/** What a slot adds to the counts, and under which type. A wrong answer is charged to its own type. */
export function chargesOf({ gold, answer, outcome }: Judged): [ArgumentType, keyof Counts][] {
  const charges: [ArgumentType, keyof Counts][] = [];
  if (outcome === "excused") return charges;
  if (gold?.type && outcome === "correct") charges.push([gold.type, "correct"], [gold.type, "predicted"]);
  else if (answer) charges.push([answer.type, "predicted"]);
  if (gold?.type && outcome !== "spurious") charges.push([gold.type, "gold"]);
  return charges;
}

export const ROWS = [...CASES, "all"] as const;
/** `zero` is every type but INTRA_D. */
export const COLUMNS = [...ARGUMENT_TYPES, "zero", "all"] as const;
export type Column = (typeof COLUMNS)[number];

/** A cell of the score table. */
export interface Cell {
  readonly row: Case | "all";
  readonly column: Column;
}

const inColumn = (type: ArgumentType, column: Column) =>
  column === type || column === "all" || (column === "zero" && type !== "INTRA_D");

export function countsOf(slots: readonly Judged[], column: Column = "all"): Counts {
  const counts = noCounts();
  for (const slot of slots) for (const [type, field] of chargesOf(slot)) if (inColumn(type, column)) counts[field]++;
  return counts;
}

/** Sums documents into cells named `kind/case/type`, `syntax/phrases` and `syntax/dependencies`. */
export class Scoreboard {
  readonly cells = new Map<string, Counts>();
  readonly coreference = noCounts();

  add(gold: Doc, system: Doc | undefined): void {
    for (const slot of compareSlots(gold, system)) {
      for (const [type, field] of chargesOf(slot)) {
        for (const kind of [slot.kind, "all"]) {
          for (const name of [slot.case, "all"]) {
            for (const column of COLUMNS.filter((each) => inColumn(type, each))) {
              this.cell(`${kind}/${name}/${column}`)[field]++;
            }
          }
        }
      }
    }
    const [wanted, found] = [gold, system].map(spansOf);
    addCounts(this.cell("syntax/phrases"), overlap(wanted.phrases, found.phrases));
    addCounts(this.cell("syntax/dependencies"), overlap(wanted.dependencies, found.dependencies));
    addCounts(this.coreference, coreferenceCounts(gold, system));
  }

  private cell(name: string): Counts {
    const counts = this.cells.get(name) ?? noCounts();
    this.cells.set(name, counts);
    return counts;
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

/** Counts anaphors: phrases with an earlier phrase in their chain. One is correct if gold links it to its antecedent. */
function coreferenceCounts(gold: Doc, system: Doc | undefined): Counts {
  const links = (doc: Doc) => {
    const chains = chainsOf(doc);
    const latest = new Map<unknown, PhraseId>();
    return phrasesOf(doc).all.flatMap(({ phrase: { id } }) => {
      const chain = chains.get(id);
      const antecedent = latest.get(chain);
      if (chain) latest.set(chain, id);
      return antecedent === undefined ? [] : [{ anaphor: id, antecedent }];
    });
  };
  const counts = { ...noCounts(), gold: links(gold).length };
  if (!system) return counts;
  const chains = chainsOf(gold);
  const { inGold } = alignWithGold(system, gold);
  for (const { anaphor, antecedent } of links(system)) {
    counts.predicted++;
    if (inGold(anaphor) !== inGold(antecedent) && chains.get(inGold(anaphor))?.has(inGold(antecedent)))
      counts.correct++;
  }
  return counts;
}
