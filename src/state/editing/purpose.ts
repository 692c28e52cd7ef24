import { create } from "zustand";
import type { Tag, Unit } from "../../core/edits/edit.ts";
import { useRoute } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";

export const GRAINS = ["bunsetsu", "phrase", "morpheme"] as const;
export type Grain = (typeof GRAINS)[number];

/** What the next click, or the next letters, will choose. */
export type Purpose =
  | { readonly kind: "fill" | "add" | "boundary" }
  /** Another target for one of the phrase's relations. */
  | { readonly kind: "amend"; readonly filler: Tag }
  | { readonly kind: "head"; readonly unit: Unit };

interface Picking {
  readonly purpose?: Purpose;
  /** The letters that choose each phrase or gap, by its offset. Absent if a click on a slot began the picking. */
  readonly hints?: ReadonlyMap<number, string>;
  readonly typed: string;
}

const NOT_PICKING: Picking = { typed: "" };

/** Picking belongs to the `route` that it began on, so any move ends it. */
const useLastPicking = create<{ readonly picking: Picking; readonly route?: Route }>(() => ({ picking: NOT_PICKING }));

/** The boundaries that the gaps between characters stand for. */
export const useGrain = create<{ readonly grain: Grain }>(() => ({ grain: "phrase" }));

export function presentPicking(): Picking {
  const { picking, route } = useLastPicking.getState();
  return route === useRoute.getState() ? picking : NOT_PICKING;
}

/** Follows both the picking and the route. `select` should give a value that keeps its identity. */
export function usePicking<T>(select: (picking: Picking) => T): T {
  useRoute(() => select(presentPicking()));
  return useLastPicking(() => select(presentPicking()));
}

export const setPicking = (picking: Picking) => useLastPicking.setState({ picking, route: useRoute.getState() });

export const stopPicking = () => setPicking(NOT_PICKING);

/** What is left to type for the phrase or the gap at an offset, if the letters typed so far lead to it. */
export const useHint = (at: number, of: "phrase" | "gap") =>
  usePicking(({ purpose, hints, typed }) => {
    const hint = (purpose?.kind === "boundary") === (of === "gap") ? hints?.get(at) : undefined;
    return hint?.startsWith(typed) ? hint.slice(typed.length) : undefined;
  });
