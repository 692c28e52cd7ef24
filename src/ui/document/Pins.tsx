import { type PhraseId, phraseText } from "../../core/document/document.ts";
import { argumentsOf } from "../../state/document/document-index.ts";
import type { View } from "../../state/document/view.ts";
import { Chip } from "../controls/Chip.tsx";
import { reveal } from "../controls/reveal.ts";
import { useText } from "../text/useText.ts";

/** Characters of context on either side. */
const CONTEXT = 10;

function revealPhrase(id: PhraseId): void {
  for (const element of document.querySelectorAll(`[data-phrase="${id}"]`)) reveal(element);
}

/** Keeps the selected slot's antecedents in view, however far away they are. A click scrolls to one. */
export function Pins({ view: { docIndex, slot, noun } }: { readonly view: View }) {
  const text = useText();
  const predicate = docIndex.phrases.get(slot.predicate);
  const pins = argumentsOf(noun ?? slot);
  return (
    <div className="pins">
      {pins.length === 0 && <span className="muted clipped">{text.document.noAntecedent}</span>}
      {pins.map(({ phrase: id, role }) => {
        const { phrase, sentence, index } = docIndex.phrases.get(id);
        const words = docIndex.overlay.document.sentences[sentence].phrases.map(phraseText);
        const before = [...words.slice(0, index).join("")];
        const back = docIndex.sentencesBack(slot.predicate, id);
        const phrasesBack =
          docIndex.phrases.all.indexOf(predicate) - docIndex.phrases.all.indexOf(docIndex.phrases.get(id));
        return (
          <button key={id} type="button" className="pin" onClick={() => revealPhrase(id)}>
            <Chip owner={role} label={text.roles[role]}>
              <span lang="ja" className="clipped">
                {phraseText(phrase)}
              </span>
              <small>{back === 0 ? text.document.phrasesAway(phrasesBack) : text.document.sentencesAway(back)}</small>
            </Chip>
            {sentence !== predicate.sentence && (
              <span lang="ja" className="muted clipped">
                {before.length > CONTEXT && "…"}
                {before.slice(-CONTEXT).join("")}
                <b>{words[index]}</b>
                {words.slice(index + 1).join("")}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
