import { markdownTable } from "markdown-table";
import { describe, describeTags } from "../edits/describe.ts";
import type { Span } from "../edits/edit.ts";
import { Layout, relationsOf } from "../edits/layout.ts";
import type { Ledger } from "../edits/ledger.ts";
import { remarksOf } from "../edits/remarks.ts";
import { blamesGold, type Subject } from "../edits/transaction.ts";
import { type Correction, correctionsOf, isAbout } from "./corrections.ts";

/**
 * The corrections as a Markdown table for maintainers. A phrase is followed by its S-ID and its number, as in a
 * `<rel>` tag. Gold that was ruled wrong but left as it is has a row too, with `?` for what is right.
 */
export function tableOf(ledger: Ledger): string {
  const corrections = correctionsOf(ledger);
  const rows = ledger
    .touched()
    .sort()
    .flatMap((document) => {
      const { doc } = ledger.standing(document);
      const layouts = { before: new Layout(ledger.original(document) ?? doc), after: new Layout(doc) };
      const own = corrections.filter((correction) => correction.document === document);
      const unmended = remarksOf(ledger.standing(document)).filter(
        ({ verdict, subject }) => blamesGold(verdict) && !own.some(({ change }) => isAbout(subject, change)),
      );
      return [
        ...own.map((correction) => correctionRow(correction, layouts)),
        ...unmended.map(({ subject, note }) => unmendedRow(subject, note, layouts.before)),
      ];
    });
  const header = ["S-ID", "type", "wrong", "right", "note"];
  return `${markdownTable([header, ...rows.map((row) => row.map(asText))], { alignDelimiters: false })}\n`;
}

function correctionRow({ change, note = "" }: Correction, layouts: Record<"before" | "after", Layout>): string[] {
  const unit = change.kind === "head" ? change.unit : "phrase";
  const { span, type, role, before, after } = describe(change, (at, side) => address(layouts[side], at, unit));
  const owner = change.kind === "boundary" || change.kind === "morphemes" ? "" : `${span.text} → `;
  return [span.sentence, role ?? type, owner + (before || "∅"), owner + (after || "∅"), note];
}

function unmendedRow({ span, topic }: Subject, note = "", layout: Layout): string[] {
  const tags = layout.tags(relationsOf(layout.holding("phrase", layout.at(span))), topic);
  const fillers = describeTags(tags, (at) => address(layout, at, "phrase"));
  return [span.sentence, topic, fillers ? `${span.text} → ${fillers}` : span.text, "?", note];
}

function address(layout: Layout, span: Span, unit: "phrase" | "bunsetsu"): string {
  const sentence = layout.pieces[unit].filter((piece) => piece.span.sentence === span.sentence);
  return ` (${span.sentence}/${sentence.findLastIndex((piece) => piece.span.start <= span.start)})`;
}

/** Escapes what GitHub would take for markup, a cell's end, a formula, a mention or an emoji. */
const asText = (cell: string) => cell.replace(/[\\`*_~[\]<>&|$@#!]|:(?=[\w/+-])/g, "\\$&").replace(/[\r\n]+/g, " ");
