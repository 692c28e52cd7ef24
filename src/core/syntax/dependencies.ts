import { LINKS } from "../document/document.ts";
import type { Dependency } from "../document/outline.ts";
import { argmax, Rows, type Weights } from "../learning/rows.ts";
import { type SoftmaxLearner, scoreRows } from "../learning/softmax.ts";
import { Hasher, Scope, stepOf, type Template, templatesOf } from "../learning/templates.ts";
import type { Wording } from "./wording.ts";

/** A base phrase before it has a head. */
export interface Chunk extends Wording {
  readonly opensBunsetsu: boolean;
}

interface Placed {
  readonly chunks: readonly Chunk[];
  readonly at: number;
}

const endsBunsetsu = ({ chunks, at }: Placed) => chunks[at + 1]?.opensBunsetsu ?? true;
const own = (read: (chunk: Chunk) => string | number) => (placed: Placed) => read(placed.chunks[placed.at]);
const joint = (chunk?: Chunk) => (chunk ? `${chunk.particle || chunk.ending}${chunk.punctuation}` : "");

const CHUNK = new Scope<Placed>({
  lemma: own(({ lemma }) => lemma),
  tag: own(({ tag }) => tag),
  wordClass: own(({ wordClass }) => wordClass),
  category: own(({ category }) => category),
  ending: own(({ ending }) => ending),
  joint: own(joint),
  punctuation: own(({ punctuation }) => punctuation),
  auxiliaries: own(({ auxiliaries }) => auxiliaries.join(" ")),
  voice: own(({ voice }) => voice),
  brackets: own(({ opens, closes }) => 2 * Math.sign(opens) + Math.sign(closes)),
  place: (placed) => (placed.at === placed.chunks.length - 1 ? "last" : endsBunsetsu(placed) ? "ends" : "inside"),
  isFirst: ({ chunks, at }) => chunks.findIndex((chunk, i) => i > 0 && chunk.opensBunsetsu) > at,
  previousJoint: ({ chunks, at }) => joint(chunks[at - 1]),
  nextLemma: ({ chunks, at }) => chunks[at + 1]?.lemma ?? "",
  nextClass: ({ chunks, at }) => chunks[at + 1]?.wordClass ?? "",
  nextJoint: ({ chunks, at }) => joint(chunks[at + 1]),
});

/** A possible head, given the tree to the dependent's right. */
interface Arc {
  readonly dependent: Chunk;
  readonly head: Chunk;
  /** What lies between the two. */
  readonly between: readonly Chunk[];
  /** The head's dependents so far, nearest to it first. */
  readonly siblings: readonly Chunk[];
  /** The nearer phrases that could be the head. */
  readonly passed: readonly Chunk[];
  /** The head's own head. */
  readonly next?: Chunk;
  readonly nextLink: string;
}

const count = (chunks: readonly Chunk[], test: (chunk: Chunk) => boolean) =>
  chunks.reduce((sum, chunk) => sum + Number(test(chunk)), 0);
const inflects = ({ wordClass }: Chunk) => wordClass === "verb" || wordClass === "adjective" || wordClass === "copula";

const ARC = new Scope<Arc>({
  bunsetsu: ({ between, head }) =>
    stepOf(count(between, (c) => c.opensBunsetsu) + Number(head.opensBunsetsu), [1, 2, 3, 4, 6, 10]),
  phrases: ({ between }) => stepOf(between.length, [1, 2, 3, 6]),
  rank: ({ passed }) => Math.min(passed.length, 4),
  predicatesPassed: ({ passed }) => Math.min(count(passed, inflects), 3),
  commasPassed: ({ passed }) =>
    Math.min(
      count(passed, (c) => c.punctuation === "、"),
      2,
    ),
  commas: ({ between }) =>
    Math.min(
      count(between, (c) => c.punctuation === "、"),
      2,
    ),
  topicBetween: ({ between }) => between.some(({ ending }) => ending === "は"),
  twinBetween: ({ between, dependent }) => between.some(({ ending }) => ending === dependent.ending),
  twinSibling: ({ siblings, dependent }) => siblings.some(({ ending }) => ending === dependent.ending),
  lastSibling: ({ siblings }) => joint(siblings.at(-1)),
  lastPassed: ({ passed }) => joint(passed.at(-1)),
  brackets: ({ between, head }) => {
    let depth = 0;
    for (const { opens, closes } of between) {
      depth += opens - closes;
      if (depth < 0) return "leaves";
    }
    return depth + head.opens - head.closes > 0 ? "enters" : "level";
  },
  likeness: ({ dependent, head }) =>
    Number(dependent.tag === head.tag) +
    2 * Number(dependent.category === head.category) +
    4 * Number(dependent.lemma.at(-1) === head.lemma.at(-1)),
  likerPassed: ({ dependent, passed }) =>
    passed.some((c) => c.category === dependent.category && c.tag === dependent.tag),
  nextClass: ({ next }) => next?.wordClass ?? "",
  nextLemma: ({ next }) => next?.lemma ?? "",
  nextJoint: ({ next }) => joint(next),
  nextLink: ({ nextLink }) => nextLink,
});

const COLUMNS = [...CHUNK.columns("dependent"), ...CHUNK.columns("head"), ...ARC.columns("arc")];

/** Nearly every feature includes how the dependent ends, since that is what selects a head. */
const WITH_JOINT = templatesOf(`
  head.tag, head.lemma, head.joint, head.wordClass head.joint, head.wordClass head.place, head.auxiliaries head.joint
  head.voice head.wordClass, head.category, head.lemma head.joint, head.nextLemma head.ending, head.brackets dependent.brackets
  dependent.tag head.tag, dependent.lemma head.wordClass, dependent.lemma head.lemma, dependent.category head.lemma
  dependent.category head.category, dependent.lemma arc.rank, dependent.wordClass head.wordClass head.joint
  dependent.lemma head.joint, dependent.lemma head.place, dependent.tag arc.bunsetsu head.place
  dependent.isFirst head.place arc.commas, dependent.isFirst head.wordClass head.joint, dependent.auxiliaries head.auxiliaries
  arc.bunsetsu head.wordClass, arc.phrases head.place, arc.rank head.joint, arc.predicatesPassed head.wordClass head.punctuation
  arc.predicatesPassed head.joint, arc.commasPassed head.place head.wordClass, arc.commas arc.bunsetsu, arc.topicBetween head.place
  arc.twinBetween head.wordClass, arc.twinSibling head.wordClass, arc.lastSibling head.wordClass, arc.lastPassed head.wordClass
  arc.lastPassed head.joint, arc.brackets, arc.likeness arc.likerPassed, arc.likeness head.joint, arc.likeness arc.rank
  arc.nextClass head.joint, arc.nextLemma head.ending, arc.nextJoint head.joint, arc.nextLink head.wordClass head.ending
  dependent.previousJoint head.previousJoint, dependent.previousJoint arc.lastSibling, dependent.nextJoint arc.rank
  dependent.nextClass dependent.nextJoint head.wordClass, head.nextJoint head.place head.tag`);

export const DEPENDENCY_TEMPLATES = [
  ...WITH_JOINT.map((template) => ["dependent.joint", ...template]),
  ...templatesOf(`
    dependent.place arc.bunsetsu head.place, dependent.lemma head.lemma, dependent.ending head.lemma
    dependent.ending head.wordClass head.ending, dependent.punctuation head.punctuation arc.bunsetsu
    dependent.brackets head.brackets arc.brackets, dependent.place dependent.tag head.tag arc.phrases
    dependent.place head.lemma arc.rank, dependent.wordClass dependent.punctuation arc.likeness`),
];

/** Chooses one of several rows. */
type Choose = (rows: Rows, gold: number) => number;

/** A head lies within this many phrases, or is the root, so that no sentence takes cubic time. */
const REACH = 100;

/** Parses from right to left. Each phrase chooses among the heads that cross no arc: the next phrase and its ancestors. */
export class DependencyParser {
  private readonly hasher: Hasher;
  private readonly codes = new Int32Array(COLUMNS.length);
  private readonly heads = new Rows();
  private readonly links = new Rows();

  constructor(templates: readonly Template[]) {
    this.hasher = new Hasher(templates, COLUMNS);
  }

  parse(chunks: readonly Chunk[], headWeights: Weights, linkWeights: Weights): Dependency[] {
    const best = (weights: Weights) => (rows: Rows) => argmax(scoreRows(weights, rows));
    return this.build(chunks, [], best(headWeights), best(linkWeights));
  }

  learn(chunks: readonly Chunk[], gold: readonly Dependency[], heads: SoftmaxLearner, links: SoftmaxLearner): void {
    // A gold head that crosses an arc is not among the choices. Learn nothing from it, and take the nearest head.
    const follow = (learner: SoftmaxLearner) => (rows: Rows, right: number) => {
      if (right >= 0) learner.learn(rows, (row) => row === right);
      return Math.max(right, 0);
    };
    this.build(chunks, gold, follow(heads), follow(links));
  }

  private build(chunks: readonly Chunk[], gold: readonly Dependency[], chooseHead: Choose, chooseLink: Choose) {
    const { codes, heads, links } = this;
    const encoded = chunks.map((_, at) => CHUNK.encode({ chunks, at }));
    const tree = chunks.map((): Dependency => ({ head: null, link: "D" }));
    const dependents = chunks.map((): Chunk[] => []);
    for (let at = chunks.length - 2; at >= 0; at--) {
      const offered: number[] = [];
      codes.set(encoded[at]);
      heads.clear();
      for (let head: number | null = at + 1; head !== null; head = tree[head].head) {
        const { head: next, link } = tree[head];
        if (head - at > REACH && next !== null) continue;
        const arc = {
          dependent: chunks[at],
          head: chunks[head],
          between: chunks.slice(at + 1, Math.min(head, at + REACH)),
          siblings: dependents[head],
          passed: offered.map((index) => chunks[index]),
          next: next === null ? undefined : chunks[next],
          nextLink: link,
        };
        codes.set(encoded[head], CHUNK.width);
        ARC.write(arc, codes, 2 * CHUNK.width);
        this.hasher.emit(codes, heads);
        heads.endRow();
        offered.push(head);
      }
      const right = offered.indexOf(gold[at]?.head ?? -1);
      const chosen = chooseHead(heads, right);
      links.clear().append(heads, chosen);
      const link = chooseLink(links.endInLanes(LINKS.length), right < 0 ? -1 : LINKS.indexOf(gold[at].link));
      tree[at] = { head: offered[chosen], link: LINKS[link] };
      dependents[offered[chosen]].push(chunks[at]);
    }
    return tree;
  }
}
