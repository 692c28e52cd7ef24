import type { Action } from "../../core/edits/actions.ts";
import { endOf, type Layout, morphemeAt, type Piece } from "../../core/edits/layout.ts";
import { GRAINS, type Grain } from "./purpose.ts";

/** The offsets before, inside and after a phrase where a boundary could be. A sentence's own ends are not among them. */
export function gapsOf(layout: Layout, phrase: Piece): number[] {
  const { pieces } = layout;
  const isLast = pieces.phrase[pieces.phrase.indexOf(phrase) + 1]?.sentence !== phrase.sentence;
  const starts = [...phrase.span.text.matchAll(/./gsu)].map(({ index }) => phrase.at + index);
  return [...starts.slice(phrase.span.start === 0 ? 1 : 0), ...(isLast ? [] : [endOf(phrase)])];
}

/** The largest thing that starts at an offset. */
export function boundaryAt(layout: Layout, at: number): Grain | undefined {
  const phrase = layout.holding("phrase", at);
  if (phrase.at === at) return layout.holding("bunsetsu", at).at === at ? "bunsetsu" : "phrase";
  return morphemeAt(phrase.phrases[0], at - phrase.at) < 0 ? undefined : "morpheme";
}

export function isCut(layout: Layout, at: number, grain: Grain): boolean {
  const boundary = boundaryAt(layout, at);
  return boundary !== undefined && GRAINS.indexOf(boundary) <= GRAINS.indexOf(grain);
}

/** Merges across a boundary, or else makes one. A cut inside a morpheme splits that too. */
export function recutting(layout: Layout, at: number, unit: Grain): Action[] {
  if (isCut(layout, at, unit)) return [{ kind: "merge", unit, at }];
  const units = new Set([isCut(layout, at, "morpheme") ? unit : "morpheme", unit] as const);
  return [...units].map((each) => ({ kind: "split", unit: each, at }));
}
