import { csvParse } from "d3-dsv";
import { expect, it } from "vitest";
import { type Table, writeTable } from "./table.ts";

const table: Table = {
  title: "Difference",
  provenance: { corpus: "dev_1.knp", run: "=100%", filter: "" },
  columns: [{ name: "case" }, { name: "INTRA_D", digits: 1 }, { name: "slots" }],
  rows: [
    ["ガ", -2.25001, 1200],
    ["[a|b] & \\x", -0.04, null],
  ],
};

it("writes CSV that names its source in every row, and holds no formula", () => {
  const source = { corpus: "dev_1.knp", run: "'=100%", filter: "" };
  expect([...csvParse(writeTable(table, "csv").slice(1))]).toEqual([
    { case: "ガ", INTRA_D: "-2.3", slots: "1200", ...source },
    { case: "[a|b] & \\x", INTRA_D: "0.0", slots: "", ...source },
  ]);
});

it("writes Markdown under a caption, with numbers set right", () => {
  const [caption, , , rule, , last] = writeTable(table, "markdown").split("\n");
  expect(caption).toBe("Difference (corpus: dev\\_1.knp; run: =100%)");
  expect(rule).toMatch(/^\| :-+ \| -+: \| -+: \|$/);
  expect(last.replace(/ +/g, " ")).toBe("| \\[a\\|b\\] \\& \\\\x | 0.0 | – |");
});

it("writes LaTeX in which text stays text", () => {
  const lines = writeTable(table, "latex")
    .split("\n")
    .map((line) => line.trim());
  expect(lines).toEqual(
    expect.arrayContaining([
      "\\caption{Difference (corpus: dev\\_1.knp; run: =100\\%)}",
      "\\begin{tabular}{lrr}",
      "case & INTRA\\_D & slots \\\\",
      "ガ & $-$2.3 & 1200 \\\\",
      "{[}a\\textbar{}b{]} \\& \\textbackslash{}x & 0.0 & -- \\\\",
    ]),
  );
});
