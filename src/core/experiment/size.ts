import type { Doc } from "../document/document.ts";
import { CASES } from "../document/relation.ts";
import { InputError } from "../errors.ts";

export const FOLDS = 5;

/** With fewer arguments, a model trained from scratch finds hardly any omitted argument. */
export const LEAST_ARGUMENTS = 100;

/** The amount of training data in a corpus. */
export interface Size {
  /** Documents that share an id count once. */
  readonly documents: number;
  /** Filled ガ, ヲ, ニ and ガ２ slots. */
  readonly arguments: number;
}

export function sizeOf(documents: readonly Doc[]): Size {
  let filled = 0;
  for (const { relations } of documents.flatMap(({ sentences }) => sentences.flatMap(({ phrases }) => phrases))) {
    for (const name of CASES) {
      if (relations.some(({ label, target }) => label === name && /^(phrase|exophor)$/.test(target.kind))) filled++;
    }
  }
  return { documents: new Set(documents.map(({ id }) => id)).size, arguments: filled };
}

export interface Needs {
  /** Continuing from a model's weights needs less data than training from scratch. */
  readonly isOnward: boolean;
  readonly holdsOut: boolean;
}

export type Shortfall = "no arguments" | "few arguments" | "few documents";

export function shortfallOf(size: Size, { isOnward, holdsOut }: Needs): Shortfall | undefined {
  if (size.arguments === 0) return "no arguments";
  if (!isOnward && size.arguments < LEAST_ARGUMENTS) return "few arguments";
  return holdsOut && size.documents < FOLDS ? "few documents" : undefined;
}

export function checkSize(size: Size, needs: Needs): void {
  const explanations: Record<Shortfall, string> = {
    "no arguments": "The input has no ガ, ヲ or ニ arguments to learn from.",
    "few arguments": `Training from nothing needs ${LEAST_ARGUMENTS} arguments or more, and the input has ${size.arguments}. Annotate more, or go on from the shipped weights with \`darega train --from default\`.`,
    "few documents": `Holding documents out needs ${FOLDS} or more, and the input has ${size.documents}.`,
  };
  const shortfall = shortfallOf(size, needs);
  if (shortfall) throw new InputError(explanations[shortfall]);
}
