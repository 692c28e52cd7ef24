import * as v from "valibot";

// These shapes are stored, and every later release must read them. So they share no type with the document model,
// and refer to things by their place in the text, which no edit changes.

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Some words of a sentence: its S-ID, the UTF-16 code units before them, and the words themselves. */
export const SPAN = v.object({ sentence: v.string(), start: COUNT, text: v.string() });
export type Span = v.InferOutput<typeof SPAN>;

const TAG = v.object({
  /** Its place among all the relations of its phrase. */
  index: COUNT,
  label: v.string(),
  mode: v.optional(v.string()),
  target: v.variant("kind", [
    v.object({ kind: v.literal("phrase"), phrase: SPAN, text: v.string() }),
    v.object({ kind: v.literal("exophor"), referent: v.string() }),
    v.object({ kind: v.literal("optional") }),
    v.object({ kind: v.literal("dangling"), sentence: v.string(), index: v.string(), text: v.string() }),
  ]),
});
/** A relation as it is stored. */
export type Tag = v.InferOutput<typeof TAG>;

const ATTACHMENT = v.object({ head: v.nullable(SPAN), link: v.picklist(["D", "P", "I", "A"]) });
export type Attachment = v.InferOutput<typeof ATTACHMENT>;

const WORD = v.object({
  surface: v.string(),
  reading: v.string(),
  lemma: v.string(),
  pos: v.string(),
  subpos: v.string(),
  conjugationType: v.optional(v.string()),
  conjugationForm: v.optional(v.string()),
});
/** A morpheme as it is stored. */
export type Word = v.InferOutput<typeof WORD>;

const UNIT = v.picklist(["phrase", "bunsetsu"]);
export type Unit = v.InferOutput<typeof UNIT>;

const sides = <Schema extends v.GenericSchema>(schema: Schema) => ({ span: SPAN, before: schema, after: schema });

export const EDIT = v.variant("kind", [
  /** All the relations of a phrase that have one role. */
  v.object({ kind: v.literal("relations"), role: v.string(), ...sides(v.array(TAG)) }),
  v.object({ kind: v.literal("memo"), ...sides(v.nullable(v.string())) }),
  v.object({ kind: v.literal("head"), unit: UNIT, ...sides(ATTACHMENT) }),
  /**
   * The span as one piece or as two. The second piece keeps everything that the whole had. After a split, and before
   * a merge, the first has no head, dependents, relations or memo, and no link to it.
   */
  v.object({
    kind: v.literal("boundary"),
    unit: UNIT,
    ...sides(v.union([v.strictTuple([v.string()]), v.strictTuple([v.string(), v.string()])])),
  }),
  /** A run of morphemes inside one phrase. */
  v.object({ kind: v.literal("morphemes"), ...sides(v.array(WORD)) }),
]);

/** An edit holds both the old and the new value, so it can be checked, shown and inverted without a document. */
export type Edit = v.InferOutput<typeof EDIT>;
export type EditOf<Kind extends Edit["kind"]> = Extract<Edit, { kind: Kind }>;

/** The steps that undo `steps`. */
export const invert = <Step extends { before: unknown; after: unknown }>(steps: readonly Step[]): Step[] =>
  steps.map((step) => ({ ...step, before: step.after, after: step.before })).reverse();

/** Equality of stored values, whatever the order of their keys. */
export function same(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || one === null || other === null) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(Reflect.get(one, key), Reflect.get(other, key)));
}

export const overlap = (one: Span, other: Span) =>
  one.sentence === other.sentence &&
  one.start < other.start + other.text.length &&
  other.start < one.start + one.text.length;
