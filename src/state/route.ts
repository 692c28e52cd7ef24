import * as v from "valibot";
import { CASES, EXOPHORS } from "../core/document/relation.ts";
import { MODEL_NAMES } from "../core/resources.ts";

const SCREENS = ["try", "corpus", "credits"] as const;
export type Screen = (typeof SCREENS)[number];

export const TREE_VIEWS = ["rows", "arcs"] as const;
export const PARSES = ["file", "own"] as const;

/** The `file` of the sample corpus. */
export const SAMPLE = "";

const count = v.pipe(v.string(), v.digits(), v.transform(Number));
const maybe = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);

/** A link may be old or mistyped, so whatever is not understood falls back to its default. */
const routeSchema = v.object({
  screen: v.fallback(v.picklist(SCREENS), "try"),
  file: v.fallback(v.string(), SAMPLE),
  doc: maybe(v.string()),
  search: v.fallback(v.string(), ""),
  model: v.fallback(v.picklist(MODEL_NAMES), "default"),
  parse: v.fallback(v.picklist(PARSES), "file"),
  view: v.fallback(v.picklist(TREE_VIEWS), "rows"),
  /** A character of the selected predicate, counted in the document's text. */
  at: maybe(count),
  case: maybe(v.picklist(CASES)),
  /** What "why not this one?" asks about. A phrase is named as in `at`. */
  rival: maybe(v.union([count, v.picklist([...EXOPHORS, "none"])])),
  match: maybe(count),
  /** The entry of the salience list that its timeline has been stepped to. */
  step: maybe(count),
  text: maybe(v.string()),
});

export type Route = Readonly<v.InferOutput<typeof routeSchema>>;

/** The part of a route that belongs to one slot of one analysis. */
export const NO_FOCUS = { rival: undefined, match: undefined, step: undefined } as const;
export const NO_SELECTION = { ...NO_FOCUS, at: undefined, case: undefined } as const;

export function parseRoute(hash: string): Route {
  const [, screen, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return v.parse(routeSchema, { ...Object.fromEntries(new URLSearchParams(query)), screen });
}

const DEFAULTS = parseRoute("");

/** Everything goes in the hash, which a browser never sends to the server. */
export function formatRoute({ screen, ...fields }: Route): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined && value !== DEFAULTS[name as keyof Route]) query.set(name, String(value));
  }
  return query.size === 0 ? `#/${screen}` : `#/${screen}?${query}`;
}
