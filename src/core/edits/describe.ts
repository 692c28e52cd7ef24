import { targetText } from "../document/relation.ts";
import type { Change } from "./changes.ts";
import type { Attachment, Span, Tag, Word } from "./edit.ts";
import type { Transaction } from "./transaction.ts";

/** A change in the corpora's own notation, so it needs no translation. A side with no value is the empty string. */
export interface Description {
  /** The words that it is about. */
  readonly span: Span;
  readonly type: "relations" | "memo" | "morphemes" | `${"phrase" | "bunsetsu"} ${"head" | "boundary"}`;
  readonly role?: string;
  readonly before: string;
  readonly after: string;
}

/** A suffix that tells a phrase from others with the same name. */
type Locate = (span: Span, side: "before" | "after") => string;

/** Without `locate`, a phrase's position is added only if the two sides would otherwise look the same. */
export function describe(change: Change, locate?: Locate): Description {
  const [before, after] = (["before", "after"] as const).map((side) =>
    sideOf(change, side, (span) => locate?.(span, side) ?? ""),
  );
  if (before === after && !locate) return describe(change, ({ sentence, start }) => ` (${sentence}@${start})`);
  const type = "unit" in change ? (`${change.unit} ${change.kind}` as const) : change.kind;
  return { span: change.span, type, ...("role" in change && { role: change.role }), before, after };
}

function sideOf(change: Change, side: "before" | "after", locate: (span: Span) => string): string {
  switch (change.kind) {
    case "relations":
      return describeTags(change[side], locate);
    case "memo":
      return change[side] ?? "";
    case "boundary":
      return change[side].join("|");
    case "morphemes":
      return change[side].map(describeWord).join(" | ");
    case "head":
      return describeHead(change[side], locate);
  }
}

export const describeHead = ({ head, link }: Attachment, locate: (span: Span) => string) =>
  head ? `${head.text}${locate(head)} ${link}` : `-1${link}`;

export const fillerName = ({ target }: Tag) => (target.kind === "phrase" ? target.text : targetText(target));

/** As in `著者 ？ ≒花子`. */
export function describeTags(tags: readonly Tag[], locate: (span: Span) => string = () => ""): string {
  const described = tags.map(({ label, mode, target }, i) => {
    const name = target.kind === "phrase" ? target.text + locate(target.phrase) : targetText(target);
    const joint = mode === undefined ? (i === 0 ? "" : ", ") : `${i === 0 ? "" : " "}${mode} `;
    return `${joint}${label.endsWith("≒") ? "≒" : ""}${name}`;
  });
  return described.join("");
}

const describeWord = ({ surface, reading, lemma, pos, subpos, conjugationType, conjugationForm }: Word) =>
  [surface, reading, lemma, pos, subpos, conjugationType ?? "*", conjugationForm ?? "*"].join(" ");

/** The edits that the user asked for, without the side effects of a split, a merge or a new head. */
export function mainEdits({ edits }: Pick<Transaction, "edits">): Transaction["edits"] {
  if (edits.some(({ kind }) => kind === "boundary")) {
    return edits.filter(({ kind }) => kind === "boundary" || kind === "morphemes");
  }
  const movesPhrase = edits.some((edit) => edit.kind === "head" && edit.unit === "phrase");
  return edits.filter((edit) => !(movesPhrase && edit.kind === "head" && edit.unit === "bunsetsu"));
}
