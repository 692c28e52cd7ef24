/** From the easiest to reach. Each must be a command's key on the Corpus screen, since other keys are ignored. */
export const LETTERS = "ASDFJKLGHEIUOWRTPNMVCBYQZX";

/** `count` short strings of these letters, none a prefix of another. The shortest come first. */
export function hintsOf(count: number, letters: string): string[] {
  const hints = [...letters];
  while (hints.length < count) {
    const [prefix] = hints.splice(
      hints.findLastIndex(({ length }) => length === hints[0].length),
      1,
    );
    hints.push(...[...letters].map((letter) => prefix + letter));
  }
  return hints.slice(0, count);
}
