import {
  type Doc,
  type Phrases,
  type PlacedPhrase,
  phrasesOf,
  phraseText,
  sentenceText,
} from "../document/document.ts";
import { argumentName } from "../document/names.ts";
import { type PersonOf, personsOf, withPerson } from "../document/speakers.ts";
import { argumentsOf } from "./table.ts";

/**
 * A tree for a terminal, in reading order, so each head stands below its dependents. φ marks an omitted argument, and
 * ↑ how many sentences back it is.
 *
 *     ┌─ 家で
 *     読んだ。  ガ φ花子↑1  ヲ φ本↑1
 */
export function writeTree(doc: Doc): string {
  const phrases = phrasesOf(doc);
  const personOf = personsOf(doc);
  const blocks = doc.sentences.map((sentence) => {
    const placed = sentence.phrases.map(({ id }) => phrases.get(id));
    const heads = placed.map(({ phrase, index }) => {
      const head = phrase.head === null ? -1 : phrases.get(phrase.head).index;
      return head > index ? head : -1;
    });
    const isFirst = (index: number) => heads.indexOf(heads[index]) === index;
    const rows = placed.map((each) => {
      const { phrase, index } = each;
      let indent = heads[index] < 0 ? "" : `${isFirst(index) ? "┌" : "├"}${phrase.link === "D" ? "─" : phrase.link} `;
      for (let above = heads[index]; above >= 0 && heads[above] >= 0; above = heads[above]) {
        indent = (isFirst(above) ? "   " : "│  ") + indent;
      }
      return [`${String(index).padStart(3)} ${indent}${phraseText(phrase)}`, ...notesOn(each, phrases, personOf)].join(
        "  ",
      );
    });
    const label = sentence.speaker === undefined ? "" : `${sentence.speaker}：`;
    return [`${sentence.id}  ${label}${sentenceText(sentence)}`, ...rows, "\n"].join("\n");
  });
  // Control characters in a user's text could otherwise drive the terminal.
  return blocks.join("").replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

function notesOn(placed: PlacedPhrase, phrases: Phrases, personOf: PersonOf): string[] {
  const back = (other?: PlacedPhrase) =>
    other && other.sentence < placed.sentence ? `↑${placed.sentence - other.sentence}` : "";
  const links = placed.phrase.relations.flatMap(({ label, target }) =>
    label === "=" && target.kind === "phrase" ? [phrases.get(target.phrase)] : [],
  );
  return [
    ...argumentsOf(placed, phrases).map(
      ({ label, type, name, place }) =>
        `${label} ${type === "INTRA_D" ? "" : "φ"}${withPerson(name, place ? undefined : personOf(name, placed.sentence))}${back(place)}`,
    ),
    ...links.map((other) => `= ${argumentName(other.phrase)}${back(other)}`),
  ];
}
