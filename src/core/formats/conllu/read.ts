import { type Link, type Morpheme, phraseId } from "../../document/document.ts";
import { type Warning, warningAt } from "../../errors.ts";
import { byLine, type DraftSentence, type DraftWord, finishDocument, type ReadResult, type Warn } from "../draft.ts";
import { asId, documentIdOf } from "../ids.ts";
import type { Line } from "../lines.ts";
import { type Block, parseBlocks, type Token } from "./syntax.ts";

/** Words that follow their head in its bunsetsu, and words that lead up to it. */
const FOLLOWERS = ["case", "aux", "mark", "cop", "fixed", "punct", "flat", "clf"];
const LEADERS = ["compound", "nummod"];

const LINK_OF: Readonly<Record<string, Link | undefined>> = { conj: "P", appos: "A" };

const SPACE: Morpheme = { surface: " ", reading: " ", lemma: " ", pos: "特殊", subpos: "空白" };

/** Universal Dependencies' trees over words, as trees over bunsetsu. `name` is for a document that has no id. */
export function readConllu(file: string, lines: readonly Line[], name: string): ReadResult {
  const blocks = parseBlocks(file, lines);
  const given = (block: Block | undefined, key: string) => asId(block?.comments.get(key)?.trim() ?? "");
  const id = given(blocks[0], "newdoc id") || documentIdOf(given(blocks[0], "sent_id")) || name;
  // An id is kept only if KNP would put its sentence in this document.
  const ids = blocks.map((block) => given(block, "sent_id"));
  const keepsIds = new Set(ids).size === ids.length && ids.every((each) => documentIdOf(each) === id);

  const notes: Warning[] = [];
  const warn: Warn = (line, message) => notes.push(warningAt({ file, line: line.number }, message));
  const unmarked = blocks.find(({ tokens }) => !marksBunsetsu(tokens));
  if (unmarked)
    warn(unmarked.tokens[0].line, {
      en: "There is no BunsetuBILabel, so bunsetsu are inferred from the tree.",
      ja: "BunsetuBILabel がないため、係り受けから文節を推定しました。",
    });
  let serial = 0;
  const drafts = blocks.map((block, s) => {
    const draft = draftSentence(keepsIds ? ids[s] : `${id}-${s + 1}`, block, serial, warn);
    serial += draft.phrases.length;
    return draft;
  });

  const reading = finishDocument(file, { id }, drafts, () => ({ relations: [] }));
  return { ...reading, warnings: [...notes, ...reading.warnings].sort(byLine) };
}

const marksBunsetsu = (tokens: readonly Token[]) => tokens.some(({ opensBunsetsu }) => opensBunsetsu !== undefined);

/** A base phrase: a run of tokens, one of which has its head outside the bunsetsu. */
interface Run {
  readonly start: number;
  readonly exit: number;
  readonly opensBunsetsu: boolean;
}

function draftSentence(id: string, block: Block, serial: number, warn: Warn): DraftSentence {
  const { tokens } = block;
  const words = wordsOf(block, warn);
  const starts = bunsetsuStarts(tokens);
  const runs = starts.flatMap((start, b) => runsOf(tokens, start, starts[b + 1] ?? tokens.length, warn));
  const runOf = runs.flatMap(({ start }, r) => tokens.slice(start, runs[r + 1]?.start).map(() => r));
  for (const { line, head } of tokens) {
    if (head >= tokens.length)
      warn(line, {
        en: `This word depends on ${head + 1}, which its sentence lacks.`,
        ja: `この語の係り先 ${head + 1} は文中にありません。`,
      });
  }

  const arcs = runs.map(({ exit }) => ({ head: runOf[tokens[exit].head] ?? -1, link: "D" as Link }));
  // UD hangs later conjuncts from the first. Here each leads to the next, and the last takes the first's head.
  const lastConjunct = new Map<number, number>();
  runs.forEach(({ exit }, r) => {
    const [link, first] = [LINK_OF[tokens[exit].deprel], arcs[r].head];
    if (!link || first < 0) return;
    if (first >= r) {
      arcs[r].link = link;
      return;
    }
    const previous = lastConjunct.get(first) ?? first;
    [arcs[r], arcs[previous]] = [arcs[previous], { head: r, link }];
    lastConjunct.set(first, r);
  });

  const firsts = runs.flatMap(({ opensBunsetsu }, r) => (opensBunsetsu ? [r] : []));
  let count = -1;
  const bunsetsuOf = runs.map(({ opensBunsetsu }) => (opensBunsetsu ? ++count : count));
  const lineOf = (r: number) => tokens[runs[r].exit].line;
  const bunsetsu = firsts.map((first, b) => {
    const last = (firsts[b + 1] ?? runs.length) - 1;
    return { first, line: lineOf(last), head: bunsetsuOf[arcs[last].head] ?? -1, link: arcs[last].link, tags: "" };
  });
  const phrases = runs.map(({ start }, r) => ({
    ...arcs[r],
    id: phraseId(serial + r),
    line: lineOf(r),
    tags: "",
    words: words.slice(start, runs[r + 1]?.start).flat(),
    implied: runs[r + 1]?.opensBunsetsu ?? true,
  }));
  return { id, bunsetsu, phrases, end: tokens[tokens.length - 1].line };
}

function bunsetsuStarts(tokens: readonly Token[]): number[] {
  const leads = ({ deprel, head }: Token, i: number) => head > i && (LEADERS.includes(deprel) || deprel === "punct");
  const follows = ({ deprel, head }: Token, i: number) => head < i && FOLLOWERS.includes(deprel);
  const isMarked = marksBunsetsu(tokens);
  const opens = (token: Token, i: number) =>
    isMarked ? token.opensBunsetsu : !follows(token, i) && !leads(tokens[i - 1], i - 1);
  return tokens.flatMap((token, i) => (i === 0 || opens(token, i) ? [i] : []));
}

/** A bunsetsu is one base phrase, unless several of its content words have heads outside it. */
function runsOf(tokens: readonly Token[], start: number, end: number, warn: Warn): Run[] {
  const places = Array.from({ length: end - start }, (_, i) => start + i);
  const leaving = places.filter((i) => tokens[i].head < start || tokens[i].head >= end);
  const content = leaving.filter((i) => ![...FOLLOWERS, ...LEADERS].includes(tokens[i].deprel));
  const exits = content.length > 0 ? content : [leaving.at(-1) ?? end - 1];
  if (exits.length > 1) {
    warn(tokens[start].line, {
      en: `${exits.length} words of this bunsetsu have heads outside it, so each is read as a base phrase.`,
      ja: `この文節では ${exits.length} 語が文節の外に係るため、それぞれを基本句として読みます。`,
    });
  }
  return exits.map((exit, e) => {
    let first = e === 0 ? start : exit;
    while (e > 0 && first - 1 > exits[e - 1] && tokens[first - 1].head >= first) first--;
    return { start: first, exit, opensBunsetsu: e === 0 };
  });
}

/** Each token's word, and the space after it if `# text` has one. */
function wordsOf({ tokens, comments }: Block, warn: Warn): DraftWord[][] {
  const text = comments.get("text")?.replace(/^ +|[ \t]+$/g, "");
  let at = 0;
  const words = tokens.map(({ line, morpheme }) => {
    const found = text?.indexOf(morpheme.surface, at) ?? -1;
    if (found >= 0 && text?.slice(at, found).trim() === "") at = found + morpheme.surface.length;
    const morphemes = text?.[at] === " " ? [morpheme, SPACE] : [morpheme];
    return morphemes.map((each) => ({ line, morpheme: each, tags: "" }));
  });
  if (text?.slice(at).trim())
    warn(tokens[0].line, {
      en: "This sentence's words do not add up to its `# text`. Is it cut short?",
      ja: "この文の語をつなげても `# text` になりません。途中で切れていませんか。",
    });
  return words;
}
