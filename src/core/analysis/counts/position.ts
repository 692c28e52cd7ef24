import type { Case } from "../../document/relation.ts";
import type { ParsedPhrase } from "../../syntax/parse.ts";

/** An argument position: a predicate, in its voice, and a case. 逮捕する:ヲ and 逮捕する+れる:ガ take the same nouns. */
export const positionOf = ({ verb, voice }: ParsedPhrase, name: Case) => `${verb}${voice}:${name}`;

/** The case that a phrase's own particle shows. The topic marker は shows none. */
export function markedCase({ particle, ending, isNominal }: ParsedPhrase): Case | undefined {
  if (!isNominal || ending === "〜が") return undefined;
  if (particle.endsWith("が")) return "ガ";
  if (particle.endsWith("を")) return "ヲ";
  return /^(だけ|など|のみ)?に[はも]?$/.test(particle) ? "ニ" : undefined;
}

export const inflects = ({ wordClass }: ParsedPhrase) =>
  wordClass === "verb" || wordClass === "adjective" || wordClass === "copula";

const LIGHT_VERBS = new Set([
  "する",
  "行う",
  "行なう",
  "おこなう",
  "やる",
  "できる",
  "出来る",
  "実施する",
  "図る",
  "進める",
]);

/** The event noun that carries a light verb's meaning: 委譲 in 委譲をする. */
export function lightVerbNoun(predicate: ParsedPhrase): ParsedPhrase | undefined {
  if (predicate.wordClass !== "verb" || !LIGHT_VERBS.has(predicate.verb)) return undefined;
  return predicate.dependents.findLast(
    ({ wordClass, particle }) => wordClass === "event noun" && /^[をがも]$/.test(particle),
  );
}

/** The position that a light verb takes from its noun: 委譲する:ガ for the ガ of 委譲をする (the paper's 6.2). */
export function lightVerbPosition(predicate: ParsedPhrase, name: Case): string | undefined {
  const noun = lightVerbNoun(predicate);
  return noun && markedCase(noun) !== name ? `${noun.verb}${predicate.voice}:${name}` : undefined;
}

/** The overt argument that best indicates a predicate's sense: the last ヲ or ニ, other than the case being filled. */
export function senseArgument(predicate: ParsedPhrase, name: Case): ParsedPhrase | undefined {
  const others = predicate.dependents.filter((dependent) => (markedCase(dependent) ?? name) !== name);
  return others.findLast((dependent) => markedCase(dependent) !== "ガ") ?? others.at(-1);
}

/** A position narrowed by that argument: 論点を・詰める:ガ, which is not 箱に・詰める:ガ (the paper's 6.3). */
export function sensePosition(predicate: ParsedPhrase, name: Case): string | undefined {
  const argument = senseArgument(predicate, name);
  if (!argument) return undefined;
  const particle = { ガ: "が", ヲ: "を", ニ: "に", ガ２: "は" }[markedCase(argument) ?? "ガ２"];
  return `${argument.noun}${particle}・${positionOf(predicate, name)}`;
}

export const isSensePosition = (position: string) => /[がをに]・/.test(position);
