import type { Prediction } from "../analysis/cascade/trace.ts";
import { inflects } from "../analysis/counts/position.ts";
import { CASES } from "../document/relation.ts";
import type { Random } from "../learning/random.ts";
import { isInCompound, type Parse, type ParsedPhrase, textOf } from "../syntax/parse.ts";
import { offsetsIn } from "./gold.ts";
import type { Mark, Passage } from "./markup.ts";

/** Only predictions this sure become labels. */
const SURE = 0.9;
/** An argument goes with its modifiers, if they are this few. */
const MOST_MODIFIERS = 2;
const FIRST_PERSON = /^(私|わたし|わたくし|僕|ぼく|俺|おれ)$/;

/** Nouns that are repeated without meaning the same thing. */
const isVague = ({ tag, lemma }: ParsedPhrase) =>
  /非自立|副詞可能|名詞,数|接尾/.test(tag) || /^(これ|それ|あれ|何|誰|人|者|物|気|自分)$/.test(lemma);

const subtreeOf = (phrase: ParsedPhrase): ParsedPhrase[] => [...phrase.dependents.flatMap(subtreeOf), phrase];

/**
 * Makes a zero out of an overt argument whose noun occurred in an earlier sentence, by deleting it:
 * 猫を拾った。猫は痩せていた。 becomes 猫を拾った。痩せていた。 The earlier mentions are then the answer.
 * The other slots of its predicates are labelled too where they are plain, which teaches when to answer "none".
 */
export function makeZero(
  text: string,
  parse: Parse,
  predictions: readonly Prediction[],
  random: Random,
): Pick<Passage, "text" | "marks"> | undefined {
  const sure = predictions.filter(
    ({ predicate, confidence = 0 }) => confidence >= SURE && inflects(parse.phrases[predicate]),
  );
  const mentionsOf = ({ lemma }: ParsedPhrase) =>
    parse.phrases.filter((each) => each.lemma === lemma && !isInCompound(each));
  const deletable = parse.phrases.filter(
    (phrase) =>
      /^[はがをに]$/.test(phrase.particle) &&
      !isVague(phrase) &&
      !phrase.isQuoted &&
      sure.some(({ predicate, answer }) => predicate === phrase.head?.id && answer === phrase.id) &&
      mentionsOf(phrase).some(({ sentence, isQuoted }) => sentence.index < phrase.sentence.index && !isQuoted) &&
      subtreeOf(phrase).length <= 1 + MOST_MODIFIERS &&
      subtreeOf(phrase).every((each) => each.opens + each.closes === 0 && !inflects(each)),
  );
  const argument = deletable[Math.floor(random() * deletable.length)];
  if (!argument) return undefined;

  const deleted = new Set(subtreeOf(argument).map(({ id }) => id));
  const labels = new Map<number, string[]>();
  const label = (id: number, part: string) => labels.set(id, [...new Set([...(labels.get(id) ?? []), part])]);
  for (const { id } of mentionsOf(argument)) label(id, FIRST_PERSON.test(argument.lemma) ? "A=著者" : "A");
  for (const { predicate } of sure.filter(({ answer }) => answer === argument.id)) {
    for (const name of CASES) {
      const answer = sure.find((each) => each.predicate === predicate && each.case === name)?.answer;
      if (answer === argument.id) label(predicate, `${name}A`);
      else if (typeof answer === "number" && parse.phrases[answer].head?.id === predicate && !labels.has(answer)) {
        label(answer, `B${answer}`);
        label(predicate, `${name}B${answer}`);
      } else if (answer !== "none") label(predicate, `${name}?`);
    }
  }

  const offsets = offsetsIn(text, parse);
  const marks: Mark[] = [];
  let kept = "";
  for (const phrase of parse.phrases) {
    const { id } = phrase;
    const parts = labels.get(id);
    if (deleted.has(id)) continue;
    if (parts) marks.push({ start: kept.length, end: kept.length + textOf(phrase).length, label: parts.join(" ") });
    kept += text.slice(offsets[id], offsets[id + 1]);
  }
  return { text: kept, marks };
}
