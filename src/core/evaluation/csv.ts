import { csvFormatRow } from "d3-dsv";
import { keepAsText } from "../spreadsheet.ts";
import type { Provenance } from "../tables/table.ts";
import { lineOf, type Piece } from "./concordance.ts";
import type { Finding } from "./findings.ts";

type Columns = Record<string, (finding: Finding) => string | number | undefined>;

const joined = (pieces: readonly Piece[]) => pieces.map(({ text }) => text).join("");
const rounded = (value?: number) => value && Number(value.toFixed(3));

const COLUMNS: Columns = {
  document: ({ document }) => document.id,
  sentence: ({ sentence }) => sentence.id,
  phrase: ({ phrase }) => phrase,
  case: (finding) => finding.case,
  kind: ({ kind }) => kind,
  lemma: ({ predicate }) => predicate,
  before: (finding) => joined(lineOf(finding).before),
  predicate: ({ document, span }) => document.text.slice(span.start, span.end),
  after: (finding) => joined(lineOf(finding).after),
  outcome: ({ outcome }) => outcome,
  gold: ({ gold }) => gold?.name,
  gold_type: ({ gold }) => gold?.type,
  answer: ({ answer }) => answer?.name,
  answer_type: ({ answer }) => answer?.type,
  cause: ({ cause }) => cause,
  margin: ({ margin }) => rounded(margin),
  confidence: ({ confidence }) => rounded(confidence),
  particle: ({ particle }) => particle,
  distance: ({ distance }) => distance,
  salience: ({ salience }) => salience,
  phenomena: ({ phenomena }) => phenomena.join(" "),
};

const USERS_OWN: Columns = {
  tags: ({ tags }) => tags?.join("; "),
  note: ({ note }) => note,
};

const OTHER_RUN: Columns = {
  other_outcome: ({ other }) => other?.outcome,
  other_answer: ({ other }) => other?.answer?.name,
  other_answer_type: ({ other }) => other?.answer?.type,
};

const cellOf = (value: string | number = "") => (typeof value === "string" ? keepAsText(value) : String(value));

/** Excel needs the byte order mark to read it as UTF-8. */
export function writeCsv(findings: readonly Finding[], provenance: Provenance = {}): string {
  const columns: Columns = {
    ...COLUMNS,
    ...(findings.some(({ other }) => other) && OTHER_RUN),
    ...USERS_OWN,
    ...Object.fromEntries(Object.entries(provenance).map(([name, value]) => [name, () => value])),
  };
  const rows = findings.map((finding) => Object.values(columns).map((valueIn) => cellOf(valueIn(finding))));
  return `\ufeff${[Object.keys(columns), ...rows].map((row) => `${csvFormatRow(row)}\r\n`).join("")}`;
}
