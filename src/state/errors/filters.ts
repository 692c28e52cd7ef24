import { isCase } from "../../core/document/relation.ts";
import { FACET_NAMES, type Facet, FILTER_FIELDS, type Filter, without } from "../../core/evaluation/filter.ts";
import { type Annotator, USAGE_FACETS } from "../../core/evaluation/usage.ts";
import { isModelRunName } from "../../core/imports/run-names.ts";
import { deleteSetting, putSetting } from "../app/settings.ts";
import { useRoute, visit } from "../route/navigation.ts";
import { formatRoute, parseRoute, type RouteOf } from "../route/route.ts";

/** Only a model has stages, and only for the cases. */
const hasStages = ({ run, relation }: RouteOf<"errors">) =>
  (run === undefined || isModelRunName(run)) && relation === undefined;

export function filterOf(route: RouteOf<"errors">): Filter {
  return {
    ...Object.fromEntries(FACET_NAMES.map((facet) => [facet, route[facet]])),
    case: route.relation ?? route.case,
    cause: hasStages(route) ? route.cause : undefined,
    change: route.against === undefined ? undefined : route.change,
    outcome: route.outcome === "any" ? undefined : route.outcome,
    search: route.search || undefined,
    ...(route.sample !== undefined && { sample: String(route.sample), seed: String(route.draw) }),
  };
}

/** The part of the route's filter that the list on screen can apply. */
export function listFilterOf(route: RouteOf<"errors">, annotator: Annotator | undefined): Filter {
  const filter = filterOf(route);
  if (!annotator) return without(filter, "voice", "speaker");
  const unused = FACET_NAMES.filter((facet) => !USAGE_FACETS.some((each) => each === facet));
  return { ...without(filter, ...unused), case: route.case, ...(annotator !== "model" && { confidence: undefined }) };
}

const NO_FILTER: Filter = Object.fromEntries(FILTER_FIELDS.map((name) => [name, undefined]));

/** Sets some facets, and clears those given as undefined. The route's own reader checks the values. */
export function refine(change: Filter): void {
  const route = useRoute.getState();
  const { outcome = "any", search = "", seed: draw, case: name, ...facets } = { ...filterOf(route), ...change };
  const relations = { case: undefined, relation: undefined, [name && isCase(name) ? "case" : "relation"]: name };
  visit(
    parseRoute(
      formatRoute({ ...route, ...facets, ...relations, outcome, search, draw, row: undefined, slot: undefined }),
    ),
  );
}

export const replaceFilter = (filter: Filter) => refine({ ...NO_FILTER, ...filter });
export const showList = (list: RouteOf<"errors">["list"]) =>
  visit({
    list,
    run: undefined,
    against: undefined,
    relation: undefined,
    sort: undefined,
    row: undefined,
    slot: undefined,
  });
export const clearFilter = () => replaceFilter({});

/** Sets a facet, or clears it if it has that value already. `also` comes with setting it. */
export const toggle = (facet: Facet, value: string, also: Filter = {}) =>
  refine(filterOf(useRoute.getState())[facet] === value ? { [facet]: undefined } : { ...also, [facet]: value });

/** A cell of the confusion matrix lists right answers too. Leaving it goes back to the errors. */
export function leaveConfusion(change: Filter): void {
  const { answer, outcome } = filterOf(useRoute.getState());
  refine({ answer: undefined, outcome: answer === undefined ? outcome : (outcome ?? "error"), ...change });
}

export const saveFilter = (name: string) => putSetting({ kind: "filter", name, value: filterOf(useRoute.getState()) });
export const deleteFilter = (name: string) => deleteSetting({ kind: "filter", name });
