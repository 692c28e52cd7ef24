import { bracketed, PARENTHESES } from "./brackets.ts";
import type { Token } from "./tokenizer.ts";

/**
 * A sentence with its parentheses set aside, as the corpora that we learn from have it. 花子（はなこ）が is read as
 * 花子が, and the parenthesis is then put back into the phrase that it follows.
 */
export interface Hosted {
  readonly host: string;
  /** By the offset in `host` at which they stood. */
  readonly asides: ReadonlyMap<number, string>;
}

export function setAside(text: string): Hosted {
  const asides = new Map<number, string>();
  let host = "";
  let from = 0;
  for (const { start, end } of bracketed(text, PARENTHESES)) {
    host += text.slice(from, Math.max(start, from));
    // A combining mark stays with its bracket, or it would combine with the letter before the parenthesis.
    from = end + text.slice(end).search(/[^\p{M}\p{Cs}ﾞﾟ]|$/u);
    asides.set(host.length, (asides.get(host.length) ?? "") + text.slice(start, from));
  }
  host += text.slice(from);
  // A sentence that is all parenthesis, such as （雨が降った。）, is its own host.
  return /[\p{L}\p{N}]/u.test(host) ? { host, asides } : { host: text, asides: new Map() };
}

/** The host's `tokens`, which begin at `start` in it, with the asides that follow them put back. */
export function putBack(
  tokens: readonly Token[],
  start: number,
  { asides }: Hosted,
  tokenize: (text: string) => Token[],
) {
  if (asides.size === 0) return tokens;
  const after = (offset: number) => tokenize(asides.get(offset) ?? "");
  const all = start === 0 ? after(0) : [];
  let offset = start;
  for (const token of tokens) {
    offset += token.surface.length;
    all.push(token, ...after(offset));
  }
  return all;
}
