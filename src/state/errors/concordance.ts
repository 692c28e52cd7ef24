import { isCase } from "../../core/document/relation.ts";
import type { SortKey } from "../../core/evaluation/filter.ts";
import { addressOf } from "../../core/evaluation/findings.ts";
import { presentCorpus } from "../corpora/corpora.ts";
import type { Direction } from "../document/selection.ts";
import { amend, showInCorpus, useRoute, visit } from "../route/navigation.ts";
import { selectRow } from "../route/paging.ts";
import { presentReport, type Report } from "./report.ts";
import { presentTags, toggleTag } from "./tags.ts";

export const stepRow = (direction: Direction) => selectRow((useRoute.getState().row ?? -1) + direction);

/** Undefined unless the row is on the report's page. */
export const findingAt = (report: Report | undefined, row: number | undefined) =>
  report && row !== undefined ? report.rows[row - report.first] : undefined;

/** Shows a row's slot in its document, with the runs that it came from. Back returns to the slot. */
export function openRow(row = useRoute.getState().row ?? 0): void {
  const finding = findingAt(presentReport(), row);
  if (!finding) return;
  amend({ row, slot: addressOf(finding) });
  const { document, at, case: name } = finding;
  showInCorpus({
    doc: document.id,
    at,
    goldAt: useRoute.getState().parse === "own" ? finding.span.start : undefined,
    ...(isCase(name) ? { case: name } : { case: undefined, relation: name }),
  });
}

export function tagRow(key: string): void {
  const [corpus, finding] = [presentCorpus(), findingAt(presentReport(), useRoute.getState().row)];
  const tag = presentTags().find((each) => each.key === key);
  if (corpus && finding && !finding.slot && tag) toggleTag(corpus, finding, tag.name);
}

/** A column sorts upwards, then downwards, then not at all. */
export function sortBy(key: SortKey): void {
  const { sort, order } = useRoute.getState();
  const again = sort === key;
  const turned = again && order === "ascending";
  visit({ sort: again && !turned ? undefined : key, order: turned ? "descending" : "ascending", row: undefined });
}
