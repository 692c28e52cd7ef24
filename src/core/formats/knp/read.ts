import {
  type Bunsetsu,
  type Doc,
  type Link,
  type Morpheme,
  type Parenthesis,
  type Phrase,
  type PhraseId,
  phraseId,
  phraseText,
  type Sentence,
} from "../../document/document.ts";
import type { Relation, Target } from "../../document/relation.ts";
import { InputError, type Warning } from "../../errors.ts";
import type { Line } from "../lines.ts";
import { documentIdOf, lineKey, MEMO_TAG, parseLine, REL_TAG } from "./syntax.ts";

interface Unit {
  readonly line: number;
  readonly head: number;
  readonly link: Link;
}

interface DraftPhrase extends Unit {
  readonly id: PhraseId;
  readonly tags: string;
  readonly morphemes: Morpheme[];
  /** Its bunsetsu had no `+` line, so `head` counts bunsetsu. */
  readonly implied?: boolean;
}

interface DraftSentence {
  readonly id: string;
  readonly line: number;
  readonly parenthesis?: Parenthesis;
  readonly bunsetsu: (Unit & { readonly first: number })[];
  readonly phrases: DraftPhrase[];
  length: number;
}

type Warn = (line: number, message: string) => void;

/** Reads the lines of one document. `note` hears the key of each line that the writer may rewrite. */
export function readKnp(
  file: string,
  lines: readonly Line[],
  note?: (key: string, line: Line) => void,
): { document: Doc; warnings: Warning[] } {
  const warnings: Warning[] = [];
  const warn: Warn = (line, message) => warnings.push({ file, line, message });
  const drafts = draftSentences(file, lines, warn, note);
  const byId = new Map(drafts.map((draft) => [draft.id, draft]));
  const sentences = drafts.map((draft) => finishSentence(draft, byId, warn));
  const unread = drafts.flatMap(({ phrases }) => phrases).find(({ tags }) => /<(格解析結果|(述語)?項構造):/.test(tags));
  if (unread) warn(unread.line, "KNP's own case analysis is kept but not read. Only <rel> tags are.");
  const first = drafts[0]?.id ?? file;
  const id = documentIdOf(first) ?? first;
  return { document: { id, sentences }, warnings: warnings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

function draftSentences(file: string, lines: readonly Line[], warn: Warn, note?: (key: string, line: Line) => void) {
  const sentences: DraftSentence[] = [];
  let open: DraftSentence | undefined;
  let serial = 0;
  for (const source of lines) {
    const line = source.number;
    const parsed = parseLine(source.text);
    if (parsed.kind === "aside") continue;
    if (parsed.kind === "unknown") throw new InputError(describeUnknown(source.text), { file, line });
    if (parsed.kind === "header" && open) {
      throw new InputError(`A new sentence starts before sentence ${open.id} has its EOS line.`, { file, line });
    }
    const header = parsed.kind === "header" ? parsed : { id: String(sentences.length + 1), parenthesis: undefined };
    open ??= { id: header.id, parenthesis: header.parenthesis, line, bunsetsu: [], phrases: [], length: 0 };
    note?.(lineKey(parsed.kind, sentences.length, open.length), source);

    const bunsetsu = open.bunsetsu.at(-1);
    if (parsed.kind === "bunsetsu") {
      open.bunsetsu.push({ ...parsed, line, first: open.phrases.length });
    } else if (parsed.kind === "end") {
      const { phrases } = open;
      const empty = phrases.find((phrase) => phrase.morphemes.length === 0);
      const hollow =
        empty ?? open.bunsetsu.find(({ first }, i, all) => first === (all[i + 1]?.first ?? phrases.length));
      if (hollow) throw new InputError("This phrase has no morphemes.", { file, line: hollow.line });
      sentences.push(open);
      open = undefined;
    } else if (parsed.kind !== "header") {
      if (!bunsetsu) throw new InputError("A bunsetsu line such as `* -1D` must come before this.", { file, line });
      if (parsed.kind !== "morpheme") {
        open.phrases.push({ ...parsed, line, id: phraseId(serial++), morphemes: [] });
        continue;
      }
      if (bunsetsu.first === open.phrases.length) {
        warn(bunsetsu.line, "This bunsetsu has no + line, so it is read as one base phrase.");
        open.phrases.push({ ...bunsetsu, id: phraseId(serial++), tags: "", morphemes: [], implied: true });
      }
      open.phrases[open.phrases.length - 1].morphemes.push(parsed.morpheme);
      open.length += parsed.morpheme.surface.length;
    }
  }
  if (open) {
    const place = { file, line: lines.at(-1)?.number };
    throw new InputError(`Sentence ${open.id} has no EOS line. Is the file cut short?`, place);
  }
  return sentences;
}

function describeUnknown(text: string): string {
  const shown = JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
  if (/^[*+] \d+ -?\d+[A-Z]/.test(text)) {
    return `${shown} numbers its own phrase, as CaboCha, NTC and Kyoto 4.0 files do. Only KNP as in KWDLC is read.`;
  }
  if (/^[*+] /.test(text)) return `${shown} needs a head and one of D, P, I or A, as in \`${text[0]} 2D\`.`;
  return `${shown} is not a KNP line. A morpheme has 11 fields parted by spaces, with numbers in the 5th, 7th, 9th and 11th.`;
}

function finishSentence(draft: DraftSentence, sentences: ReadonlyMap<string, DraftSentence>, warn: Warn): Sentence {
  const lastPhraseOf = (index: number) => (draft.bunsetsu[index + 1]?.first ?? draft.phrases.length) - 1;
  const units = draft.phrases.map((phrase) =>
    phrase.implied && draft.bunsetsu[phrase.head] ? { ...phrase, head: lastPhraseOf(phrase.head) } : phrase,
  );
  checkTree("bunsetsu", draft.bunsetsu, warn);
  checkTree("base phrase", units, warn);

  const phrases = units.map(({ id, morphemes, head, link, tags, line }): Phrase => {
    const memo = [...tags.matchAll(MEMO_TAG)][0]?.[1];
    const tagged = tags.replace(MEMO_TAG, "");
    const relations = [...tagged.matchAll(REL_TAG)].map(([, label, mode, text, sid, index]): Relation => {
      const sentence = sid === "" ? draft : sentences.get(sid);
      const target = readTarget({ label, text, sid, index }, sentence, (message) => warn(line, message));
      return mode === undefined ? { label, target } : { label, mode, target };
    });
    if (relations.length < tagged.split("<rel ").length - 1) warn(line, "A <rel> tag is malformed, and is not read.");
    return { id, morphemes, head: units[head]?.id ?? null, link, relations, ...(memo !== undefined && { memo }) };
  });
  const bunsetsu = draft.bunsetsu.map(
    ({ first, head, link }): Bunsetsu => ({
      start: phrases[first].id,
      head: phrases[draft.bunsetsu[head]?.first]?.id ?? null,
      link,
    }),
  );
  return { id: draft.id, phrases, bunsetsu, ...(draft.parenthesis && { parenthesis: draft.parenthesis }) };
}

function readTarget(
  { label, text, sid, index }: { label: string; text: string; sid: string | undefined; index: string },
  sentence: DraftSentence | undefined,
  warn: (message: string) => void,
): Target {
  // Only the missing sid makes an exophor: 著者 can also be a word in the text.
  if (sid === undefined) return text === "なし" ? { kind: "optional" } : { kind: "exophor", referent: text };
  const phrase = sentence?.phrases[Number(index)];
  if (!phrase) {
    const missing = sentence ? `phrase ${index} of sentence ${sentence.id}` : `sentence ${sid}`;
    warn(`${label} points to ${missing}, which is not in this document.`);
    return { kind: "dangling", sentence: sid, index, text };
  }
  const words = phraseText(phrase);
  if (!words.includes(text)) warn(`${label} is labelled ${text} but points to ${words}.`);
  return { kind: "phrase", phrase: phrase.id, text };
}

function checkTree(name: string, units: readonly Unit[], warn: Warn): void {
  units.forEach(({ head, line }, index) => {
    const last = index === units.length - 1;
    if (head < -1 || head >= units.length) warn(line, `This ${name} depends on ${head}, which its sentence lacks.`);
    else if (head === -1 && !last) warn(line, `This ${name} is a root, but does not end its sentence.`);
    else if (head !== -1 && head <= index) warn(line, `This ${name} depends on itself or on an earlier one.`);
  });
}
