import { toggleDetails } from "../try/details.ts";
import { type Commands, FIELDS, focus } from "./command.ts";

export const tryCommands = {
  edit: { keys: ["/"], screens: ["try"], run: focus(FIELDS.text) },
  details: { keys: ["D"], screens: ["try"], run: toggleDetails },
} as const satisfies Commands;
