/** Whose trees a model starts from, as an address says it. */
export const PARSES = ["file", "own"] as const;

/** An address calls a model's run by the model and its trees, as in `paper/own`. */
export const isModelRunName = (name: string) => PARSES.some((parse) => name.endsWith(`/${parse}`));
