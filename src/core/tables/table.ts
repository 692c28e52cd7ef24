import { csvFormatRow } from "d3-dsv";
import { markdownTable } from "markdown-table";
import { keepAsText } from "../spreadsheet.ts";
import { asLatex, asMarkdown } from "./escape.ts";

/** Null where there is nothing to measure. */
export type TableCell = string | number | null | { readonly figure: number; readonly mark: string };

export interface TableColumn {
  readonly name: string;
  /** The decimal places of its numbers. None by default. */
  readonly digits?: number;
}

/** What a table was measured on, such as its corpus, run and filter. */
export type Provenance = Readonly<Record<string, string>>;

/** A table to be taken elsewhere: to a spreadsheet, an issue or a paper. */
export interface Table {
  readonly title: string;
  readonly provenance: Provenance;
  readonly columns: readonly TableColumn[];
  readonly rows: readonly (readonly TableCell[])[];
}

export const TABLE_FORMATS = ["csv", "markdown", "latex"] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export const FILE_ENDINGS: Record<TableFormat, string> = { csv: "csv", markdown: "md", latex: "tex" };

export function captionOf({ title, provenance }: Pick<Table, "title" | "provenance">): string {
  const facts = Object.entries(provenance).flatMap(([name, value]) => (value === "" ? [] : `${name}: ${value}`));
  return facts.length === 0 ? title : `${title} (${facts.join("; ")})`;
}

const fixed = (value: number, digits = 0) => value.toFixed(digits).replace(/^-(?=[0.]+$)/, "");

interface Notation {
  text(text: string): string;
  readonly minus: string;
  readonly empty: string;
}

function cellsOf({ columns, rows }: Table, { text, minus, empty }: Notation): string[][] {
  const written = (cell: TableCell, place: number) => {
    if (cell === null) return empty;
    if (typeof cell === "string") return text(cell);
    const { figure, mark } = typeof cell === "number" ? { figure: cell, mark: "" } : cell;
    return fixed(figure, columns[place].digits).replace("-", minus) + text(mark);
  };
  return [columns.map(({ name }) => text(name)), ...rows.map((row) => row.map(written))];
}

const alignmentOf = ({ columns, rows }: Table) =>
  columns.map((_, place) => (rows.some((row) => typeof row[place] === "string") ? "l" : "r"));

/** The provenance is in columns of its own, since CSV readers take no caption. Excel needs the byte order mark. */
function writeCsv(table: Table): string {
  const [header, ...rows] = cellsOf(table, { text: keepAsText, minus: "-", empty: "" });
  const facts = Object.values(table.provenance).map(keepAsText);
  const lines = [[...header, ...Object.keys(table.provenance)], ...rows.map((row) => [...row, ...facts])];
  return `\ufeff${lines.map((line) => `${csvFormatRow(line)}\r\n`).join("")}`;
}

function writeMarkdown(table: Table): string {
  const cells = cellsOf(table, { text: asMarkdown, minus: "−", empty: "–" });
  return `${asMarkdown(captionOf(table))}\n\n${markdownTable(cells, { align: alignmentOf(table) })}\n`;
}

function writeLatex(table: Table): string {
  const cells = cellsOf(table, { text: asLatex, minus: "$-$", empty: "--" });
  const [header, ...rows] = cells.map((row) => `    ${row.join(" & ")} \\\\`);
  return [
    "% Needs \\usepackage{booktabs}.",
    "\\begin{table}",
    "  \\centering",
    `  \\caption{${asLatex(captionOf(table))}}`,
    `  \\begin{tabular}{${alignmentOf(table).join("")}}`,
    "    \\toprule",
    header,
    "    \\midrule",
    ...rows,
    "    \\bottomrule",
    "  \\end{tabular}",
    "\\end{table}",
    "",
  ].join("\n");
}

const WRITERS = { csv: writeCsv, markdown: writeMarkdown, latex: writeLatex };

export const writeTable = (table: Table, format: TableFormat) => WRITERS[format](table);
