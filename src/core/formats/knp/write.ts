import { type Doc, type Parenthesis, type Phrase, type Phrases, phrasesOf } from "../../document/document.ts";
import { type Relation, targetText } from "../../document/relation.ts";
import { partOfSpeechFields } from "../juman.ts";
import { type Line, splitLines } from "../lines.ts";
import { readKnp } from "./read.ts";
import { escapeSpace, lineKey, MEMO_TAG, REL_TAG, UNIT } from "./syntax.ts";

/**
 * `source` is the text that the document was read from. Given it, every line that still says the same comes back as
 * it was, and a changed `*` or `+` line keeps the tags that the document does not model.
 */
export function writeKnp(doc: Doc, source?: string): string {
  const lines = linesOf(doc);
  if (source === undefined) return [...lines.values(), ""].join("\n");

  const sourceLines = splitLines(source);
  const originals = new Map<string, Line>();
  const before = linesOf(readKnp(doc.id, sourceLines, (key, line) => originals.set(key, line)).document);
  const modelled = new Set(originals.values());
  const newline = /\r\n?|\n/.exec(source)?.[0] ?? "\n";

  let written = "";
  let next = 0;
  const copyAsidesUpTo = (end: number) => {
    for (; next < end; next++) if (!modelled.has(sourceLines[next])) written += sourceLines[next].raw;
  };
  for (const [key, text] of lines) {
    const original = originals.get(key);
    if (original) copyAsidesUpTo(original.number);
    if (before.get(key) === text) written += original?.raw ?? "";
    else if (original) written += original.raw.replace(original.text, () => respell(text, original.text));
    else written += text + newline;
  }
  copyAsidesUpTo(sourceLines.length);
  return written;
}

function respell(text: string, original: string): string {
  const unit = UNIT.exec(text);
  if (!unit) return text;
  const tags = original.replace(UNIT, "").replace(MEMO_TAG, "");
  const at = Math.max(tags.search(REL_TAG), 0);
  const merged = tags.slice(0, at) + text.slice(unit[0].length) + tags.slice(at).replace(REL_TAG, "");
  return `${unit[0].trimEnd()}${merged && ` ${merged}`}`;
}

/** The document's lines in their plainest spelling, by `lineKey`. */
function linesOf(doc: Doc): Map<string, string> {
  const lines = new Map<string, string>();
  const placed = phrasesOf(doc);
  doc.sentences.forEach((sentence, s) => {
    const isHost = !sentence.parenthesis && doc.sentences[s + 1]?.parenthesis;
    const remark = sentence.parenthesis ? parenthesisRemark(sentence.parenthesis) : isHost ? " 括弧削除" : "";
    lines.set(lineKey("header", s), `# S-ID:${sentence.id}${remark}`);

    const starts = new Map(sentence.bunsetsu.map(({ start }, index) => [start, index]));
    let offset = 0;
    for (const phrase of sentence.phrases) {
      const bunsetsu = sentence.bunsetsu[starts.get(phrase.id) ?? -1];
      if (bunsetsu) {
        const head = bunsetsu.head === null ? -1 : starts.get(bunsetsu.head);
        lines.set(lineKey("bunsetsu", s, offset), `* ${head}${bunsetsu.link}`);
      }
      lines.set(lineKey("phrase", s, offset), phraseLine(phrase, doc, placed));
      for (const morpheme of phrase.morphemes) {
        const words = [morpheme.surface, morpheme.reading, morpheme.lemma].map(escapeSpace).join(" ");
        lines.set(lineKey("morpheme", s, offset), `${words} ${partOfSpeechFields(morpheme)} * 0 * 0 NIL`);
        offset += morpheme.surface.length;
      }
    }
    lines.set(lineKey("end", s, offset), "EOS");
  });
  return lines;
}

const parenthesisRemark = ({ open, close, offset }: Parenthesis) =>
  ` 括弧始:${open} 括弧終:${close} 括弧位置:${offset}`;

function phraseLine({ head, link, relations, memo }: Phrase, doc: Doc, placed: Phrases): string {
  const address = ({ target }: Relation) => {
    if (target.kind === "dangling") return ` sid="${target.sentence}" id="${target.index}"`;
    if (target.kind !== "phrase") return "";
    const { sentence, index } = placed.get(target.phrase);
    return ` sid="${doc.sentences[sentence].id}" id="${index}"`;
  };
  const tags = relations.map((relation) => {
    const mode = relation.mode === undefined ? "" : ` mode="${relation.mode}"`;
    return `<rel type="${relation.label}"${mode} target="${targetText(relation.target)}"${address(relation)}/>`;
  });
  if (memo !== undefined) tags.push(`<memo text="${memo}"/>`);
  return `+ ${head === null ? -1 : placed.get(head).index}${link}${tags.length > 0 ? ` ${tags.join("")}` : ""}`;
}
