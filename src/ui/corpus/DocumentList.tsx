import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useMemo, useRef } from "react";
import { FIELDS } from "../../state/commands/command.ts";
import { COMMANDS } from "../../state/commands/table.ts";
import { type ListRow, listRows, showDocument } from "../../state/corpora/browsing.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { modeOf } from "../../state/route/fields/editing.ts";
import { amend, useRoute } from "../../state/route/navigation.ts";
import { type Result, useChosenRun } from "../../state/runs/runs.ts";
import { Keys } from "../controls/Keys.tsx";
import { useText } from "../text/useText.ts";

const ROW_HEIGHT = 50;
const EXCERPT = 40;
/** Characters shown before a search's first hit. */
const LEAD = 4;

export function DocumentList({ corpus, present }: { readonly corpus: Corpus; readonly present: number }) {
  const text = useText();
  const search = useRoute((route) => route.search);
  const { results } = useChosenRun(corpus).run;
  const isBlind = useRoute((route) => modeOf(route) === "blind");
  const found = useMemo(() => listRows(corpus, search), [corpus, search]);
  const at = useRoute((route) => route.at);
  const isCurrent = ({ index, hit, isHit }: ListRow) => index === present && (!isHit || hit === at);
  const show = ({ index, hit, isHit }: ListRow) => showDocument(corpus.documents[index].id, isHit ? hit : undefined);
  const pane = useRef<HTMLElement>(null);
  const rows = useVirtualizer({
    count: found.length,
    getScrollElement: () => pane.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  const place = found.findIndex(isCurrent);
  const isListed = found.some(({ index }) => index === present);
  const height = rows.scrollRect?.height;
  useEffect(() => {
    // Reading on from a hit leaves the list where it is.
    if (height && (place >= 0 || !isListed)) rows.scrollToIndex(Math.max(place, 0));
  }, [rows, place, isListed, height]);
  const visible = rows.getVirtualItems();
  const tabStop = visible.find(({ index }) => isCurrent(found[index])) ?? visible.at(0);

  function showFirst() {
    if (found.length > 0) show(found[0]);
    pane.current?.focus();
  }
  return (
    <>
      <form className="search" action={showFirst}>
        <input
          id={FIELDS.search}
          aria-label={text.corpus.search}
          placeholder={text.corpus.search}
          autoComplete="off"
          value={search}
          onChange={({ target }) => amend({ search: target.value })}
        />
        {search ? <span className="muted numeral">{found.length}</span> : <Keys keys={COMMANDS.search.keys} />}
      </form>
      <nav ref={pane} className="documents" aria-label={text.corpus.list} tabIndex={-1}>
        {found.length === 0 && <p className="muted waiting">{text.corpus.noMatch}</p>}
        <ol style={{ height: rows.getTotalSize() }}>
          {visible.map((row) => {
            const listed = found[row.index];
            const { index, hit } = listed;
            const { id, text: content, warnings, done, changes } = corpus.documents[index];
            return (
              <li key={listed.isHit ? `${id} ${hit}` : id} style={{ top: row.start, height: ROW_HEIGHT }}>
                <button
                  type="button"
                  aria-current={isCurrent(listed)}
                  tabIndex={row === tabStop ? 0 : -1}
                  onClick={() => show(listed)}
                >
                  <span lang="ja" className="excerpt clipped">
                    <Excerpt content={content} hit={hit} length={search.trim().length} />
                  </span>
                  <span className="muted clipped">
                    {warnings.length > 0 && <span title={text.corpus.warnings(warnings.length)}>⚠ </span>}
                    {done && <span className="done-mark">{text.editor.done}</span>}
                    {changes > 0 && <span title={text.persistence.changes(changes)}>✎{changes} </span>}
                    {id}
                  </span>
                  {!isBlind && !listed.isHit && <ErrorCount result={results.get(index)} />}
                </button>
              </li>
            );
          })}
        </ol>
      </nav>
    </>
  );
}

function Excerpt({
  content,
  hit,
  length,
}: {
  readonly content: string;
  readonly hit?: number;
  readonly length: number;
}) {
  if (hit === undefined) return content.slice(0, EXCERPT) || "—";
  const end = hit + length;
  return (
    <>
      {hit > LEAD && "…"}
      {content.slice(Math.max(0, hit - LEAD), hit)}
      <mark>{content.slice(hit, end)}</mark>
      {content.slice(end, end + EXCERPT)}
    </>
  );
}

function ErrorCount({ result }: { readonly result?: Result }) {
  const text = useText();
  if (result?.refused) return <span className="muted">{text.corpus.notAnalysed}</span>;
  if (!result?.counts) return null;
  const { length } = result.errors;
  return (
    <span className="error-count numeral" role="img" aria-label={text.corpus.errors(length)} data-clean={length === 0}>
      {length === 0 ? "✓" : `✕ ${length}`}
    </span>
  );
}
