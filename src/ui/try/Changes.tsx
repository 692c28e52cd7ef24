import { type ReactNode, useMemo, useState } from "react";
import type { DocumentIndex, OverlaySlot } from "../../state/document/document-index.ts";
import { selectSlot } from "../../state/document/selection.ts";
import type { View } from "../../state/document/view.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { changesBetween, type TextEdit } from "../../state/try/analysis-diff.ts";
import { isLatestEdit, useTyping } from "../../state/try/typing.ts";
import { nameOf } from "../inspector/statements.ts";
import { decimal } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";

const MOST_ANSWERS = 8;
const MOST_MARGINS = 4;
/** Characters kept on either side of what was edited. */
const CONTEXT = 5;

/** What the latest edit did to the answers. */
export function Changes({ view, showsMargins }: { readonly view: View; readonly showsMargins: boolean }) {
  const text = useText();
  const typing = useTyping();
  const earlier = useRoute((route) => (isLatestEdit(typing, route) ? typing.before : undefined));
  // Two models differ by more than the edit.
  const before = earlier?.source.model === view.source.model ? earlier.docIndex : undefined;
  const after = view.docIndex;
  const changes = useMemo(() => before && changesBetween(before, after), [before, after]);
  const [opened, setOpened] = useState<typeof changes>();
  if (!before || !changes) return null;

  const answers = opened === changes ? changes.answers : changes.answers.slice(0, MOST_ANSWERS);
  const margins = showsMargins ? changes.margins.slice(0, MOST_MARGINS) : [];
  const name = (docIndex: DocumentIndex, slot?: OverlaySlot) =>
    !slot || slot.answer === "none" ? "—" : nameOf(docIndex, slot.answer, text);
  return (
    <section className="changes" aria-label={text.try.changes}>
      <header className="panel-head">
        <h3>{text.try.changes}</h3>
      </header>
      <Edit edit={changes.edit} />
      {answers.length === 0 && <p className="muted">{text.try.unchanged}</p>}
      {answers.map(({ before: was, after: now }) => (
        <Change key={`${now.predicate} ${now.case}`} docIndex={after} slot={now}>
          <del>{name(before, was)}</del> → <ins>{name(after, now)}</ins>
        </Change>
      ))}
      {answers.length < changes.answers.length && (
        <button type="button" className="quiet-button" onClick={() => setOpened(changes)}>
          {text.try.more(changes.answers.length - answers.length)}
        </button>
      )}
      {margins.length > 0 && <p className="muted">{text.try.margins}</p>}
      {margins.map(({ before: was, after: now }) => (
        <Change key={`${now.predicate} ${now.case}`} docIndex={after} slot={now}>
          {decimal(was.margin ?? 0)} → {decimal(now.margin ?? 0)}
        </Change>
      ))}
    </section>
  );
}

function Edit({ edit }: { readonly edit: TextEdit }) {
  return (
    <p lang="ja" className="edit">
      {[...edit.entries()].map(([place, { value, added, removed }]) => {
        if (added) return <ins key={place}>{value}</ins>;
        if (removed) return <del key={place}>{value}</del>;
        const characters = [...value];
        const head = place === 0 ? [] : characters.splice(0, CONTEXT);
        const tail = place === edit.length - 1 ? [] : characters.splice(-CONTEXT);
        return [...head, characters.length > 0 ? "…" : "", ...tail].join("");
      })}
    </p>
  );
}

function Change({
  docIndex,
  slot,
  children,
}: {
  readonly docIndex: DocumentIndex;
  readonly slot: OverlaySlot;
  readonly children: ReactNode;
}) {
  return (
    <button type="button" lang="ja" className="change" onClick={() => selectSlot(slot)}>
      <span>
        {docIndex.predicateName(slot.predicate)} <span className="muted">{slot.case}</span>
      </span>
      <span className="numeral">{children}</span>
    </button>
  );
}
