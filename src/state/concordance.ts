import type { SortKey } from "../core/evaluation/filter.ts";
import { worker } from "../worker/client.ts";
import { NO_FOCUS } from "./fields/document.ts";
import { amend, routeTo, useRoute, visit } from "./navigation.ts";
import { PAGE_SIZE, useReport } from "./report.ts";
import { saveFile } from "./save.ts";
import type { Direction } from "./selection.ts";

/** The report, which knows where the list ends, brings back a row that is past it. */
const moveTo = (row: number) => amend({ row: Math.max(0, row) });

export const stepRow = (direction: Direction) => moveTo((useRoute.getState().row ?? -1) + direction);

export const stepPage = (direction: Direction) =>
  moveTo((Math.floor((useRoute.getState().row ?? 0) / PAGE_SIZE) + direction) * PAGE_SIZE);

/** Shows a row's slot in its document. Back returns to the row. */
export function openRow(row = useRoute.getState().row ?? 0): void {
  const { report } = useReport.getState();
  const finding = report?.rows[row - report.first];
  if (!finding) return;
  amend({ row });
  visit({
    ...routeTo("corpus"),
    ...NO_FOCUS,
    search: "",
    doc: finding.document.id,
    at: finding.at,
    case: finding.case,
  });
}

/** A column sorts upwards, then downwards, then not at all. */
export function sortBy(key: SortKey): void {
  const { sort, order } = useRoute.getState();
  const again = sort === key;
  const turned = again && order === "ascending";
  visit({ sort: again && !turned ? undefined : key, order: turned ? "descending" : "ascending", row: undefined });
}

export async function exportRows(): Promise<void> {
  const { report } = useReport.getState();
  const stem = useRoute.getState().file.split(".")[0] || "sample";
  if (report) saveFile(`${stem}-slots.csv`, await worker.csv(report.query));
}
