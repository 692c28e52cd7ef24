/** Why an edit was not made. `words` is the text of the phrase or bunsetsu at fault. */
export type Refusal =
  | { readonly reason: "head is itself" | "head comes earlier" | "head in another sentence"; readonly words: string }
  /** Only the end of a sentence has no head. */
  | { readonly reason: "second root"; readonly words: string }
  /** A phrase is cut between morphemes, so the morpheme must be split first. */
  | { readonly reason: "inside a morpheme" | "inside a character"; readonly words: string }
  | { readonly reason: "already a boundary" | "not a boundary"; readonly words: string }
  | { readonly reason: "across sentences" | "across phrases"; readonly words: string }
  | { readonly reason: "link to itself" | "already a filler" | "needs a join"; readonly words: string }
  /** The halves of a morpheme whose reading cannot be divided by its kana, as ちゅうしん cannot for 中|心. */
  | { readonly reason: "needs readings"; readonly halves: readonly [string, string]; readonly reading: string }
  /** No file could hold the value: it is empty, or has a line break or a piece of tag syntax. */
  | { readonly reason: "unwritable"; readonly field: Field; readonly value: string }
  /** What the edit replaces is no longer there, since a later change or another tab has touched it. */
  | { readonly reason: "changed since"; readonly words: string }
  | { readonly reason: "no such place" | "no change" | "nothing to undo" | "nothing to redo" | "still reading" };

export type Field = "label" | "mode" | "exophor" | "memo" | "morpheme";

export class Refused extends Error {
  override name = "Refused";

  constructor(readonly refusal: Refusal) {
    super(JSON.stringify(refusal));
  }
}

/** A result or a refusal as plain data, so that it can be posted from a worker. */
export type Attempt<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly refusal: Refusal };

export function attempt<T>(run: () => T): Attempt<T> {
  try {
    return { ok: true, value: run() };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal };
    throw error;
  }
}
