import { create } from "zustand";
import type { Unit } from "../../core/edits/edit.ts";

export const GRAINS = ["bunsetsu", "phrase", "morpheme"] as const;
export type Grain = (typeof GRAINS)[number];

/** What the next click, or the next letters, will choose. */
export type Purpose =
  | { readonly kind: "fill" | "add" | "boundary" }
  /** Another target for the phrase's relation at `index`. */
  | { readonly kind: "amend"; readonly index: number }
  | { readonly kind: "head"; readonly unit: Unit };

interface Picking {
  readonly purpose?: Purpose;
  /** The letters that choose each phrase or gap, by its offset. Absent if a click on a slot began the picking. */
  readonly hints?: ReadonlyMap<number, string>;
  readonly typed: string;
  /** The boundaries that the gaps between characters stand for. */
  readonly grain: Grain;
}

export const usePicking = create<Picking>(() => ({ typed: "", grain: "phrase" }));

export function stopPicking(): void {
  if (usePicking.getState().purpose) usePicking.setState({ purpose: undefined, hints: undefined, typed: "" });
}

/** What is left to type for the phrase or the gap at an offset, if the letters typed so far lead to it. */
export const useHint = (at: number, of: "phrase" | "gap") =>
  usePicking(({ purpose, hints, typed }) => {
    const hint = (purpose?.kind === "boundary") === (of === "gap") ? hints?.get(at) : undefined;
    return hint?.startsWith(typed) ? hint.slice(typed.length) : undefined;
  });
