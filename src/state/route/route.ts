import * as v from "valibot";
import { SCREEN_TABLE, SCREENS, type Screen } from "./screens.ts";

const { try: text, corpus, errors, review, models } = SCREEN_TABLE;

/** A link may be old or mistyped, so whatever is not understood falls back to its default. */
const FIELDS = v.object({ ...corpus.fields, ...errors.fields, ...review.fields, ...models.fields, ...text.fields });

/** The fields of the other screens have their defaults, so that a part that screens share can read any. */
export type Route = Readonly<v.InferOutput<typeof FIELDS> & { screen: Screen }>;

/** What one screen's address holds. */
export type RouteOf<Name extends Screen> = Pick<Route, keyof (typeof SCREEN_TABLE)[Name]["fields"] & keyof Route>;

const isFieldOf = (screen: Screen, name: string) => Object.hasOwn(SCREEN_TABLE[screen].fields, name);

/** What Try's bare address stands for. Any other address without a model means `default`, and only that. */
const LANDING = { auto: "on" };

export function parseRoute(hash: string): Route {
  const [, path, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const screen = SCREENS.find((name) => name === path) ?? "try";
  const given = [...new URLSearchParams(query)].filter(([name]) => isFieldOf(screen, name));
  return { screen, ...v.parse(FIELDS, given.length === 0 && screen === "try" ? LANDING : Object.fromEntries(given)) };
}

const DEFAULTS = v.parse(FIELDS, {});

/** Everything goes in the hash, which a browser never sends to the server. */
export function formatRoute({ screen, ...fields }: Pick<Route, "screen"> & Record<string, unknown>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    const isDefault = value === undefined || value === DEFAULTS[name as keyof typeof DEFAULTS];
    if (!isDefault && isFieldOf(screen, name)) query.set(name, String(value));
  }
  const isBare = query.size === 0 || `${query}` === `${new URLSearchParams(LANDING)}`;
  return isBare ? `#/${screen}` : `#/${screen}?${query}`;
}
