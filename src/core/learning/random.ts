/** Yields numbers in [0, 1). */
export type Random = () => number;

/** A Weyl sequence through MurmurHash3's finaliser: ample for shuffling and resampling. */
export function seeded(seed: number): Random {
  // A typed array, because V8 would allocate a heap number for each state that needs all 32 bits.
  const state = Int32Array.of(seed);
  return () => {
    state[0] += 0x9e3779b9;
    let x = Math.imul(state[0] ^ (state[0] >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return ((x ^ (x >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Shuffles the first `length` items in place. */
export function shuffle<T extends { [index: number]: unknown; length: number }>(
  items: T,
  random: Random,
  length = items.length,
): T {
  for (let i = length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    const item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
  return items;
}
