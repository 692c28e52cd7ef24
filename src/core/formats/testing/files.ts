import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Doc, type PhraseId, phrasesOf, phraseText } from "../../document/document.ts";
import { argumentName, predicateName } from "../../document/names.ts";
import { targetText } from "../../document/relation.ts";
import type { Bytes, GivenFile } from "../bytes.ts";
import { type Entry, type ParsedEntry, readEntries } from "../read.ts";

/** `samples` holds one invented story in every dialect, and `tricky` holds awkward inputs. All are model-written. */
export const pathOf = (name: string) => fileURLToPath(new URL(name, import.meta.url));
export const bytesOf = (name: string) => new Uint8Array(readFileSync(pathOf(name)));
export const textOf = (name: string) => readFileSync(pathOf(name), "utf8");

export const FIXTURES = ["samples", "tricky"].flatMap((folder) =>
  readdirSync(pathOf(folder)).map((name) => `${folder}/${name}`),
);

export const utf8 = (text: string) => new TextEncoder().encode(text);

export const given = (name: string, bytes: Uint8Array): GivenFile => ({ name, size: bytes.length, bytes: [bytes] });

export async function entriesIn(content: string | Bytes, name = "file"): Promise<Entry[]> {
  const bytes = typeof content === "string" ? [utf8(content)] : content;
  const entries: Entry[] = [];
  for await (const entry of readEntries(name, bytes)) entries.push(entry);
  return entries;
}

export const parsed = async (content: string | Uint8Array) =>
  (await entriesIn(typeof content === "string" ? content : [content])).filter(
    (entry): entry is ParsedEntry => entry.format !== "text",
  );

export const fixture = (name: string) => parsed(bytesOf(name));

/** A line for each phrase that has relations: `読んだ: ガ 花子@0.0, ヲ 著者`. */
export function linksOf(doc: Doc): string[] {
  const phrases = phrasesOf(doc);
  const place = (id: PhraseId) => {
    const { phrase, sentence, index } = phrases.get(id);
    return `${argumentName(phrase)}@${sentence}.${index}`;
  };
  return phrases.all.flatMap(({ phrase }) => {
    const links = phrase.relations.map(
      ({ label, mode = "", target }) =>
        `${mode}${label} ${target.kind === "phrase" ? place(target.phrase) : targetText(target)}`,
    );
    return links.length > 0 ? [`${predicateName(phrase)}: ${links.join(", ")}`] : [];
  });
}

/** A line for each sentence, with each phrase's head: `家で 1D, 読んだ。 -1D`. */
export function treesOf(doc: Doc): string[] {
  return doc.sentences.map(({ phrases }) =>
    phrases
      .map((phrase) => `${phraseText(phrase)} ${phrases.findIndex(({ id }) => id === phrase.head)}${phrase.link}`)
      .join(", "),
  );
}
