import { isCase } from "../../core/document/relation.ts";
import type { SortKey } from "../../core/evaluation/filter.ts";
import { downloadStem, saveFile } from "../app/files.ts";
import { worker } from "../app/worker.ts";
import type { Direction } from "../document/selection.ts";
import { amend, showInCorpus, useRoute, visit } from "../route/navigation.ts";
import { selectRow } from "../route/paging.ts";
import { presentReport } from "./report.ts";

export const stepRow = (direction: Direction) => selectRow((useRoute.getState().row ?? -1) + direction);

/** Shows a row's slot in its document. Back returns to the row. */
export function openRow(row = useRoute.getState().row ?? 0): void {
  const report = presentReport();
  const finding = report?.rows[row - report.first];
  if (!finding) return;
  amend({ row });
  showInCorpus({ doc: finding.document.id, at: finding.at, case: isCase(finding.case) ? finding.case : undefined });
}

/** A column sorts upwards, then downwards, then not at all. */
export function sortBy(key: SortKey): void {
  const { sort, order } = useRoute.getState();
  const again = sort === key;
  const turned = again && order === "ascending";
  visit({ sort: again && !turned ? undefined : key, order: turned ? "descending" : "ascending", row: undefined });
}

export async function exportRows(): Promise<void> {
  const report = presentReport();
  if (report) saveFile(`${downloadStem(useRoute.getState().file)}-slots.csv`, await worker.csv(report.query));
}
