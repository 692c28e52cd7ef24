import * as v from "valibot";
import { corpusFields } from "./fields/corpus.ts";
import { documentFields } from "./fields/document.ts";
import { editingFields } from "./fields/editing.ts";
import { errorsFields } from "./fields/errors.ts";
import { modelsFields } from "./fields/models.ts";
import { reviewFields } from "./fields/review.ts";
import { tryFields } from "./fields/try.ts";

export const SCREENS = ["try", "corpus", "errors", "review", "models", "credits"] as const;
export type Screen = (typeof SCREENS)[number];

/** The screens that show a corpus. Going from one to another keeps the corpus and its trees. */
export const CORPUS_SCREENS: readonly Screen[] = ["corpus", "errors", "review", "models"];

/** A link may be old or mistyped, so whatever is not understood falls back to its default. */
const routeSchema = v.object({
  screen: v.fallback(v.picklist(SCREENS), "try"),
  ...corpusFields,
  ...documentFields,
  ...editingFields,
  ...errorsFields,
  ...reviewFields,
  ...modelsFields,
  ...tryFields,
});

export type Route = Readonly<v.InferOutput<typeof routeSchema>>;

export function parseRoute(hash: string): Route {
  const [, screen, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return v.parse(routeSchema, { ...Object.fromEntries(new URLSearchParams(query)), screen });
}

const DEFAULTS = parseRoute("");

/** Everything goes in the hash, which a browser never sends to the server. */
export function formatRoute({ screen, ...fields }: Pick<Route, "screen"> & Record<string, unknown>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined && value !== DEFAULTS[name as keyof Route]) query.set(name, String(value));
  }
  return query.size === 0 ? `#/${screen}` : `#/${screen}?${query}`;
}
