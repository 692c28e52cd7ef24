import type { Span } from "./findings.ts";

/** A run of text, and whose argument it is. */
export interface Piece {
  readonly text: string;
  readonly role?: "gold" | "answer";
}

/** A concordance line: the predicate as written, and the text on either side. */
export interface Line {
  readonly before: readonly Piece[];
  readonly predicate: string;
  readonly after: readonly Piece[];
}

/** A predicate in its document, and the two arguments being compared. `Finding` has this shape. */
interface Occurrence {
  readonly document: { readonly text: string };
  readonly span: Span;
  readonly gold?: { readonly span?: Span };
  readonly answer?: { readonly span?: Span };
}

/** Characters of context, and the fewest that are kept beside the predicate when text is cut out. */
const BEFORE = 24;
const AFTER = 10;
const BESIDE = 3;

const GAP: Piece = { text: "…" };

/** Gold's antecedent, or else the answer, is always in the line. If it is far away, the text between is cut out. */
export function lineOf({ document: { text }, span, gold, answer }: Occurrence): Line {
  const marks = [
    ...(gold?.span ? [{ ...gold.span, role: "gold" as const }] : []),
    ...(answer?.span ? [{ ...answer.span, role: "answer" as const }] : []),
  ];
  // A cut between the halves of a surrogate pair moves past it.
  const whole = (at: number) => Math.max(0, /[\udc00-\udfff]/.test(text[at] ?? "") ? at + 1 : at);
  function pieces(start: number, end: number): Piece[] {
    const [from, to] = [whole(start), Math.min(whole(end), text.length)];
    const edges = marks.flatMap((mark) => [mark.start, mark.end]).filter((at) => from < at && at < to);
    const cuts = [...new Set([from, ...edges, to])].sort((a, b) => a - b);
    return cuts.slice(1).map((cut, i) => ({
      text: text.slice(cuts[i], cut),
      role: marks.find((mark) => mark.start <= cuts[i] && cut <= mark.end)?.role,
    }));
  }

  const shown = gold?.span ?? answer?.span ?? span;
  const room = (side: number) => Math.max(side - (shown.end - shown.start) - 1, BESIDE);
  const [resume, pause] = [span.start - room(BEFORE), span.end + room(AFTER)];
  return {
    before:
      shown.end < resume - 1
        ? [...pieces(shown.start, shown.end), GAP, ...pieces(resume, span.start)]
        : pieces(Math.min(span.start - BEFORE, shown.start), span.start),
    predicate: text.slice(span.start, span.end),
    after:
      shown.start > pause + 1
        ? [...pieces(span.end, pause), GAP, ...pieces(shown.start, shown.end)]
        : pieces(span.end, Math.max(span.end + AFTER, shown.end)),
  };
}
