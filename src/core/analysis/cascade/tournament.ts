/** How far the earlier of two candidates is preferred to the later. A tie goes to the later. */
export type Margin = (earlier: number, later: number) => number;

/**
 * The tournament model of Iida, Inui, Takamura and Matsumoto (2003). `entrants` are in text order. The last starts as
 * champion and meets each of the others in turn.
 */
export function playTournament(entrants: readonly number[], margin: Margin): number | undefined {
  let champion = entrants.at(-1);
  if (champion === undefined) return undefined;
  for (let i = entrants.length - 2; i >= 0; i--) if (margin(entrants[i], champion) > 0) champion = entrants[i];
  return champion;
}
