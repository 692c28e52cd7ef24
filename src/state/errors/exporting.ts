import { type ExampleFormat, writeExamples } from "../../core/evaluation/examples.ts";
import { describeFilter, type Filter } from "../../core/evaluation/filter.ts";
import type { Finding } from "../../core/evaluation/findings.ts";
import { FILE_SOURCE, modelSource } from "../../core/formats/slots.ts";
import type { Provenance } from "../../core/tables/table.ts";
import { downloadStem, saveFile } from "../app/downloads.ts";
import { worker } from "../app/worker.ts";
import { nameOfModel } from "../models/stored.ts";
import { presentReport, type Report } from "./report.ts";

const isPartial = ({ reached, source }: Report) => reached < source.documents;

/** `filter` is the part of the report's that the export follows. */
export function provenanceOf(report: Report, filter: Filter): Provenance {
  const { corpus, run, against, documents } = report.source;
  return {
    corpus,
    run,
    ...(against !== undefined && { against }),
    filter: describeFilter(filter),
    ...(isPartial(report) && { unfinished: `${report.reached} of ${documents} documents` }),
  };
}

/** Most file systems take 255 bytes, and a kanji is three. */
const LONGEST_NAME = 70;

/** `dev-default-gold-trees-ガ-INTER-error-slots`, without an ending. */
export function exportName(report: Report, filter: Filter, table: string): string {
  const { corpus, run, against } = report.source;
  const parts = [downloadStem(corpus), run, against && `vs ${against}`, ...Object.values(filter)];
  const words =
    parts
      .join(" ")
      .replace(/ =(?= |$)/, " coreference")
      .match(/[\p{L}\p{N}_+]+/gu) ?? [];
  return `${[...words.join("-")].slice(0, LONGEST_NAME).join("")}-${table}${isPartial(report) ? "-unfinished" : ""}`;
}

export async function exportRows(): Promise<void> {
  const report = presentReport();
  if (!report) return;
  const { query } = report;
  const { run } = query.subject;
  const source = "model" in run && report.annotator === "model" ? modelSource(nameOfModel(run.model)) : FILE_SOURCE;
  const csv = await (report.annotator
    ? worker.slotsCsv(query, source)
    : worker.csv(query, provenanceOf(report, query.filter)));
  saveFile(`${exportName(report, query.filter, "slots")}.csv`, csv);
}

/** One row, or else the whole list. */
export async function numberedExamples(
  report: Report,
  title: string,
  format: ExampleFormat,
  row?: Finding,
): Promise<string> {
  const source = { title, provenance: provenanceOf(report, report.query.filter) };
  return row ? writeExamples([row], format, source) : worker.examples(report.query, format, source);
}
