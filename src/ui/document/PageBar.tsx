import type { DocumentIndex } from "../../state/document/document-index.ts";
import { showPage } from "../../state/document/pages.ts";
import { Icon } from "../controls/Icon.tsx";
import { useText } from "../text/useText.ts";

/** The way through a document that has more than one page. */
export function PageBar({ docIndex }: { readonly docIndex: DocumentIndex }) {
  const { pages: text } = useText();
  const { page } = docIndex.overlay;
  if (!page) return null;
  const { index, starts, first, end } = page;
  const { sentenceLabels: labels } = docIndex;
  const range = text.sentences(labels[first], labels[end - 1], labels[labels.length - 1]);
  const step = (icon: "previous" | "next", to: number) => (
    <button
      type="button"
      className="quiet-button"
      aria-label={text[icon]}
      disabled={starts[to] === undefined}
      onClick={() => showPage(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <footer className="page-bar muted numeral">
      <span>{range}</span>
      <input
        key={index}
        type="range"
        aria-label={text.page}
        aria-valuetext={range}
        max={starts.length - 1}
        defaultValue={index}
        onPointerUp={({ currentTarget }) => showPage(currentTarget.valueAsNumber)}
        onKeyUp={({ currentTarget }) => currentTarget.valueAsNumber !== index && showPage(currentTarget.valueAsNumber)}
      />
      {step("previous", index - 1)}
      {step("next", index + 1)}
    </footer>
  );
}
