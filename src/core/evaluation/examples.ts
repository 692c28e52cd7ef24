import { bisectRight, sort } from "d3-array";
import { asLatex } from "../tables/escape.ts";
import { captionOf, type Table } from "../tables/table.ts";
import type { Argument, Finding } from "./findings.ts";

export const EXAMPLE_FORMATS = ["text", "latex"] as const;
export type ExampleFormat = (typeof EXAMPLE_FORMATS)[number];

interface Notation {
  plain(text: string): string;
  predicate(text: string): string;
  antecedent(text: string): string;
  /** What an omitted argument and its antecedent share. */
  readonly index: string;
  list(caption: string, examples: readonly (readonly string[])[]): string[];
}

const NOTATIONS: Record<ExampleFormat, Notation> = {
  text: {
    plain: (text) => text,
    predicate: (text) => `【${text}】`,
    antecedent: (text) => `[${text}]`,
    index: "ᵢ",
    list: (caption, examples) => [caption, ...examples.map((lines, i) => `\n(${i + 1}) ${lines.join("\n    ")}`)],
  },
  latex: {
    plain: asLatex,
    predicate: (text) => `\\textbf{${asLatex(text)}}`,
    antecedent: (text) => `\\underline{${asLatex(text)}}`,
    index: "$_i$",
    list: (caption, examples) => [
      `% ${asLatex(caption)}`,
      "\\begin{enumerate}",
      "  \\renewcommand{\\labelenumi}{(\\theenumi)}",
      ...examples.map((lines) => `  \\item ${lines.join(" \\\\\n    ")}`),
      "\\end{enumerate}",
    ],
  },
};

/** The sentences that hold the predicate and either side's argument. Those between them are left out. */
function passageOf({ document, span, gold, answer, case: name }: Finding, notation: Notation): string {
  const { text, sentenceStarts } = document;
  const { plain, predicate, antecedent, index } = notation;
  const shown = gold ?? answer;
  const isZero = shown !== undefined && shown.type !== "INTRA_D" && name !== "=";
  const coindex = shown?.span && (isZero || name === "=") ? index : "";
  const zero = isZero ? `${plain("(φ")}${coindex}${plain(`${name})`)}` : "";
  const marks = [
    { ...span, write: (words: string) => zero + predicate(words) + (isZero ? "" : coindex) },
    ...(shown?.span ? [{ ...shown.span, write: (words: string) => antecedent(words) + coindex }] : []),
  ];
  const holding = [span, gold?.span, answer?.span].flatMap((each) =>
    each ? bisectRight(sentenceStarts, each.start) - 1 : [],
  );
  const sentences = sort(new Set(holding));
  const written = sentences.map((sentence, i) => {
    const end = sentenceStarts[sentence + 1] ?? text.length;
    let [at, line] = [sentenceStarts[sentence], i > 0 && sentences[i - 1] < sentence - 1 ? "……" : ""];
    for (const mark of sort(marks, ({ start }) => start)) {
      if (mark.start < at || mark.start >= end) continue;
      line += plain(text.slice(at, mark.start)) + mark.write(text.slice(mark.start, mark.end));
      at = mark.end;
    }
    return line + plain(text.slice(at, end));
  });
  return written.join("");
}

const nameOf = (argument?: Argument) => (argument ? `${argument.name} (${argument.type})` : "none");

function glossOf({ case: name, gold, answer, other, sentence }: Finding): string {
  const sides = [`gold ${nameOf(gold ?? other?.gold)}`, `answer ${nameOf(answer)}`];
  if (other) sides.push(`other run ${nameOf(other.answer)}`);
  return `${name}: ${sides.join(", ")}. ${sentence.id}`;
}

/** Numbered examples, as a paper has them. φ stands for an omitted argument, and shares an index with its antecedent. */
export function writeExamples(
  findings: readonly Finding[],
  format: ExampleFormat,
  source: Pick<Table, "title" | "provenance">,
): string {
  const notation = NOTATIONS[format];
  const examples = findings.map((finding) => [passageOf(finding, notation), notation.plain(glossOf(finding))]);
  return `${notation.list(captionOf(source), examples).join("\n")}\n`;
}
