import { type Blamed, type Loss, lossesOf, SLICED, type Slice, slicesBy, type Tally, worstOf } from "./breakdown.ts";
import { isError } from "./compare.ts";
import type { Facet } from "./filter.ts";
import type { Finding } from "./findings.ts";
import { addCounts, countsOf, noCounts } from "./scores.ts";

/** Accumulates breakdowns one document at a time, for a corpus too large to keep its findings in memory. */
export class Totals {
  /** Whether any finding was compared with a second run. */
  hasOther = false;
  private readonly counts = noCounts();
  private readonly whole: Tally = { slots: 0, errors: 0 };
  private readonly tallies = new Map(SLICED.map((facet) => [facet, new Map<string, Tally>()]));
  /** Errors come in few kinds, so each kind is kept once with its count. */
  private readonly errors = new Map<string, { kind: Blamed; count: number }>();

  add(findings: readonly Finding[]): void {
    this.hasOther ||= findings.some(({ other }) => other);
    const counted = findings.filter(({ outcome }) => outcome !== "excused");
    addCounts(this.counts, countsOf(counted));
    for (const [facet, tallies] of this.tallies) {
      for (const { value, slots, errors } of slicesBy(facet, counted)) {
        const before = tallies.get(value) ?? { slots: 0, errors: 0 };
        tallies.set(value, { slots: before.slots + slots, errors: before.errors + errors });
      }
    }
    this.whole.slots += counted.length;
    for (const { cause, gold, answer, outcome, other } of counted) {
      if (!isError(outcome)) continue;
      this.whole.errors++;
      const kind = {
        cause,
        outcome,
        gold: gold && { type: gold.type },
        answer: answer && { type: answer.type },
        other: other && { outcome: other.outcome },
      };
      const key = JSON.stringify(kind);
      this.errors.set(key, { kind, count: (this.errors.get(key)?.count ?? 0) + 1 });
    }
  }

  slicesBy(facet: Facet): Slice[] {
    return Array.from(this.tallies.get(facet) ?? [], ([value, { slots, errors }]) => {
      const rest = { slots: this.whole.slots - slots, errors: this.whole.errors - errors };
      return { facet, value, slots, errors, rest };
    }).sort((a, b) => b.slots - a.slots);
  }

  worstSlices(most: number): Slice[] {
    return worstOf(
      SLICED.flatMap((facet) => this.slicesBy(facet)),
      most,
    );
  }

  losses(): Loss[] {
    const errors = [...this.errors.values()].flatMap(({ kind, count }) => new Array<Blamed>(count).fill(kind));
    return lossesOf(errors, this.counts);
  }
}
