import { sum } from "d3-array";
import { type Doc, type PhraseId, phraseId, type Sentence, sentenceLength } from "../document/document.ts";
import { type Page, pageSentences } from "../document/pages.ts";
import { isCoreference, type Relation } from "../document/relation.ts";
import { withIds } from "../document/renumber.ts";
import type { Answers } from "./overlay.ts";

/** What the workbench is given of a long document: a page, its context, and the far sentences that those point to. */
export interface Excerpt {
  readonly doc: Doc;
  /** The same page, by its sentences' places in `doc`. */
  readonly page: Page;
}

const idsIn = (sentences: readonly Sentence[]) => sentences.flatMap(({ phrases }) => phrases.map(({ id }) => id));

const withRelations = (sentence: Sentence, keep: (relation: Relation) => boolean): Sentence => ({
  ...sentence,
  phrases: sentence.phrases.map((phrase) => ({ ...phrase, relations: phrase.relations.filter(keep) })),
});

/** Off the page only coreference is kept, since that decides which answers are right on it. */
export function excerptOf(whole: Doc, page: Page): Excerpt {
  const { context, first, end } = page;
  if (end - first === whole.sentences.length) return { doc: whole, page };

  const near = whole.sentences
    .slice(context, end)
    .map((sentence, i) =>
      context + i < first ? withRelations(sentence, ({ label }) => isCoreference(label)) : sentence,
    );
  const shown = new Set(idsIn(near));
  const targets = near.flatMap(({ phrases }) =>
    phrases.flatMap(({ relations }) => relations.map(({ target }) => target)),
  );
  const far = new Set(
    targets.flatMap((target) => (target.kind === "phrase" && !shown.has(target.phrase) ? target.phrase : [])),
  );
  const staysWithin = ({ label, target }: Relation) =>
    isCoreference(label) && (target.kind !== "phrase" || shown.has(target.phrase) || far.has(target.phrase));

  function withGaps(sentences: readonly Sentence[]): Sentence[] {
    const kept =
      far.size === 0 ? [] : [...sentences.keys()].filter((i) => sentences[i].phrases.some(({ id }) => far.has(id)));
    return [...kept, sentences.length].flatMap((place, i) => {
      const left = sentences.slice((kept[i - 1] ?? -1) + 1, place);
      return [
        ...(left.length > 0 ? [gapFor(left)] : []),
        ...(sentences[place] ? [withRelations(sentences[place], staysWithin)] : []),
      ];
    });
  }
  const [before, after] = [whole.sentences.slice(0, context), whole.sentences.slice(end)].map(withGaps);
  const moved = before.length - context;
  return {
    doc: { ...whole, sentences: [...before, ...near, ...after] },
    page: { context: context + moved, first: first + moved, end: end + moved },
  };
}

const gapFor = (sentences: readonly Sentence[]): Sentence => ({
  id: "",
  phrases: [],
  bunsetsu: [],
  gap: {
    characters: sum(sentences, sentenceLength),
    sentences: sum(sentences, ({ parenthesis }) => (parenthesis ? 0 : 1)),
  },
});

/** The analysis of a `pageOutline`, with the excerpt's gaps and far sentences, and with answers only on the page. */
export function answersIn({ doc, page }: Excerpt, answers: Answers): Answers {
  if (page.end - page.first === doc.sentences.length) return answers;
  const read = pageSentences(answers.document, page);
  const context = read.slice(0, page.first - page.context);
  const [firstId, count] = [context, read].map((sentences) => idsIn(sentences).length);
  // The analysis never saw the far sentences, so they take ids beyond its own.
  const unread = (sentence: Sentence) =>
    withIds(
      withRelations(sentence, () => false),
      (id: PhraseId) => phraseId(id + count),
    );
  const sentences = [
    ...doc.sentences.slice(0, page.context).map(unread),
    ...context.map((sentence) => withRelations(sentence, ({ label }) => isCoreference(label))),
    ...read.slice(context.length),
    ...doc.sentences.slice(page.end).map(unread),
  ];
  return {
    ...answers,
    document: { ...answers.document, sentences },
    predictions: answers.predictions.filter(({ predicate }) => predicate >= firstId),
  };
}
