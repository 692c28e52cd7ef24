export const TYPES = ["INTRA_D", "INTRA_Z", "INTER"] as const;

/**
 * F1 for each of `TYPES` in Table 7 of Hayashibe, Komachi and Matsumoto (2011): ガ in the NAIST Text Corpus, with gold
 * trees and gold history.
 */
export const PUBLISHED: Readonly<Record<string, readonly [number, number, number] | undefined>> = {
  BL: [63.24, 36.46, 14.89],
  SC: [82.96, 46.64, 19.07],
  "SC+A": [87.05, 51.93, 21.44],
  "SC+B": [86.99, 53.86, 23.43],
  "SC+C": [87.85, 53.47, 22.58],
  "SC+D": [89.74, 58.58, 22.08],
  "SC+E": [88.69, 62.43, 23.3],
  "SC+D+E": [90.62, 63.17, 23.08],
  ALL: [90.81, 64.68, 24.3],
  "ALL-A": [90.89, 64.89, 24.69],
  "ALL-B": [90.98, 64.35, 24.01],
  "ALL-C": [90.46, 63.5, 23.83],
  "ALL-D": [89.04, 63.57, 24.32],
  "ALL-E": [90.19, 60.71, 23.92],
};
