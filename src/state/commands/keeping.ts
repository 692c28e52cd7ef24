import { exportFiles } from "../exporting.ts";
import { CORPUS_SCREENS, SCREENS } from "../route.ts";
import { openShelf } from "../shelf.ts";
import { stepHistory } from "../undoing.ts";
import type { Commands } from "./command.ts";

export const keepingCommands = {
  undo: { keys: ["U", "Ctrl+Z"], screens: CORPUS_SCREENS, run: () => stepHistory(1) },
  redo: { keys: ["Shift+U", "Ctrl+Shift+Z"], screens: CORPUS_SCREENS, run: () => stepHistory(-1) },
  exportFiles: { keys: ["Shift+E"], screens: CORPUS_SCREENS, run: () => exportFiles() },
  shelf: { keys: ["Shift+O"], screens: SCREENS, run: openShelf },
} as const satisfies Commands;
