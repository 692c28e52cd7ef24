import type { Answer, Match, Term, Trace } from "../../core/analysis/cascade/trace.ts";
import type { Analysis } from "../../core/analyzer.ts";
import { type Doc, phrasesOf, phraseText } from "../../core/document/document.ts";
import { goldOf } from "../../core/document/gold.ts";
import { argumentName, predicateName } from "../../core/document/names.ts";
import { CASES } from "../../core/document/relation.ts";
import { InputError } from "../../core/errors.ts";
import { alignPhrases } from "../../core/evaluation/align.ts";
import { blame } from "../../core/evaluation/blame.ts";
import { portableId } from "../../core/formats/ids.ts";
import { outlineOfEntry } from "../../core/formats/read.ts";
import { type InputOptions, readInputs } from "../inputs.ts";
import { type ModelOptions, openModel } from "../models.ts";
import { print, signed } from "../output.ts";

type Options = ModelOptions & InputOptions & { slot: string; terms: number; json?: boolean };

export async function explain(inputs: readonly string[], options: Options): Promise<void> {
  const [, sid, index, written] = /^(.+):(\d+):(.+)$/.exec(options.slot) ?? [];
  const name = CASES.find((each) => each.normalize("NFKC") === written?.normalize("NFKC"));
  if (!name)
    throw new InputError(
      `--slot ${options.slot} should be SID:PHRASE:CASE, with a phrase number and one of ${CASES.join(", ")}.`,
    );

  let example: string | undefined;
  for await (const entry of readInputs(inputs, options)) {
    const { sentences } = outlineOfEntry(entry, "text");
    example ??= sentences[0]?.id;
    const place = sentences.findIndex(({ id }) => id === sid || portableId(id) === sid);
    if (place < 0) continue;

    const analysis = await (await openModel(options)).analyzeAround(entry, place);
    const { phrases } = analysis.document.sentences[place];
    const phrase = phrases[Number(index)];
    if (!phrase)
      throw new InputError(`Sentence ${sid} has phrases 0 to ${phrases.length - 1}, so none is number ${index}.`);
    const slot = { predicate: phrase.id, case: name };
    const trace = analysis.trace(slot);
    if (trace === "not a predicate")
      throw new InputError(`${phraseText(phrase)} was not taken as a predicate, so it has no slots.`);
    if (trace === "case not analysed") throw new InputError(`The model ${options.model} does not fill ${name}.`);
    const gold = entry.format === "text" ? undefined : entry.document;
    return print(options.json ? asJson(analysis, trace) : asText(analysis, trace, gold, options.terms));
  }
  throw new InputError(`The input has no sentence ${sid}.${example ? ` Its first is ${example}.` : ""}`);
}

function asJson({ document, terms }: Analysis, trace: Trace): string {
  const phrases = phrasesOf(document);
  const describe = (answer: Answer | undefined) => {
    if (answer === undefined || typeof answer === "string") return answer && { text: answer };
    const { phrase, sentence, index } = phrases.get(answer);
    return { text: argumentName(phrase), sentence, phrase: index };
  };
  const json = {
    predicate: { ...describe(trace.predicate), text: predicateName(phrases.get(trace.predicate).phrase) },
    case: trace.case,
    answer: describe(trace.answer),
    decided: trace.decided,
    candidates: trace.candidates.map(({ answer, ...rest }) => ({ ...describe(answer), ...rest })),
    matches: trace.matches.map(({ stage, winner, loser, margin }, i) => ({
      stage,
      winner: describe(winner),
      loser: describe(loser),
      margin,
      terms: terms(trace, i).map((term) => ({ ...term, about: describe(term.about) })),
    })),
  };
  return `${JSON.stringify(json, null, 2)}\n`;
}

const stageName = ({ stage }: Pick<Match, "stage">) => (stage.length === 1 ? `(${stage})` : stage);

function asText(analysis: Analysis, trace: Trace, gold: Doc | undefined, shown: number): string {
  const phrases = phrasesOf(analysis.document);
  const nameOf = (answer: Answer) => {
    if (typeof answer === "string") return answer;
    const { phrase, sentence, index } = phrases.get(answer);
    return `${argumentName(phrase)} [${sentence}.${index}]`;
  };
  const termLines = (terms: readonly Term[]) => {
    const rest = terms.slice(shown);
    const lines = terms.slice(0, shown).map(({ weight, gloss }) => `    ${signed(weight, 3)}  ${gloss.en}`);
    const sum = rest.reduce((total, { weight }) => total + weight, 0);
    return rest.length > 0 ? [...lines, `    ${signed(sum, 3)}  ${rest.length} smaller terms`] : lines;
  };
  return [
    `${predicateName(phrases.get(trace.predicate).phrase)} · ${trace.case} → ${nameOf(trace.answer)}`,
    ...(trace.decided
      ? [`Its narrowest win was at ${stageName(trace.decided)}, by ${trace.decided.margin.toFixed(3)}.`]
      : []),
    ...goldLines(analysis.document, trace, gold, nameOf),
    "\nCandidates, as [sentence.phrase]",
    ...trace.candidates.map(
      ({ answer, pool, probability }) =>
        `  ${probability === undefined ? "" : `${(100 * probability).toFixed(1).padStart(5)}%  `}${pool.padEnd(7)}  ${nameOf(answer)}`,
    ),
    "\nMatches",
    ...trace.matches.flatMap((match, i) => [
      `  ${stageName(match)}: ${nameOf(match.winner)} beats ${nameOf(match.loser)} by ${match.margin.toFixed(3)}`,
      ...termLines(analysis.terms(trace, i)),
    ]),
    "",
  ].join("\n");
}

function goldLines(analysed: Doc, trace: Trace, doc: Doc | undefined, nameOf: (answer: Answer) => string): string[] {
  if (!doc?.sentences.some(({ phrases }) => phrases.some(({ relations }) => relations.length > 0))) return [];
  const gold = goldOf(doc);
  const inGold = alignPhrases(phrasesOf(analysed), gold.phrases);
  const { accepted, required } = gold.slot(
    gold.phrases.get(inGold.get(trace.predicate) ?? trace.predicate),
    trace.case,
  );
  const right = [
    ...[...inGold].filter(([, theirs]) => accepted.includes(theirs)).map(([ours]) => ours),
    ...accepted.filter((filler) => typeof filler === "string"),
  ];
  const fate = blame(trace, right, required);
  const outcome =
    fate.kind === "lost"
      ? `Lost at ${stageName(fate.match)}.`
      : fate.kind === "won"
        ? "Correct."
        : "It was not a candidate.";
  return [`Gold: ${right.map(nameOf).join(", ") || "none"}. ${outcome}`];
}
