import type { Direction } from "../document/selection.ts";
import type { Screen } from "../route/screens.ts";

export interface Command {
  /** A command that steps through a list has two keys: forwards, then back. */
  readonly keys: readonly string[];
  readonly screens: readonly Screen[];
  /** What the help shows, if the keys are too many. */
  readonly caps?: readonly string[];
  /** Set if it edits, so that holding its key does it once. */
  readonly once?: boolean;
  run(direction: Direction, chord: string): void;
}

export const capsOf = ({ caps, keys }: Command) => caps ?? keys;

export type Commands = Readonly<Record<string, Command>>;

/** The ids of the fields that a key jumps to. */
export const FIELDS = {
  text: "text-field",
  search: "search-field",
  rival: "rival-field",
  filter: "filter-field",
  note: "note-field",
  tag: "tag-field",
  report: "report-field",
} as const;

export const focus = (id: string) => () => document.getElementById(id)?.focus();

/** The next choice, or after the last the first. */
export const after = <T>(choices: readonly T[], choice: T) => choices[(choices.indexOf(choice) + 1) % choices.length];
