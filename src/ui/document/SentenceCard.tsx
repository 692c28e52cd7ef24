import type { PhraseId } from "../../core/document/document.ts";
import { togglePreference, usePreferences } from "../../state/app/preferences.ts";
import type { View } from "../../state/document/view.ts";
import { TREE_VIEWS } from "../../state/route/fields/document.ts";
import { amend, useRoute } from "../../state/route/navigation.ts";
import { useReveal } from "../controls/reveal.ts";
import { Switch } from "../controls/Switch.tsx";
import { useText } from "../text/useText.ts";
import { ArcTree } from "./ArcTree.tsx";
import { Exophors } from "./Exophors.tsx";
import type { Mark } from "./marks.ts";
import { Prompt } from "./Prompt.tsx";
import { RowTree } from "./RowTree.tsx";
import { SaveMenu } from "./SaveMenu.tsx";
import "./tree.css";

const LEAST_PX_FOR_COLUMNS = 580;

/** A container query would do, but under one Chromium lays the tree out twice for each selection. */
function markWhenNarrow(card: HTMLElement) {
  const observer = new ResizeObserver(([{ contentRect }]) =>
    card.toggleAttribute("data-narrow", contentRect.width < LEAST_PX_FOR_COLUMNS),
  );
  observer.observe(card);
  return () => observer.disconnect();
}

/** The selected predicate's sentence as a tree, between what lies before it and what lies outside the text. */
export function SentenceCard({ view, marks }: { readonly view: View; readonly marks: ReadonlyMap<PhraseId, Mark> }) {
  const text = useText();
  const shape = useRoute((route) => route.view);
  const morphemes = usePreferences((preferences) => preferences.morphemes);
  const { docIndex, slot } = view;
  const { sentence } = docIndex.phrases.get(slot.predicate);
  const title = text.document.sentence(docIndex.sentenceLabels[sentence]);
  const Tree = shape === "rows" ? RowTree : ArcTree;
  const cell = shape === "rows" ? `, [data-slot="${slot.predicate} ${slot.case}"]` : "";
  const pane = useReveal(`[data-phrase="${slot.predicate}"]${cell}`, docIndex);
  return (
    <section ref={markWhenNarrow} className="card sentence-card" aria-label={title}>
      <header className="panel-head">
        <h2>{title}</h2>
        <button
          type="button"
          className="quiet-button"
          aria-pressed={morphemes}
          onClick={() => togglePreference("morphemes")}
        >
          {text.document.morphemes}
        </button>
        <SaveMenu figure="tree" within={pane} name={docIndex.overlay.document.sentences[sentence].id} />
        <Switch
          label={text.document.view}
          choices={TREE_VIEWS}
          chosen={shape}
          names={text.document.views}
          onChoose={(choice) => amend({ view: choice })}
        />
      </header>
      <Prompt view={view} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard. */}
      <div ref={pane} className="pane" data-pane tabIndex={0}>
        <Tree view={view} sentence={sentence} marks={marks} morphemes={morphemes} />
      </div>
      <Exophors view={view} />
    </section>
  );
}
