import { CASES, type Case, EXOPHORS, type Exophor } from "../document/relation.ts";
import { InputError } from "../errors.ts";
import { splitLines } from "../formats/lines.ts";

/** A stretch of a passage's text, and what is said of it, as in `A`, `A=著者` or `ガA ヲB,C ニ?`. */
export interface Mark {
  readonly start: number;
  readonly end: number;
  readonly label: string;
}

/** A few sentences with some of their slots labelled: [兄|A]が来た。[本|B]を[くれた|ガA ヲB ニ著者]。 */
export interface Passage {
  readonly id: string;
  /** The heading that it stands under. */
  readonly group: string;
  readonly text: string;
  /** In text order. */
  readonly marks: readonly Mark[];
}

export interface Label {
  /** The entity that it mentions, and the exophor that this entity is. */
  readonly entity?: string;
  readonly exophor?: Exophor;
  /** Of a predicate. Fillers are entities or exophors. A case that is not listed is empty. */
  readonly slots: ReadonlyMap<Case, readonly string[] | "unlabelled">;
}

export const PASSAGES_ENDING = ".passages";

/** A text with one of these cannot be marked up. */
export const MARKUP_SIGNS = /[[\]|/#]/;

const ENTITY = "[A-Z][0-9]*";
const FILLER = `(?:${ENTITY}|${EXOPHORS.join("|")})`;
const MENTION = new RegExp(`^(${ENTITY})(?:=(.+))?$`);
const SLOT = new RegExp(`^(${CASES.join("|")})(\\?|${FILLER}(?:,${FILLER})*)$`);

export function readLabel(label: string): Label {
  const slots = new Map<Case, string[] | "unlabelled">();
  let mention: Pick<Label, "entity" | "exophor"> = {};
  for (const part of label.split(" ")) {
    const [, entity, referent] = MENTION.exec(part) ?? [];
    const [, name, fillers] = SLOT.exec(part) ?? [];
    const exophor = EXOPHORS.find((each) => each === referent);
    if (entity && exophor === referent) mention = { entity, exophor };
    else if (name) slots.set(name as Case, fillers === "?" ? "unlabelled" : fillers.split(","));
    else throw new InputError(`“${part}” is neither an entity, such as A, nor a slot, such as ガA.`);
  }
  return { ...mention, slots };
}

/** One passage a line, under `#` headings. `/` stands for a line end inside a passage. */
export function readPassages(file: string, text: string): Passage[] {
  let group = "";
  return splitLines(text).flatMap(({ text: written }, index) => {
    if (written.startsWith("#")) group = written.slice(1).trim();
    if (written.startsWith("#") || written.trim() === "") return [];
    try {
      return { id: `${file}:${index + 1}`, group, ...readMarkup(written) };
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, { file, line: index + 1 }) : error;
    }
  });
}

function readMarkup(line: string): Pick<Passage, "text" | "marks"> {
  const marks: Mark[] = [];
  let removed = 0;
  const text = line.replaceAll("/", "\n").replace(/\[([^[\]|]+)\|([^[\]|]+)\]/g, (whole, marked, label, at) => {
    marks.push({ start: at - removed, end: at - removed + marked.length, label });
    removed += whole.length - marked.length;
    return marked;
  });
  if (/[[\]|]/.test(text)) throw new InputError("A mark is written [text|label], and marks do not nest.");

  const labels = marks.map(({ label }) => readLabel(label));
  const known = new Set<string | undefined>([...EXOPHORS, ...labels.map(({ entity }) => entity)]);
  const fillers = labels.flatMap(({ slots }) =>
    [...slots.values()].flatMap((each) => (each === "unlabelled" ? [] : each)),
  );
  const stranger = fillers.find((filler) => !known.has(filler));
  if (stranger) throw new InputError(`${stranger} fills a slot, but nothing is marked as ${stranger}.`);
  return { text, marks };
}

export function writePassage({ text, marks }: Pick<Passage, "text" | "marks">): string {
  const marked = marks.map(
    ({ start, end, label }, i) => `${text.slice(marks[i - 1]?.end ?? 0, start)}[${text.slice(start, end)}|${label}]`,
  );
  return (marked.join("") + text.slice(marks.at(-1)?.end ?? 0)).replaceAll("\n", "/");
}
