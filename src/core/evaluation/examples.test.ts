import { expect, it } from "vitest";
import { writeExamples } from "./examples.ts";
import { finding } from "./testing/arbitrary.ts";

const omitted = finding({
  document: { id: "story", text: "花子は来た。雨だ。50%読んだ。寝た。", sentenceStarts: [0, 6, 9, 16] },
  span: { start: 12, end: 16 },
  gold: { type: "INTER", name: "花子", span: { start: 0, end: 3 } },
  answer: { type: "EXO", name: "著者" },
});
const source = { title: "Examples", provenance: { run: "mine" } };

it("numbers examples, with φ for what is omitted and only the sentences that matter", () => {
  expect(writeExamples([omitted, finding()], "text", source).split("\n")).toEqual([
    "Examples (run: mine)",
    "",
    "(1) [花子は]ᵢ来た。……50%(φᵢガ)【読んだ。】",
    "    ガ: gold 花子 (INTER), answer 著者 (EXO). story-1",
    "",
    "(2) [花子が]【読んだ。】",
    "    ガ: gold 花子 (INTRA_D), answer 花子 (INTRA_D). story-1",
    "",
  ]);
});

it("writes them as LaTeX", () => {
  expect(writeExamples([omitted], "latex", source)).toContain(
    "\\item \\underline{花子は}$_i$来た。……50\\%($\\phi$$_i$ガ)\\textbf{読んだ。} \\\\",
  );
});
