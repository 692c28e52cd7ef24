import { csvParse } from "d3-dsv";
import type { Workbench } from "./workbench.ts";

export const answeredBy = (app: Workbench) => app.region("Which model answered");

/** Each row of an export of errors, as its slot and the answer given. Margins may differ in their last digit. */
export const answersIn = (csv: string | Buffer) =>
  csvParse(String(csv).slice(1))
    .map((row) => [row.sentence, row.phrase, row.case, row.answer, row.answer_type].join(" "))
    .sort();
