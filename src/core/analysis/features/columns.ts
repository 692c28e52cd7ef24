import type { Template } from "../../learning/templates.ts";
import { scopeOf } from "./attributes/attribute.ts";
import { CANDIDATE } from "./attributes/candidate.ts";
import { FILLING } from "./attributes/filling.ts";
import { HISTORY } from "./attributes/history.ts";
import { PAIR } from "./attributes/pair.ts";
import { PREDICATE } from "./attributes/predicate.ts";
import { RIVALS } from "./attributes/rivals.ts";
import { SLOT } from "./attributes/slot.ts";
import { STORY } from "./attributes/story.ts";
import { STYLE } from "./attributes/style.ts";
import type { Group } from "./groups.ts";
import { TEMPLATES } from "./templates.ts";

/** Attributes by what they describe. A template calls one `scope.name`. */
export const ATTRIBUTES = {
  predicate: { ...PREDICATE, ...STYLE, ...STORY },
  candidate: CANDIDATE,
  pair: PAIR,
  slot: SLOT,
  filling: FILLING,
  recall: HISTORY,
  rivals: RIVALS,
};

export const SCOPES = {
  predicate: scopeOf(ATTRIBUTES.predicate),
  candidate: scopeOf(CANDIDATE),
  pair: scopeOf(PAIR),
  slot: scopeOf(SLOT),
  filling: scopeOf(FILLING),
  recall: scopeOf(HISTORY),
  rivals: scopeOf(RIVALS),
};

export const COLUMNS = Object.entries(SCOPES).flatMap(([name, scope]) => scope.columns(name));

/** Where a scope's codes begin in a row. */
export const firstColumn = (scope: keyof typeof SCOPES) => COLUMNS.findIndex((name) => name.startsWith(`${scope}.`));

export function splitName(name: string): [scope: keyof typeof SCOPES, attribute: string] {
  const [scope, attribute] = name.split(".");
  return [scope as keyof typeof SCOPES, attribute];
}

export function groupOf(name: string): Group {
  const [scope, attribute] = splitName(name);
  return ATTRIBUTES[scope][attribute].group;
}

export const templatesWithout = (groups: readonly Group[]): Template[] =>
  TEMPLATES.filter((template) => !template.some((name) => groups.includes(groupOf(name))));

/** A first pass has no history, so it cannot use such a template. */
export const needsHistory = (template: Template) => template.some((name) => name.startsWith("recall."));
