import { type Link, type Morpheme, type Parenthesis, phraseId } from "../document/document.ts";
import { InputError, type Wording } from "../errors.ts";
import type { DraftPhrase, DraftSentence, DraftUnit } from "./draft.ts";
import { documentIdOf, sentenceIdOf } from "./ids.ts";
import type { Line } from "./lines.ts";

/** KNP, NAIST and CaboCha files are all lattices: a line for each bunsetsu and each word, then EOS. */
export type LatticeLine =
  | { readonly kind: "header"; readonly id: string; readonly parenthesis?: Parenthesis; readonly speaker?: string }
  | {
      readonly kind: "bunsetsu" | "phrase";
      /** Its own number, in the dialects that write one. */
      readonly own?: number;
      readonly head: number;
      readonly link: Link;
      readonly tags: string;
    }
  | { readonly kind: "word"; readonly morpheme: Morpheme; readonly tags: string }
  | { readonly kind: "end" }
  /** Blank lines, comments, homographs and diagnostics: kept, but not read. */
  | { readonly kind: "aside" }
  | { readonly kind: "unknown"; readonly reason: Wording };

export const endsSentence = (text: string) => /^EOS[ \t]*$/.test(text);

/** `reason` continues a sentence whose subject is the line's text. */
export function aboutLine({ text }: Line, reason: Wording): Wording {
  const shown = JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
  return { en: `${shown} ${reason.en}`, ja: `${shown} ${reason.ja}` };
}

export const unended = (id: string): Wording => ({
  en: `Sentence ${id} has no EOS line. Is the file cut short?`,
  ja: `文 ${id} に EOS 行がありません。ファイルが途中で切れていませんか。`,
});

/** A document ends where its part of the S-ID changes, where an S-ID repeats, at a `#! DOC` line, or after EOT or EOD. */
export async function* splitLattice(batches: AsyncIterable<readonly Line[]>): AsyncGenerator<Line[]> {
  let lines: Line[] = [];
  let documentId: string | undefined;
  let between = false;
  let closed = false;
  const seen = new Set<string>();
  for await (const batch of batches) {
    for (const line of batch) {
      const id = sentenceIdOf(line.text);
      const opens =
        id === undefined
          ? between && (closed ? line.text.startsWith("* ") : /^#! DOC[ \t]/.test(line.text))
          : closed || documentIdOf(id) !== documentId || seen.has(id);
      if (between && opens) {
        yield lines;
        lines = [];
        seen.clear();
        between = closed = false;
      }
      if (id !== undefined) {
        documentId = documentIdOf(id);
        seen.add(id);
        between = false;
      }
      between ||= endsSentence(line.text);
      closed ||= between && /^EO[DT]\s*$/.test(line.text);
      lines.push(line);
    }
  }
  if (lines.length > 0) yield lines;
}

/**
 * `parse` may give several units for one line. `nameOf` gives an id to a sentence that has no header, from its number,
 * which counts from 1.
 */
export function draftLattice(
  file: string,
  lines: readonly Line[],
  parse: (text: string) => LatticeLine | LatticeLine[],
  nameOf: (number: number) => string,
): DraftSentence[] {
  const refuse = (line: Line, message: Wording) => new InputError(message, { file, line: line.number });
  const sentences: DraftSentence[] = [];
  let named: Pick<DraftSentence, "id" | "header" | "parenthesis" | "speaker"> | undefined;
  let bunsetsu: (DraftUnit & { first: number })[] = [];
  let phrases: DraftPhrase[] = [];
  let serial = 0;
  for (const [line, parsed] of parseEach(lines, parse)) {
    if (parsed.kind === "aside") continue;
    if (line.text.includes("\x1b["))
      throw refuse(line, {
        en: "This line has a terminal's colour codes. Remove them.",
        ja: "この行には端末の色指定コードがあります。取り除いてください。",
      });
    if (parsed.kind === "unknown") {
      if (line.text.includes("\xa0"))
        throw refuse(line, {
          en: "This line has a no-break space. Replace it with a plain one.",
          ja: "この行にはノーブレークスペースがあります。半角スペースに置き換えてください。",
        });
      throw refuse(line, aboutLine(line, parsed.reason));
    }
    if (parsed.kind === "header") {
      if (named)
        throw refuse(line, {
          en: `A new sentence starts before sentence ${named.id} has its EOS line.`,
          ja: `文 ${named.id} の EOS 行より前に、次の文が始まっています。`,
        });
      named = { id: parsed.id, header: line, parenthesis: parsed.parenthesis, speaker: parsed.speaker };
      continue;
    }
    named ??= { id: nameOf(sentences.length + 1) };
    if (parsed.kind === "end") {
      const hollow =
        phrases.find(({ words }) => words.length === 0) ??
        bunsetsu.find(({ first }, i) => first === (bunsetsu[i + 1]?.first ?? phrases.length));
      if (hollow)
        throw refuse(hollow.line, { en: "This phrase has no morphemes.", ja: "この句には形態素がありません。" });
      sentences.push({ ...named, bunsetsu, phrases: withImpliedHeads(phrases, bunsetsu), end: line });
      [named, bunsetsu, phrases] = [undefined, [], []];
      continue;
    }
    const open = bunsetsu.at(-1);
    if (!open && parsed.kind !== "bunsetsu")
      throw refuse(line, {
        en: "A bunsetsu line, with `*`, must come before this.",
        ja: "この行の前に、`*` で始まる文節行が必要です。",
      });
    if (parsed.kind === "word") {
      if (open?.first === phrases.length)
        phrases.push({ ...open, id: phraseId(serial++), tags: "", words: [], implied: true });
      phrases[phrases.length - 1].words.push({ line, morpheme: parsed.morpheme, tags: parsed.tags });
      continue;
    }
    const { kind, own, head, link, tags } = parsed;
    const due = kind === "bunsetsu" ? bunsetsu.length : phrases.length;
    if (own !== undefined && own !== due) {
      throw refuse(line, {
        en: `This ${kind} is numbered ${own}, where ${due} is due. Is a line missing before it?`,
        ja: `この行の番号は ${due} のはずですが、${own} です。前の行が抜けていませんか。`,
      });
    }
    if (kind === "bunsetsu") bunsetsu.push({ line, head, link, tags, first: phrases.length });
    else phrases.push({ line, head, link, tags, id: phraseId(serial++), words: [] });
  }
  if (named) throw refuse(lines[lines.length - 1], unended(named.id));
  return sentences;
}

function* parseEach(lines: readonly Line[], parse: (text: string) => LatticeLine | LatticeLine[]) {
  for (const line of lines) {
    const parsed = parse(line.text);
    if (Array.isArray(parsed)) for (const each of parsed) yield [line, each] as const;
    else yield [line, parsed] as const;
  }
}

/** An implied phrase depends on the last phrase of its bunsetsu's head. */
function withImpliedHeads(phrases: readonly DraftPhrase[], bunsetsu: DraftSentence["bunsetsu"]): DraftPhrase[] {
  const lastPhraseOf = (index: number) => (bunsetsu[index] ? (bunsetsu[index + 1]?.first ?? phrases.length) - 1 : -1);
  return phrases.map((phrase) => (phrase.implied ? { ...phrase, head: lastPhraseOf(phrase.head) } : phrase));
}
