import { InputError } from "../errors.ts";
import type { Rows } from "./rows.ts";

/** An attribute's value. A template with an undefined attribute does not fire. */
export type Value = string | number | boolean | undefined;

export type Attributes<Subject> = Readonly<Record<string, (subject: Subject) => Value>>;

/** The one to four attributes that a feature combines, as in `["candidate.particle", "predicate.voice"]`. */
export type Template = readonly string[];

/** Parses templates separated by newlines or commas, with spaces between attributes. */
export const templatesOf = (text: string): Template[] =>
  text.split(/[,\n]/).flatMap((line) => (line.trim() === "" ? [] : [line.trim().split(/ +/)]));

/** 0 for no value. Whole numbers from -127 to 126 and booleans get codes that fit a byte. */
export function codeOf(value: Value): number {
  if (value === undefined) return 0;
  if (typeof value === "number") return value < 0 ? value : value + 1;
  if (typeof value === "boolean") return value ? 2 : 1;
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < value.length; i++) hash = Math.imul(hash ^ value.charCodeAt(i), 0x01000193);
  return hash || 1;
}

/** The attributes of one kind of subject, ready to be turned into codes. */
export class Scope<Subject> {
  private readonly names: readonly string[];
  private readonly readers: readonly ((subject: Subject) => Value)[];
  readonly width: number;

  constructor(attributes: Attributes<Subject>) {
    this.names = Object.keys(attributes);
    this.readers = Object.values(attributes);
    this.width = this.names.length;
  }

  /** The names that templates use when the subject plays the given role. */
  columns(role: string): string[] {
    return this.names.map((name) => `${role}.${name}`);
  }

  write(subject: Subject, codes: Int32Array | Int8Array, at: number): void {
    for (let i = 0; i < this.width; i++) codes[at + i] = codeOf(this.readers[i](subject));
  }

  encode(subject: Subject): number[] {
    return this.readers.map((read) => codeOf(read(subject)));
  }
}

/**
 * Turns a row of attribute codes into feature hashes. A hash depends on the template's names and values alone, never
 * on a column's place, so adding attributes leaves old models as they were.
 */
export class Hasher {
  readonly templates: readonly Template[];
  /** For each template, a seed and four columns. A shorter template repeats its first column, so `emit` needs no loop. */
  private readonly plan: Int32Array;

  constructor(templates: readonly Template[], columns: readonly string[]) {
    const unread = templates.find(
      (template) => template.length > 4 || template.some((name) => !columns.includes(name)),
    );
    if (unread) throw new InputError(`The model's feature "${unread.join(" ")}" needs a newer Darega.`);
    this.templates = templates;
    this.plan = Int32Array.from(
      templates.flatMap((template) => [
        codeOf(template.join(" ")),
        ...[0, 1, 2, 3].map((i) => columns.indexOf(template[i] ?? template[0])),
      ]),
    );
  }

  /** Adds the features that fire to the unfinished row. `fired` collects their templates, in the same order. */
  emit(codes: Int32Array, rows: Rows, lane = 0, fired?: Template[]): void {
    const { plan } = this;
    const hashes = rows.reserve(this.templates.length);
    let size = rows.size;
    for (let at = 0, end = plan.length; at < end; at += 5) {
      const a = codes[plan[at + 1]];
      if (a === 0) continue;
      const b = codes[plan[at + 2]];
      const c = codes[plan[at + 3]];
      const d = codes[plan[at + 4]];
      if (b === 0 || c === 0 || d === 0) continue;
      const sum =
        (Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca77) + Math.imul(c, 0xc2b2ae3d) + Math.imul(d, 0x27d4eb2f)) ^
        plan[at];
      const mixed = Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d);
      hashes[size++] = mixed ^ (mixed >>> 13) ^ lane;
      if (fired) fired.push(this.templates[at / 5]);
    }
    rows.size = size;
  }
}

/** The greatest of the ascending `steps` that `amount` reaches, or 0. Features see steps, not raw amounts. */
export function stepOf(amount: number, steps: readonly number[]): number {
  let reached = 0;
  for (const step of steps) if (amount >= step) reached = step;
  return reached;
}
