import { BREAKDOWNS } from "../../core/evaluation/study.ts";
import { exportRows, openRow, stepRow } from "../errors/concordance.ts";
import { clearFilter } from "../errors/filters.ts";
import { useRoute, visit } from "../route/navigation.ts";
import { stepPage } from "../route/paging.ts";
import { after, type Commands, FIELDS, focus } from "./command.ts";

const screens = ["errors"] as const;

export const errorsCommands = {
  row: { keys: ["J", "K"], screens, run: stepRow },
  page: { keys: ["Shift+J", "Shift+K"], screens, run: stepPage },
  inspect: { keys: ["Enter"], screens, run: () => openRow() },
  filter: { keys: ["F"], screens, run: focus(FIELDS.filter) },
  searchSlots: { keys: ["/"], screens, run: focus(FIELDS.search) },
  clear: { keys: ["X"], screens, run: clearFilter },
  breakdown: { keys: ["B"], screens, run: () => visit({ by: after(BREAKDOWNS, useRoute.getState().by) }) },
  export: { keys: ["E"], screens, run: exportRows },
} as const satisfies Commands;
