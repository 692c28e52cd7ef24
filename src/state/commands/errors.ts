import { BREAKDOWNS } from "../../core/evaluation/study.ts";
import { openRow, stepRow, tagRow } from "../errors/concordance.ts";
import { exportRows } from "../errors/exporting.ts";
import { clearFilter } from "../errors/filters.ts";
import { presentReport } from "../errors/report.ts";
import { TAG_KEYS } from "../errors/tags.ts";
import { visit } from "../route/navigation.ts";
import { stepPage } from "../route/paging.ts";
import { after, type Commands, FIELDS, focus } from "./command.ts";

const screens = ["errors"] as const;

export const errorsCommands = {
  row: { keys: ["J", "K"], screens, run: stepRow },
  page: { keys: ["Shift+J", "Shift+K"], screens, run: stepPage },
  inspect: { keys: ["Enter"], screens, run: () => openRow() },
  tag: { keys: TAG_KEYS, caps: ["1–0"], screens, once: true, run: (_, key) => tagRow(key) },
  newTag: { keys: ["T"], screens, run: focus(FIELDS.tag) },
  rowNote: { keys: ["N"], screens, run: focus(FIELDS.note) },
  filter: { keys: ["F"], screens, run: focus(FIELDS.filter) },
  searchSlots: { keys: ["/"], screens, run: focus(FIELDS.search) },
  clear: { keys: ["X"], screens, run: clearFilter },
  breakdown: { keys: ["B"], screens, run: () => visit({ by: after(BREAKDOWNS, presentReport()?.by ?? "stages") }) },
  export: { keys: ["E"], screens, run: exportRows },
} as const satisfies Commands;
