import { type Commands, FIELDS, focus } from "./command.ts";

export const tryCommands = {
  edit: { keys: ["/"], screens: ["try"], run: focus(FIELDS.text) },
} as const satisfies Commands;
