import { stepDocument, stepError } from "../corpora/browsing.ts";
import { type Commands, FIELDS, focus } from "./command.ts";

const screens = ["corpus"] as const;

export const corpusCommands = {
  error: { keys: ["J", "K"], screens, run: stepError },
  document: { keys: ["D", "Shift+D"], screens, run: stepDocument },
  search: { keys: ["/"], screens, run: focus(FIELDS.search) },
} as const satisfies Commands;
