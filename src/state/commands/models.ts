import { chooseFiles } from "../app/files.ts";
import type { Direction } from "../document/selection.ts";
import { showPanel } from "../models/panels.ts";
import { importModels } from "../models/stored.ts";
import { PANELS } from "../route/fields/models.ts";
import { useRoute } from "../route/navigation.ts";
import { after, type Commands } from "./command.ts";

const screens = ["models"] as const;

const stepPanel = (direction: Direction) =>
  showPanel(after(direction === 1 ? PANELS : PANELS.toReversed(), useRoute.getState().panel));

export const modelsCommands = {
  panel: { keys: ["P", "Shift+P"], screens, run: stepPanel },
  importModel: { keys: ["I"], screens, run: () => chooseFiles(importModels) },
} as const satisfies Commands;
