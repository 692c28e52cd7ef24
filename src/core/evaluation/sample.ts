import { sort } from "d3-array";
import { seeded } from "../learning/random.ts";
import { addressOf, type Finding } from "./findings.ts";

export interface Sample {
  readonly size: number;
  readonly seed: number;
}

/** A number that depends on nothing but the slot and the seed. */
function lotOf(finding: Finding, seed: number): number {
  let lot = seeded(seed)();
  for (const character of addressOf(finding)) lot = seeded(lot * 2 ** 32 + character.charCodeAt(0))();
  return lot;
}

/**
 * The findings that draw the lowest lots, in their own order. So a larger sample holds the smaller one, and a slot that
 * is corrected out of a sample makes room for just one other.
 */
export function sampleOf(findings: readonly Finding[], { size, seed }: Sample): readonly Finding[] {
  if (findings.length <= size) return findings;
  const drawn = new Set(sort(findings, (finding) => lotOf(finding, seed)).slice(0, size));
  return findings.filter((finding) => drawn.has(finding));
}
