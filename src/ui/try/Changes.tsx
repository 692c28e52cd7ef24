import { type ReactNode, useMemo } from "react";
import type { DocumentIndex, OverlaySlot } from "../../state/document/document-index.ts";
import { selectSlot } from "../../state/document/selection.ts";
import { isView, useShown } from "../../state/document/view.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { changesBetween, type TextEdit } from "../../state/try/analysis-diff.ts";
import { isLatestEdit, useTyping } from "../../state/try/typing.ts";
import { decimal } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";

const MOST_ANSWERS = 8;
const MOST_MARGINS = 4;
/** Characters kept on either side of what was edited. */
const CONTEXT = 5;

export function Changes() {
  const text = useText();
  const typing = useTyping();
  const earlier = useRoute((route) => (isLatestEdit(typing, route) ? typing.before : undefined));
  const shown = useShown();
  const before = earlier?.docIndex;
  // Two models differ by more than the edit.
  const after = isView(shown) && shown.source.model === earlier?.source.model ? shown.docIndex : undefined;
  const changes = useMemo(() => before && after && changesBetween(before, after), [before, after]);
  const name = (docIndex: DocumentIndex, slot?: OverlaySlot) =>
    !slot || slot.answer === "none" ? "—" : docIndex.name(slot.answer);
  return (
    <section className="changes" aria-label={text.try.changes}>
      <header className="panel-head">
        <h3>{text.try.changes}</h3>
      </header>
      {before && after && changes ? (
        <>
          <Edit edit={changes.edit} />
          {changes.answers.length === 0 && <p className="muted">{text.try.unchanged}</p>}
          {changes.answers.slice(0, MOST_ANSWERS).map(({ before: was, after: now }) => (
            <Change key={`${now.predicate} ${now.case}`} docIndex={after} slot={now}>
              <del>{name(before, was)}</del> → <ins>{name(after, now)}</ins>
            </Change>
          ))}
          {changes.answers.length > MOST_ANSWERS && (
            <p className="muted">{text.try.more(changes.answers.length - MOST_ANSWERS)}</p>
          )}
          {changes.margins.length > 0 && <p className="muted">{text.try.margins}</p>}
          {changes.margins.slice(0, MOST_MARGINS).map(({ before: was, after: now }) => (
            <Change key={`${now.predicate} ${now.case}`} docIndex={after} slot={now}>
              {decimal(was.margin ?? 0)} → {decimal(now.margin ?? 0)}
            </Change>
          ))}
        </>
      ) : (
        <p className="muted">{text.try.changesHint}</p>
      )}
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
