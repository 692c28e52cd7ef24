import { Fragment, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Answer } from "../../core/analysis/cascade/trace.ts";
import { type PhraseId, phraseText } from "../../core/document/document.ts";
import { EXOPHORS, type Exophor } from "../../core/document/relation.ts";
import type { DocumentIndex, OverlaySlot } from "../../state/document/document-index.ts";
import { useReveal } from "../controls/reveal.ts";
import type { Mark } from "../document/marks.ts";
import { zeroPronounsOf } from "../document/restore.ts";
import { linkPath } from "../figures/link.ts";
import { withGloss } from "../inspector/statements.ts";
import { useText } from "../text/useText.ts";
import "./passage.css";

/** A longer text is set in smaller type. */
const MOST_LARGE_PHRASES = 40;

interface Props {
  readonly docIndex: DocumentIndex;
  readonly selected: OverlaySlot;
  /** Where the arrow from the selected slot leads, and whose answer that is. */
  readonly link?: { readonly to: Answer; readonly owner: Mark };
  readonly marks: ReadonlyMap<Answer, Mark>;
  readonly evidence?: readonly PhraseId[];
  /** Goes under the text, and into a saved figure. */
  readonly children?: ReactNode;
  zeroPronoun(slot: OverlaySlot): ReactNode;
  onPick(picked: PhraseId | Exophor, shifted: boolean): void;
}

/** The text in large type, with an arrow from the selected φ to what it stands for. */
export function Passage({ docIndex, selected, link, marks, evidence, children, zeroPronoun, onPick }: Props) {
  const text = useText();
  const entering = [...marks].find(([, mark]) => mark === "entering")?.[0];
  const pane = useReveal(`[data-phrase="${entering ?? selected.predicate}"]`, docIndex);
  const word = (answer: PhraseId | Exophor, content: string) => (
    <button
      type="button"
      className="phrase"
      tabIndex={-1}
      data-phrase={answer}
      data-role={marks.get(answer)}
      data-evidence={evidence?.some((id) => id === answer) || undefined}
      aria-label={content.trim() ? undefined : "␣"}
      onClick={({ shiftKey }) => onPick(answer, shiftKey)}
    >
      {content}
    </button>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard.
    <div ref={pane} className="pane" data-pane tabIndex={0}>
      <div className="large-text" data-figure data-long={docIndex.phrases.all.length > MOST_LARGE_PHRASES}>
        <div className="passage-lines">
          {docIndex.overlay.document.sentences.map((sentence) => {
            const gaps = zeroPronounsOf(docIndex, sentence);
            return (
              <p key={sentence.phrases[0]?.id} lang="ja">
                {sentence.phrases.map((phrase) => (
                  <Fragment key={phrase.id}>
                    {gaps.get(phrase.id)?.map((slot) => (
                      <Fragment key={`${slot.predicate} ${slot.case}`}>{zeroPronoun(slot)}</Fragment>
                    ))}
                    {word(phrase.id, phraseText(phrase))}
                  </Fragment>
                ))}
              </p>
            );
          })}
          <div className="passage-outside">
            <span className="muted">{text.try.outside}</span>
            {EXOPHORS.map((exophor) => (
              <Fragment key={exophor}>{word(exophor, withGloss(exophor, text))}</Fragment>
            ))}
          </div>
          {children}
          {link && <Link predicate={selected.predicate} {...link} />}
        </div>
      </div>
    </div>
  );
}

/** Lies over the words of its parent, and measures them after each drawing and each change of size. */
function Link({ predicate, to, owner }: { readonly predicate: PhraseId } & NonNullable<Props["link"]>) {
  const svg = useRef<SVGSVGElement>(null);
  const [path, setPath] = useState<string>();
  useLayoutEffect(() => {
    const lines = svg.current?.parentElement;
    if (!lines) return;
    function measure(lines: HTMLElement) {
      const origin = lines.getBoundingClientRect();
      const boxOf = (selector: string) => {
        const box = lines.querySelector(selector)?.getBoundingClientRect();
        return box && new DOMRect(box.x - origin.x, box.y - origin.y, box.width, box.height);
      };
      const start = boxOf(".omitted[aria-pressed=true]") ?? boxOf(`[data-phrase="${predicate}"]`);
      const end = boxOf(`[data-phrase="${to}"]`);
      // A saved copy must break its lines where these break.
      lines.style.setProperty("--measured-width", `${origin.width}px`);
      setPath(start && end ? linkPath(start, end) : undefined);
    }
    measure(lines);
    const observer = new ResizeObserver(() => measure(lines));
    observer.observe(lines);
    return () => observer.disconnect();
  });
  return (
    <svg ref={svg} className="passage-link" data-role={owner} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
