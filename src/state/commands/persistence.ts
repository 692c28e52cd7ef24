import { exportFiles } from "../corpora/exporting.ts";
import { openStoredCorpora } from "../corpora/stored.ts";
import { stepHistory } from "../editing/undoing.ts";
import { CORPUS_SCREENS, SCREENS } from "../route/screens.ts";
import type { Commands } from "./command.ts";

export const persistenceCommands = {
  undo: { keys: ["U", "Ctrl+Z"], screens: CORPUS_SCREENS, run: () => stepHistory(1) },
  redo: { keys: ["Shift+U", "Ctrl+Shift+Z"], screens: CORPUS_SCREENS, run: () => stepHistory(-1) },
  exportFiles: { keys: ["Shift+E"], screens: CORPUS_SCREENS, run: () => exportFiles() },
  storedCorpora: { keys: ["Shift+O"], screens: SCREENS, run: openStoredCorpora },
} as const satisfies Commands;
