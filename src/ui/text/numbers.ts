/** English and Japanese group digits alike. */
export const numeral = new Intl.NumberFormat("en").format;

export const count = (n: number, noun: string, plural = `${noun}s`) => `${numeral(n)} ${n === 1 ? noun : plural}`;

export const figure = (value: number | null | undefined) => value?.toFixed(1) ?? "—";

/** The size of a margin or a term, without its sign. */
export const decimal = (value: number) => Math.abs(value).toFixed(2);

/** What rounds to zero gets no minus sign. */
export const signed = (value: number, digits = 1) => {
  const size = Math.abs(value).toFixed(digits);
  return `${value < 0 && Number(size) > 0 ? "−" : "+"}${size}`;
};

export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

export const moment = (time: number, language: string) =>
  new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/** A probability, which is never shown as certain. */
export const chance = (share: number) =>
  share < 0.005 ? "<1%" : share >= 0.995 ? ">99%" : `${Math.round(100 * share)}%`;
