import { group } from "d3-array";
import type { Doc } from "../document/document.ts";
import { same } from "./edit.ts";
import { Layout } from "./layout.ts";
import { Refused } from "./refusal.ts";
import type { Remark, RemarkMark, Subject } from "./transaction.ts";

// A remark is stored with the words that it was made on, and no edit moves it. Which phrase has those words is worked
// out on reading. So it follows every split and merge, whichever tab or release made them.

export interface StoredRemark {
  readonly subject: Subject;
  readonly remark: Remark;
}

/** A document and the remarks on it, the latest last. */
export interface Remarked {
  readonly doc: Doc;
  readonly remarks: readonly StoredRemark[];
}

/** All that has been said about one subject. Its span is as the document is now cut, and `at` is where that starts. */
export interface PlacedRemark extends Remark {
  readonly subject: Subject;
  readonly at: number;
}

/** The fields that are present are set. One that is undefined or empty is removed. */
export interface RemarkChange extends Remark {
  readonly subject: Subject;
}

/** The subject of a role of the phrase that holds the character `at`. */
export const slotSubject = (doc: Doc, queue: Subject["queue"], at: number, topic: string): Subject => ({
  queue,
  span: new Layout(doc).holding("phrase", at).span,
  topic,
});

/** A role goes with the last content word, as its relations do in a split, and a head with the last character. */
function placeOf(layout: Layout, subject: Subject): { subject: Subject; at: number } {
  const { span, topic } = subject;
  const start = layout.at(span);
  if (/^(boundary|morphemes)/.test(topic)) return { subject, at: start };
  const end = start + span.text.length;
  const anchor = topic.startsWith("head") ? end - 1 : layout.lastContent(start, end);
  const piece = layout.holding(topic === "head bunsetsu" ? "bunsetsu" : "phrase", anchor);
  return { subject: { ...subject, span: piece.span }, at: piece.at };
}

function keyOf(layout: Layout, subject: Subject): string {
  return `${subject.queue} ${placeOf(layout, subject).at} ${subject.topic}`;
}

/** A merge can bring two remarks to one slot. It then has the later verdict, and the notes and tags of both. */
function combined(stored: readonly StoredRemark[]): Remark {
  const remarks = stored.map(({ remark }) => remark);
  const { verdict, against } = remarks.findLast((remark) => remark.verdict) ?? {};
  const note = [...new Set(remarks.flatMap((remark) => remark.note ?? []))].join(" / ");
  return pruned({ verdict, against, note, tags: [...new Set(remarks.flatMap(({ tags }) => tags ?? []))] }) ?? {};
}

/** Without its empty fields, or null if it has no others. */
function pruned(remark: Remark): Remark | null {
  const fields = Object.entries(remark).filter(([, value]) => value?.length);
  return fields.length > 0 ? Object.fromEntries(fields) : null;
}

const indexes = new WeakMap<Remarked, { layout: Layout; byKey: Map<string, StoredRemark[]> }>();

function indexOf(remarked: Remarked) {
  const known = indexes.get(remarked);
  if (known) return known;
  const layout = new Layout(remarked.doc);
  const index = { layout, byKey: group(remarked.remarks, ({ subject }) => keyOf(layout, subject)) };
  indexes.set(remarked, index);
  return index;
}

function storedOn(remarked: Remarked, subject: Subject): readonly StoredRemark[] {
  if (remarked.remarks.length === 0) return [];
  const { layout, byKey } = indexOf(remarked);
  return byKey.get(keyOf(layout, subject)) ?? [];
}

export const remarkOn = (remarked: Remarked, subject: Subject): Remark => combined(storedOn(remarked, subject));

/** One for each subject that has any. */
export function remarksOf(remarked: Remarked): PlacedRemark[] {
  if (remarked.remarks.length === 0) return [];
  const { layout, byKey } = indexOf(remarked);
  return [...byKey.values()].map((stored) => ({ ...combined(stored), ...placeOf(layout, stored[0].subject) }));
}

/** The marks that make a change. Fields that it leaves alone stay on the words that they were made on. */
export function marksFor(remarked: Remarked, { subject, ...fields }: RemarkChange): RemarkMark[] {
  const stored = storedOn(remarked, subject);
  const present = combined(stored);
  if (same(pruned({ ...present, ...fields }), pruned(present))) return [];
  const own = stored.find((each) => same(each.subject, subject));
  const cleared = Object.fromEntries(Object.keys(fields).map((name) => [name, undefined]));
  const change = (subject: Subject, before: Remark | null, fields: Remark): RemarkMark[] => {
    const after = pruned({ ...before, ...fields });
    return same(before, after) ? [] : [{ kind: "ruling", subject, before, after }];
  };
  return [
    ...stored.flatMap((each) => (each === own ? [] : change(each.subject, each.remark, cleared))),
    ...change(subject, own?.remark ?? null, fields),
  ];
}

/** The marks that take back a mark's verdict, unless another has been given since. A note is kept. */
export function marksToRevert(remarked: Remarked, { subject, before, after }: RemarkMark): RemarkMark[] {
  const stands = storedOn(remarked, subject).find((each) => same(each.subject, subject))?.remark;
  if (!stands || stands.verdict !== after?.verdict) return [];
  const restored = pruned({ ...stands, verdict: before?.verdict, against: before?.against });
  return same(stands, restored) ? [] : [{ kind: "ruling", subject, before: stands, after: restored }];
}

/** Throws `Refused` unless the subject has the mark's `before`. */
export function applyMark({ doc, remarks }: Remarked, { subject, before, after }: RemarkMark): StoredRemark[] {
  const { span } = subject;
  // Version 1 took the subjects that start at one place for the same, whatever their words.
  const isOld = (each: StoredRemark) =>
    same({ ...each.subject, span: { ...each.subject.span, text: span.text } }, subject) && same(each.remark, before);
  const replaced = remarks.find((each) => same(each.subject, subject)) ?? remarks.find(isOld);
  const fits = same(replaced?.remark ?? null, before) && new Layout(doc).has(span);
  if (!fits) throw new Refused({ reason: "changed since", words: span.text });
  return [...remarks.filter((each) => each !== replaced), ...(after ? [{ subject, remark: after }] : [])];
}
