import { DOCUMENT_ENDS } from "../../core/formats/plain-text/choices.ts";
import type { TextPreview } from "../../core/formats/plain-text/preview.ts";
import { type Previewing, stopOpening } from "../../state/corpora/opening.ts";
import { Check } from "../controls/Check.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Switch } from "../controls/Switch.tsx";
import { useText } from "../text/useText.ts";
import "./text-preview.css";

const MOST_SPEAKERS = 12;

/** Plain text as it was cut, beside the choices that cut it. Nothing is stored until the user accepts. */
export function TextPreviewDialog({ previewing: { name, preview, choose } }: { readonly previewing: Previewing }) {
  const { textPreview: text, cancel } = useText();
  const { choices, speakers, looksWrapped } = preview;
  const named = speakers.slice(0, MOST_SPEAKERS).join("、") + (speakers.length > MOST_SPEAKERS ? "…" : "");
  return (
    <Dialog title={text.title(name)} closeLabel={cancel} onClose={stopOpening}>
      <div className="text-preview">
        <div className="text-choices">
          <Check checked={choices.aozora} note={text.aozoraNote} onChange={(aozora) => choose({ aozora })}>
            {text.aozora}
          </Check>
          <Check
            checked={choices.speakers}
            note={named || text.speakersNote}
            onChange={(speakers) => choose({ speakers })}
          >
            {text.speakers}
          </Check>
          <Check checked={choices.joinLines} note={text.joinNote} onChange={(joinLines) => choose({ joinLines })}>
            {text.join}
          </Check>
          {looksWrapped && !choices.joinLines && (
            <p className="banner" data-warning>
              {text.looksWrapped}
            </p>
          )}
          <div>
            <h3>{text.documentEnd}</h3>
            <Switch
              label={text.documentEnd}
              choices={DOCUMENT_ENDS}
              chosen={choices.documentEnd}
              names={text.documentEnds}
              onChoose={(documentEnd) => choose({ documentEnd })}
            />
            <p className="muted">{text.documentEndNote}</p>
          </div>
          <footer>
            <p role="status" className="numeral">
              {text.totals(preview.documents, preview.sentences)}
            </p>
            <button type="button" className="button" onClick={() => choose(undefined)}>
              {text.open}
            </button>
          </footer>
        </div>
        <Sentences preview={preview} />
      </div>
    </Dialog>
  );
}

function Sentences({ preview: { shown, documents } }: { readonly preview: TextPreview }) {
  const { textPreview: text } = useText();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard.
    <section className="cut-text" aria-label={text.sentences} tabIndex={0}>
      {[...shown.entries()].map(([place, { id, length, sentences }]) => (
        <article key={place}>
          <h3 className="muted">{id}</h3>
          <ol lang="ja">
            {[...sentences.entries()].map(([index, { speaker, text }]) => (
              <li key={index}>
                {speaker && <b className="speaker">{speaker}</b>}
                {text}
              </li>
            ))}
          </ol>
          {length > sentences.length && <p className="muted">{text.moreSentences(length - sentences.length)}</p>}
        </article>
      ))}
      {documents > shown.length && <p className="muted">{text.moreDocuments(documents - shown.length)}</p>}
    </section>
  );
}
