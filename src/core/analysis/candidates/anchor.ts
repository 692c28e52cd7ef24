import type { Parse, ParsedPhrase, ParsedSentence } from "../../syntax/parse.ts";

const lengthOf = (phrases: readonly ParsedPhrase[]) =>
  phrases.reduce((sum, { tokens }) => tokens.reduce((more, { surface }) => more + surface.length, sum), 0);

/** The phrase that a lifted parenthesis stood after: 花子 for the はなこ of 花子（はなこ）が. */
export function anchorOf(parse: Parse, sentence: ParsedSentence): ParsedPhrase | undefined {
  if (!sentence.parenthesis) return undefined;
  let { offset } = sentence.parenthesis;
  let host = parse.sentences[sentence.index - 1];
  for (; host?.parenthesis; host = parse.sentences[host.index - 1]) offset -= lengthOf(host.phrases) + 2;
  return host?.phrases.find((phrase) => {
    offset -= lengthOf([phrase]);
    return offset <= 0;
  });
}
