import { memo } from "react";
import type { Piece } from "../../core/evaluation/concordance.ts";
import { openItem, type Page, type Row } from "../../state/review/queue.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { selectRow, stepPage } from "../../state/route/paging.ts";
import { Pager } from "../controls/Pager.tsx";
import { useReveal } from "../controls/reveal.ts";
import { useText } from "../text/useText.ts";
import { disagreementOf, faultOf, OWNERS, odds, topicName, verdictName } from "./labels.ts";
import { Side } from "./Side.tsx";
import "../controls/lines.css";
import "./queue.css";

/** A page of a queue, lined up on the words in question. */
export function QueueTable({ page, present }: { readonly page: Page; readonly present?: Row }) {
  const text = useText();
  const { rows, first } = page;
  const [{ queue }, { status }] = [page.source, page.filter];
  const pane = useReveal('[aria-current="true"]', present);
  const chosen = useRoute((route) => route.row);
  const sides = text.review.sides[queue];
  const byMargin = rows.some((row) => disagreementOf(row) && disagreementOf(row)?.confidence === undefined);
  const lastColumn = queue === "changes" ? "origin" : status !== "open" ? "verdict" : byMargin ? "margin" : "odds";
  const hasLastColumn = queue !== "differences" || status !== "open";
  return (
    <section className="lines queue" aria-label={text.review.list} data-queue={queue} data-status={status}>
      <div ref={pane} className="lines-pane" data-pane>
        <table>
          <thead>
            <tr>
              <th className="queue-context">{text.review.context}</th>
              <th>{text.review.phrase}</th>
              <th className="queue-side">{sides.before}</th>
              <th className="queue-side">{sides.after}</th>
              {hasLastColumn && <th className="queue-remark">{text.review.lastColumns[lastColumn]}</th>}
            </tr>
          </thead>
          <tbody>
            {[...rows.entries()].map(([place, row]) => (
              <Line
                key={first + place}
                row={row}
                place={first + place}
                present={row === present}
                focused={first + place === chosen}
              />
            ))}
          </tbody>
        </table>
      </div>
      <Pager page={page} names={text.errors} onStep={stepPage} />
    </section>
  );
}

interface LineProps {
  readonly row: Row;
  readonly place: number;
  readonly present: boolean;
  /** The reader has moved to it, so Enter must not go on pressing whatever was clicked last. */
  readonly focused: boolean;
}

const takeFocus = (button: HTMLElement | null) => button?.focus({ preventScroll: true });

const Line = memo(({ row, place, present, focused }: LineProps) => {
  const text = useText();
  const fault = faultOf(row);
  const owners = OWNERS[row.queue];
  const pieces = (some: readonly Piece[]) => (
    <span>
      {[...some.entries()].map(([key, { text, role }]) => (
        <span key={key} data-role={role && owners[role === "gold" ? "before" : "after"]}>
          {text}
        </span>
      ))}
    </span>
  );
  return (
    <tr aria-current={present} onClick={() => selectRow(place)} onDoubleClick={openItem}>
      <td lang="ja">
        <div className="before">{pieces(row.line.before)}</div>
      </td>
      <td lang="ja">
        <button
          type="button"
          ref={focused ? takeFocus : undefined}
          tabIndex={present ? 0 : -1}
          onKeyDown={({ key }) => key === "Enter" && openItem()}
        >
          <small>{topicName(text, row.role ?? row.type)}</small> <strong>{row.line.predicate}</strong>
        </button>
        {pieces(row.line.after)}
      </td>
      <td>
        <Side item={row} side="before" />
      </td>
      <td>
        {fault ? (
          <span className="caution">{text.review.faults[fault.kind][0]}</span>
        ) : (
          <Side item={row} side="after" />
        )}
      </td>
      {(row.queue !== "differences" || row.remark.verdict) && (
        <td className="muted numeral">
          <LastCell row={row} />
        </td>
      )}
    </tr>
  );
});

function LastCell({ row }: { readonly row: Row }) {
  const text = useText();
  if (row.queue === "changes") return text.review.origins[row.transaction.origin];
  if (row.remark.verdict) return verdictName(text, row, row.remark.verdict);
  const disagreement = disagreementOf(row);
  if (!disagreement?.strength) return null;
  const { confidence, strength } = disagreement;
  return confidence === undefined ? strength.toFixed(2) : `${odds(text, strength)} : 1`;
}
