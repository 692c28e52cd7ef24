import { create } from "zustand";
import { MODEL_NAMES } from "../core/resources.ts";
import { stepDocument, stepError } from "./browsing.ts";
import { chordOf } from "./chords.ts";
import { chooseFiles } from "./corpora.ts";
import { amend, useRoute, visit } from "./navigation.ts";
import { stepSalience, togglePlayback } from "./playback.ts";
import { togglePreference } from "./preferences.ts";
import { NO_FOCUS, PARSES, type Route, type Screen, TREE_VIEWS } from "./route.ts";
import { type Direction, stepCandidate, stepCase, stepPhrase, stepSlot } from "./selection.ts";
import { isFilled } from "./sheet.ts";

export const useHelp = create(() => ({ open: false }));

/** The ids of the fields that a key jumps to. */
export const FIELDS = { text: "text-field", search: "search-field", rival: "rival-field" } as const;

export interface Command {
  /** A command that steps has two: forwards, then back. */
  readonly keys: readonly string[];
  readonly screens: readonly Screen[];
  run(direction: Direction): void;
}

const focus = (id: string) => () => document.getElementById(id)?.focus();
const after = <T>(choices: readonly T[], choice: T) => choices[(choices.indexOf(choice) + 1) % choices.length];
const route = useRoute.getState;

/** Keeps the slot. Matches are numbered anew, so the one in focus is let go. */
export const reanalyse = (change: Partial<Pick<Route, "model" | "parse">>) => visit({ ...NO_FOCUS, ...change });

const BOTH = ["try", "corpus"] as const;
const ALL = [...BOTH, "credits"] as const;

export const COMMANDS = {
  zeroPronoun: {
    keys: ["Z", "Shift+Z"],
    screens: BOTH,
    run: (direction) => stepSlot(direction, (slot, sheet) => sheet.hasZeroPronoun(slot)),
  },
  slot: { keys: ["N", "Shift+N"], screens: BOTH, run: (direction) => stepSlot(direction, isFilled) },
  error: { keys: ["J", "K"], screens: ["corpus"], run: stepError },
  document: { keys: ["D", "Shift+D"], screens: ["corpus"], run: stepDocument },
  phrase: { keys: ["ArrowDown", "ArrowUp"], screens: BOTH, run: stepPhrase },
  case: { keys: ["ArrowRight", "ArrowLeft"], screens: BOTH, run: stepCase },
  candidate: { keys: ["C", "Shift+C"], screens: BOTH, run: stepCandidate },
  whyNot: { keys: ["Q"], screens: BOTH, run: focus(FIELDS.rival) },
  salience: { keys: ["S", "Shift+S"], screens: BOTH, run: stepSalience },
  play: { keys: ["A"], screens: BOTH, run: togglePlayback },
  timeline: { keys: ["L"], screens: BOTH, run: () => togglePreference("timeline") },
  view: { keys: ["V"], screens: BOTH, run: () => amend({ view: after(TREE_VIEWS, route().view) }) },
  morphemes: { keys: ["Y"], screens: BOTH, run: () => togglePreference("morphemes") },
  model: { keys: ["M"], screens: BOTH, run: () => reanalyse({ model: after(MODEL_NAMES, route().model) }) },
  parse: { keys: ["G"], screens: ["corpus"], run: () => reanalyse({ parse: after(PARSES, route().parse) }) },
  edit: { keys: ["/"], screens: ["try"], run: focus(FIELDS.text) },
  search: { keys: ["/"], screens: ["corpus"], run: focus(FIELDS.search) },
  open: { keys: ["O"], screens: ALL, run: chooseFiles },
  leave: { keys: ["Escape"], screens: BOTH, run: () => amend(NO_FOCUS) },
  help: { keys: ["?"], screens: ALL, run: () => useHelp.setState({ open: true }) },
} as const satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export function followKeys(): void {
  addEventListener("keydown", (event) => {
    const { target, defaultPrevented, isComposing, ctrlKey, metaKey, altKey } = event;
    if (defaultPrevented || ctrlKey || metaKey || altKey || !(target instanceof HTMLElement)) return;
    if (target.closest("[role=dialog], [role=menu]")) return;
    if (target.matches("input, textarea, select")) {
      if (event.key === "Escape" && !isComposing) target.blur();
      return;
    }
    const chord = chordOf(event);
    const commands: readonly Command[] = Object.values(COMMANDS);
    const command = commands.find(({ keys, screens }) => keys.includes(chord) && screens.includes(route().screen));
    if (!command) return;
    event.preventDefault();
    command.run(command.keys[0] === chord ? 1 : -1);
  });
}
