import { range } from "d3-array";
import { type Doc, sentenceStarts } from "./document.ts";
import { type Outline, outlineOf, type StartFrom } from "./outline.ts";

/** A document of up to so many sentences is one page. A longer one is analysed and shown a page at a time. */
const LONGEST_WHOLE = 100;
const PAGE = 40;
const CONTEXT = 15;

/** The sentences from `first` up to `end`. Those from `context` on are read before them, for their antecedents. */
export interface Page {
  readonly context: number;
  readonly first: number;
  readonly end: number;
}

/** The page that holds a sentence, in a document of so many `sentences`. */
export function pageOf(sentence: number, sentences: number): Page {
  if (sentences <= LONGEST_WHOLE) return { context: 0, first: 0, end: sentences };
  const first = sentence - (sentence % PAGE);
  return { context: Math.max(first - CONTEXT, 0), first, end: Math.min(first + PAGE, sentences) };
}

export const pagesOf = (sentences: number) =>
  range(0, Math.max(sentences, 1), Math.max(pageOf(0, sentences).end, 1)).map((first) => pageOf(first, sentences));

/** Where each page starts in the document's text. */
export function pageStarts(doc: Doc): number[] {
  const starts = sentenceStarts(doc);
  return pagesOf(starts.length).map(({ first }) => starts[first] ?? 0);
}

/** Goes before a later page's context, which would otherwise be taken for the opening of the document. */
const NO_OPENING = { id: "", text: "" };

/** What the analyzer is given for a page. */
export function pageOutline({ id, sentences }: Outline, { context, end }: Page): Outline {
  return { id, sentences: [...(context > 0 ? [NO_OPENING] : []), ...sentences.slice(context, end)] };
}

/** The same for a page of an annotated document, without outlining the rest. */
export function outlineOfPage(doc: Doc, page: Page, startFrom: StartFrom): Outline {
  const { id, sentences } = outlineOf({ ...doc, sentences: doc.sentences.slice(page.context, page.end) }, startFrom);
  return { id, sentences: page.context > 0 ? [NO_OPENING, ...sentences] : sentences };
}

/** The sentences from `context` to `end`, out of the analysis of a `pageOutline`. */
export const pageSentences = ({ sentences }: Doc, { context }: Page) => sentences.slice(context > 0 ? 1 : 0);
