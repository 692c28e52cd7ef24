import { create } from "zustand";
import { persist } from "zustand/middleware";
import { FACET_NAMES, type Facet, type Filter } from "../../core/evaluation/filter.ts";
import { useRoute, visit } from "../route/navigation.ts";
import { formatRoute, parseRoute, type RouteOf } from "../route/route.ts";

export function filterOf(route: RouteOf<"errors">): Filter {
  const facets = Object.fromEntries(FACET_NAMES.map((facet) => [facet, route[facet]]));
  return { ...facets, outcome: route.outcome === "any" ? undefined : route.outcome, search: route.search || undefined };
}

const NO_FILTER: Filter = Object.fromEntries([...FACET_NAMES, "search"].map((name) => [name, undefined]));

/** Sets some facets, and clears those given as undefined. The route's own reader checks the values. */
export function refine(change: Filter): void {
  const route = useRoute.getState();
  const { outcome = "any", search = "", ...facets } = { ...filterOf(route), ...change };
  visit(parseRoute(formatRoute({ ...route, ...facets, outcome, search, row: undefined })));
}

export const replaceFilter = (filter: Filter) => refine({ ...NO_FILTER, ...filter });
export const clearFilter = () => replaceFilter({});

/** Sets a facet, or clears it if it has that value already. `also` comes with setting it. */
export const toggle = (facet: Facet, value: string, also: Filter = {}) =>
  refine(useRoute.getState()[facet] === value ? { [facet]: undefined } : { ...also, [facet]: value });

interface KeptFilter {
  readonly name: string;
  readonly filter: Filter;
}

export const useKeptFilters = create<{ readonly kept: readonly KeptFilter[] }>()(
  persist(() => ({ kept: [] as readonly KeptFilter[] }), { name: "darega.filters" }),
);

export const forgetFilter = (name: string) =>
  useKeptFilters.setState(({ kept }) => ({ kept: kept.filter((each) => each.name !== name) }));

export function keepFilter(name: string): void {
  forgetFilter(name);
  useKeptFilters.setState(({ kept }) => ({ kept: [...kept, { name, filter: filterOf(useRoute.getState()) }] }));
}
