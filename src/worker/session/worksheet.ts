import { phrasesOf } from "../../core/document/document.ts";
import { hasRelations } from "../../core/document/gold.ts";
import type { StartFrom } from "../../core/document/outline.ts";
import { pagesOf } from "../../core/document/pages.ts";
import { Layout } from "../../core/edits/layout.ts";
import { coreOf } from "../../core/evaluation/align.ts";
import { isError } from "../../core/evaluation/compare.ts";
import { type Excerpt, excerptOf } from "../../core/inspection/excerpt.ts";
import {
  type Answers,
  LEFT_EMPTY,
  type Overlay,
  type OverlaySlot,
  overlayOf,
  type Worksheet,
} from "../../core/inspection/overlay.ts";
import { acceptedIn, proposalsOf } from "../../core/review/proposals.ts";
import type { OpenCorpus } from "./open-corpus.ts";

/** Reading the model's decisions, editing beside them, or editing without sight of them. */
export type Mode = "inspect" | "edit" | "blind";

interface Shown {
  readonly index: number;
  readonly page: number;
  readonly startFrom: StartFrom;
  readonly mode: Mode;
}

/** `answersIn` gives a run's answers for the page that is shown. */
export function overlayFor(corpus: OpenCorpus, shown: Shown, answersIn: (excerpt: Excerpt) => Answers): Overlay {
  const whole = corpus.current(shown.index);
  const excerpt = excerptOf(whole, pagesOf(whole.sentences.length)[shown.page]);
  const overlay = overlayOfExcerpt(corpus, shown, excerpt, answersIn(excerpt));
  const { pages: starts } = corpus.textOf(shown.index);
  return starts ? { ...overlay, page: { ...excerpt.page, index: shown.page, starts } } : overlay;
}

function overlayOfExcerpt(
  corpus: OpenCorpus,
  { index, startFrom: from, mode }: Shown,
  { doc, page }: Excerpt,
  analysis: Answers,
): Overlay {
  const standing = corpus.standing(index);
  const { done } = standing;
  const [name, isDraft] = [corpus.ids[index], !corpus.gold(index)];
  const proposals =
    isDraft && mode !== "blind"
      ? proposalsOf({ ...standing, doc }, analysis.document).filter(({ sentence }) => sentence >= page.first)
      : [];
  const accepted = acceptedIn(corpus.journal.ledger, name);
  const worksheet = { corpus: corpus.journal.label.id, name, doc, done, isDraft, proposals, accepted };

  if (mode === "blind") {
    const overlay = overlayOf({ document: analysis.document, predictions: [], salience: [] }, doc, from);
    return {
      ...overlay,
      slots: overlay.slots.map(unscored),
      nounSlots: [],
      modelChains: new Map(),
      isUnscored: true,
      worksheet,
    };
  }
  if (!isDraft) return { ...overlayOf(analysis, doc, from), worksheet };
  if (mode === "inspect" && standing.doc === corpus.original(index) && !hasRelations(standing.doc))
    return { ...overlayOf(analysis, undefined, from), worksheet };
  const overlay = overlayOf(analysis, doc, from);
  return { ...overlay, slots: drafted(overlay, worksheet), nounSlots: [], isUnscored: true, worksheet };
}

const unscored = (slot: OverlaySlot): OverlaySlot =>
  slot.gold && isError(slot.gold.outcome) ? { ...slot, gold: { ...slot.gold, outcome: "excused" } } : slot;

/** A slot holds the annotator's filler, or else the model's proposal, or nothing once that has been rejected. */
function drafted({ document, slots }: Overlay, { doc, proposals }: Worksheet): OverlaySlot[] {
  const [phrases, layout] = [phrasesOf(document), new Layout(doc)];
  const proposed = new Set(proposals.map(({ at, label }) => `${at} ${label}`));
  return slots.map((slot) => {
    if (slot.gold?.relations.length) return unscored(slot);
    const { at } = layout.holding("phrase", coreOf(phrases.get(slot.predicate)));
    return proposed.has(`${at} ${slot.case}`)
      ? { ...slot, gold: undefined, proposed: true }
      : { ...slot, answer: "none", gold: LEFT_EMPTY };
  });
}
