import type { DraftSentence } from "../draft.ts";
import { draftLattice, type LatticeLine } from "../lattice.ts";
import { type Line, splitLines } from "../lines.ts";
import { parseKnpLine, UNIT } from "./syntax.ts";

/**
 * In KNP's old layout every `*` or `+` line is a base phrase, and the two share one numbering. A `*` also opens a
 * bunsetsu, so no `+` ever follows it at once. A document with no `+` at all shows it by having arguments on a `*`.
 */
export function isOldLayout(lines: readonly Line[]): boolean {
  let isOld = false;
  let previous: string | undefined;
  for (const { text } of lines) {
    const mark = UNIT.exec(text)?.[1];
    if (mark === "+" && previous === "*") return false;
    isOld ||= mark === "+" || (mark === "*" && /<(C用;|格解析結果:|rel |memo )/.test(text));
    previous = mark;
  }
  return isOld;
}

export const leavesOldLayout = (source: string, text: string) =>
  isOldLayout(splitLines(source)) && /^\* -?\d+[DPIA].*[\r\n]+\+ -?\d+[DPIA]/m.test(text);

/** A bunsetsu has no head of its own here, and takes that of its last base phrase. */
export function draftOldLayout(file: string, lines: readonly Line[]): DraftSentence[] {
  return draftLattice(file, lines, parseOldLine, String).map((draft) => {
    const { bunsetsu, phrases } = draft;
    const ends = bunsetsu.map((_, i) => bunsetsu[i + 1]?.first ?? phrases.length);
    const holders = bunsetsu.flatMap(({ first }, i) => phrases.slice(first, ends[i]).map(() => i));
    return {
      ...draft,
      bunsetsu: bunsetsu.map((unit, i) => {
        const { head, link } = phrases[ends[i] - 1];
        return { ...unit, head: holders[head] ?? -1, link };
      }),
    };
  });
}

function parseOldLine(text: string): LatticeLine | LatticeLine[] {
  const parsed = parseKnpLine(text);
  if (parsed.kind !== "bunsetsu") return parsed;
  return [
    { ...parsed, own: undefined, tags: "" },
    { ...parsed, kind: "phrase" },
  ];
}
