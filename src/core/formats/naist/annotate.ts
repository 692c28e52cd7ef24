import { chainsOf } from "../../document/chains.ts";
import { argumentType, type Doc, type Morpheme, type PhraseId, phrasesOf } from "../../document/document.ts";
import { caseOf, exophorOf, type Target } from "../../document/relation.ts";
import { CASE_KEYS, EXOPHOR_VALUES, valuesOf, withAttribute } from "./attributes.ts";
import { isMention } from "./read.ts";

/** A morpheme and its attributes, which are changed in place. */
export interface Token {
  readonly morpheme: Morpheme;
  tags: string;
}

type Tokens = ReadonlyMap<PhraseId, readonly Token[]>;

/** The document has one phrase to a bunsetsu, and these are their tokens. */
interface Article {
  readonly doc: Doc;
  readonly tokens: Tokens;
  set(token: Token, key: string, value?: string, old?: string): void;
  /** A number that no token has for this key. */
  fresh(key: string): string;
}

export const isContent = ({ pos }: Morpheme) => !["助詞", "助動詞", "判定詞", "特殊"].includes(pos);

/**
 * Changes as few attributes as will make the tokens say what `doc` does. `carried` is what they say now, and `isRetreed`
 * tells whether a phrase's dependency was edited.
 */
export function annotate(
  doc: Doc,
  carried: Doc,
  tokens: Tokens,
  separator: string,
  isRetreed: (id: PhraseId) => boolean,
): void {
  const all = [...tokens.values()].flat();
  const article: Article = {
    doc,
    tokens,
    set(token, key, value, old) {
      token.tags = withAttribute(token.tags, separator, key, value, old);
    },
    fresh(key) {
      // A dangling argument's number is not free either.
      const keys = key === "id" ? ["id", ...Object.values(CASE_KEYS)] : [key];
      const used = all.flatMap(({ tags }) => keys.flatMap((each) => valuesOf(tags, each)));
      return String(used.reduce((most, value) => Math.max(most, Number(value) || 0), 0) + 1);
    },
  };
  rechain(article, carried);
  refill(article, isRetreed);
}

/** The token that stands for a phrase as a mention. */
function mentionOf(tokens: Tokens, id: PhraseId): Token {
  const own = tokens.get(id) ?? [];
  return own.findLast(({ tags }) => isMention(tags)) ?? own.findLast(({ morpheme }) => isContent(morpheme)) ?? own[0];
}

function chainMates(doc: Doc): (id: PhraseId) => PhraseId[] {
  const chains = chainsOf(doc, ["="]);
  return (id) => [...(chains.get(id) ?? [id])].filter((each) => typeof each !== "string").sort((a, b) => a - b);
}

/** Renumbers the chains that have changed. Of two that were one, the first keeps its numbers. */
function rechain({ doc, tokens, set, fresh }: Article, carried: Doc): void {
  const [wanted, present] = [chainMates(doc), chainMates(carried)];
  const claimed = new Set<string>();
  for (const id of tokens.keys()) {
    const mates = wanted(id);
    if (mates[0] !== id || mates.join() === present(id).join()) continue;
    const mentions = mates.map((mate) => mentionOf(tokens, mate));
    for (const key of ["id", "eq"]) {
      const held = mentions.flatMap(({ tags }) => valuesOf(tags, key));
      const free = held.find((value) => !claimed.has(`${key} ${value}`));
      const value = key === "id" ? free : mates.length > 1 ? (free ?? fresh(key)) : undefined;
      claimed.add(`${key} ${value}`);
      for (const mention of mentions) {
        for (const repeat of valuesOf(mention.tags, key).slice(1)) set(mention, key, undefined, repeat);
        set(mention, key, value);
      }
    }
  }
}

function refill({ doc, tokens, set, fresh }: Article, isRetreed: (id: PhraseId) => boolean): void {
  const placed = phrasesOf(doc);
  const mates = chainMates(doc);
  const idsOf = (id: PhraseId) => (tokens.get(id) ?? []).flatMap(({ tags }) => valuesOf(tags, "id"));
  const says = (value: string, target: Target) =>
    target.kind === "phrase" ? idsOf(target.phrase).includes(value) : value === plainValue(target);

  function valueFor(target: Target): string | undefined {
    if (target.kind !== "phrase") return plainValue(target);
    const mentions = [target.phrase, ...mates(target.phrase)].map((id) => mentionOf(tokens, id));
    const value = mentions.flatMap(({ tags }) => valuesOf(tags, "id"))[0] ?? fresh("id");
    for (const mention of mentions) if (valuesOf(mention.tags, "id").length === 0) set(mention, "id", value);
    return value;
  }

  function predicateOf(own: readonly Token[]): Token {
    const marked = own.findLast(({ tags }) => valuesOf(tags, "type").length > 0);
    if (marked) return marked;
    const verb = own.findLast(({ morpheme }) => ["動詞", "形容詞"].includes(morpheme.pos));
    const token = verb ?? own.findLast(({ morpheme }) => isContent(morpheme)) ?? own[0];
    const isVerbal = verb || own.some(({ morpheme }) => morpheme.pos === "判定詞");
    set(token, "type", isVerbal ? "pred" : "noun");
    if (isVerbal) set(token, "alt", voiceOf(own));
    return token;
  }

  for (const predicate of placed.all) {
    const own = tokens.get(predicate.phrase.id) ?? [];
    for (const [label, key] of Object.entries(CASE_KEYS)) {
      const mark = (token: Token, target: Target) => {
        const isDirect = target.kind === "phrase" && argumentType(predicate, placed.get(target.phrase)) === "INTRA_D";
        if (valuesOf(token.tags, "type").includes("pred")) set(token, `${key}_type`, isDirect ? "dep" : "zero");
      };
      const targets = predicate.phrase.relations
        .filter((relation) => caseOf(relation.label) === label)
        .map(({ target }) => target)
        .filter((target) => target.kind === "phrase" || plainValue(target) !== undefined);
      const slots = own.flatMap((token) => valuesOf(token.tags, key).map((value) => ({ token, value })));
      const unsaid = targets.filter((target) => !slots.some(({ value }) => says(value, target)));

      for (const { token, value } of slots) {
        const said = targets.find((target) => says(value, target));
        const target = said ?? unsaid.shift();
        if (!said) set(token, key, target && valueFor(target), value);
        if (!target) set(token, `${key}_type`);
        else if (!said || (said.kind === "phrase" && [said.phrase, predicate.phrase.id].some(isRetreed)))
          mark(token, target);
      }
      if (slots.length === 0 && unsaid.length > 0) {
        const token = predicateOf(own);
        set(token, key, valueFor(unsaid[0]));
        mark(token, unsaid[0]);
      }
    }
  }
}

/** The value for a target that is not a phrase, if the corpus has one. */
function plainValue(target: Target): string | undefined {
  if (target.kind === "dangling") return /^id (.*)/.exec(target.text)?.[1];
  if (target.kind !== "exophor") return undefined;
  return [...EXOPHOR_VALUES].find(([, exophor]) => exophor === exophorOf(target.referent))?.[0] ?? "exog";
}

function voiceOf(tokens: readonly Token[]): string {
  const has = (suffix: RegExp) => tokens.some(({ morpheme }) => suffix.test(morpheme.lemma));
  return [has(/^さ?せる$/) && "causative", has(/^ら?れる$/) && "passive"].filter(Boolean).join("/") || "active";
}
