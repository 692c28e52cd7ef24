import { create } from "zustand";
import { chooseFiles } from "../app/files.ts";
import { openFiles } from "../corpora/opening.ts";
import { modelIds } from "../models/stored.ts";
import { PARSES } from "../route/fields/corpus.ts";
import { NO_SLOT_DETAIL } from "../route/fields/document.ts";
import { useRoute, visit } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";
import { CORPUS_SCREENS, SCREENS } from "../route/screens.ts";
import { bestModelOf, rememberChoice } from "../try/upgrade.ts";
import { after, type Commands } from "./command.ts";

export const useHelp = create(() => ({ open: false }));

/** Keeps the slot, its rival and the filter. Matches and rows get new numbers, so the selected ones are cleared. */
export function reanalyse(change: Partial<Pick<Route, "model" | "parse">>): void {
  if (change.model) rememberChoice(change.model);
  visit({
    ...NO_SLOT_DETAIL,
    rival: useRoute.getState().rival,
    run: undefined,
    row: undefined,
    ...change,
    ...(change.model && { auto: "off" }),
  });
}

const route = useRoute.getState;

export const shellCommands = {
  model: {
    keys: ["M"],
    screens: ["try", ...CORPUS_SCREENS],
    run: () => reanalyse({ model: after(modelIds(), bestModelOf(route())) }),
  },
  parse: { keys: ["G"], screens: CORPUS_SCREENS, run: () => reanalyse({ parse: after(PARSES, route().parse) }) },
  open: { keys: ["O"], screens: SCREENS, run: () => chooseFiles(openFiles) },
  help: { keys: ["?"], screens: SCREENS, run: () => useHelp.setState({ open: true }) },
} as const satisfies Commands;
