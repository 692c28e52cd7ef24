/** English and Japanese group digits alike. */
export const numeral = (n: number) => n.toLocaleString("en");

export const count = (n: number, noun: string, plural = `${noun}s`) => `${numeral(n)} ${n === 1 ? noun : plural}`;
