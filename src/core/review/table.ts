import { markdownTable } from "markdown-table";
import { describe, describeHead, describeTags } from "../edits/describe.ts";
import type { Span } from "../edits/edit.ts";
import { Layout, relationsOf } from "../edits/layout.ts";
import type { Ledger } from "../edits/ledger.ts";
import { type PlacedRemark, remarksOf } from "../edits/remarks.ts";
import type { Subject } from "../edits/transaction.ts";
import { type Correction, correctionsOf, isAbout } from "./corrections.ts";

/**
 * The corrections as a Markdown table for maintainers. A phrase is followed by its S-ID and its number, as in a
 * `<rel>` tag. Gold that was ruled wrong but left as it is has a row too, with `?` for what is right.
 * Undefined if there is no row.
 */
export function tableOf(ledger: Ledger): string | undefined {
  const corrections = correctionsOf(ledger);
  const rows = ledger
    .touched()
    .sort()
    .flatMap((document) => {
      const { doc } = ledger.standing(document);
      const layouts = { before: new Layout(ledger.original(document) ?? doc), after: new Layout(doc) };
      const own = corrections.filter((correction) => correction.document === document);
      const unmended = remarksOf(ledger.standing(document)).filter(
        (remark) => isOnlyReported(remark) && !own.some(({ change }) => isAbout(remark.subject, change)),
      );
      return [
        ...own.map((correction) => correctionRow(correction, layouts)),
        ...unmended.map(({ subject, note }) => unmendedRow(subject, note, layouts.before)),
      ];
    });
  if (rows.length === 0) return undefined;
  const header = ["S-ID", "type", "wrong", "right", "note"];
  return `${markdownTable([header, ...rows.map((row) => row.map(asText))], { alignDelimiters: false })}\n`;
}

/** On a slot or a bunsetsu, "gold is wrong" corrects it. If that has since been put back, there is nothing to report. */
const isOnlyReported = ({ verdict, subject: { topic } }: PlacedRemark) =>
  verdict === "both are wrong" || (verdict === "gold is wrong" && /^link |^head phrase$/.test(topic));

function correctionRow({ change, note = "" }: Correction, layouts: Record<"before" | "after", Layout>): string[] {
  const unit = change.kind === "head" ? change.unit : "phrase";
  const described = describe(change, (at, side) => address(layouts[side], at, unit));
  const { span, type, role } = described;
  const [wrong, right] = (["before", "after"] as const).map((side) => {
    const place = address(layouts[side], span, unit);
    const isRecut = change.kind === "boundary" || change.kind === "morphemes";
    return isRecut ? described[side] : `${span.text}${place} → ${described[side] || "∅"}`;
  });
  return [span.sentence, role ?? type, wrong, right, note];
}

function unmendedRow({ span, topic }: Subject, note = "", layout: Layout): string[] {
  const start = layout.at(span);
  const piece = layout.holding("phrase", layout.lastContent(start, start + span.text.length));
  const locate = (at: Span) => address(layout, at, "phrase");
  const attachment = layout.attachment(piece);
  const role = /^link (\S+)/.exec(topic)?.[1] ?? topic;
  const [type, wrong] =
    topic === "head phrase"
      ? ["phrase head", describeHead(attachment, locate)]
      : [role, describeTags(layout.tags(relationsOf(piece), role), locate)];
  return [span.sentence, type, `${piece.span.text}${locate(piece.span)} → ${wrong || "∅"}`, "?", note];
}

function address(layout: Layout, span: Span, unit: "phrase" | "bunsetsu"): string {
  const sentence = layout.pieces[unit].filter((piece) => piece.span.sentence === span.sentence);
  return ` (${span.sentence}/${sentence.findLastIndex((piece) => piece.span.start <= span.start)})`;
}

/** Escapes what GitHub would take for markup, a cell's end, a formula, a mention or an emoji. */
const asText = (cell: string) => cell.replace(/[\\`*_~[\]<>&|$@#!]|:(?=[\w/+-])/g, "\\$&").replace(/[\r\n]+/g, " ");
