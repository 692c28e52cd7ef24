import { COMMANDS } from "../../state/commands/table.ts";
import { openItem, type Row } from "../../state/review/queue.ts";
import { Keys } from "../controls/Keys.tsx";
import { useReveal } from "../controls/reveal.ts";
import { moment } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { disagreementOf, faultOf, OWNERS, odds, topicName } from "./labels.ts";
import { Side } from "./Side.tsx";
import { Revert, Verdicts } from "./Verdicts.tsx";
import "./item.css";

interface Props {
  readonly row: Row;
  /** Its place in the queue, from 1, and the queue's length. */
  readonly place: readonly [number, number];
}

/** One item in its document, and what can be done about it. The buttons stay put from one item to the next. */
export function ItemCard({ row, place }: Props) {
  const text = useText();
  const fault = faultOf(row);
  const sides = fault ? (row.before ? (["before"] as const) : []) : (["before", "after"] as const);
  return (
    <section className="item-card" aria-label={text.review.detail}>
      <header className="panel-head">
        <span className="muted numeral">{text.review.place(...place)}</span>
        <span className="muted clipped">{row.span.sentence}</span>
        <button type="button" className="quiet-button" onClick={openItem}>
          {text.review.inCorpus} <Keys keys={COMMANDS.openItem.keys} />
        </button>
      </header>
      <Passage row={row} />
      <div className="item-facts" aria-live="polite">
        <h2 lang="ja" className="clipped">
          {row.span.text} <small>{topicName(text, row.role ?? row.type)}</small>
        </h2>
        <dl>
          {sides.map((side) => (
            <div key={side}>
              <dt className="muted">{text.review.sides[row.queue][side]}</dt>
              <dd>
                <Side item={row} side={side} />
              </dd>
            </div>
          ))}
          {row.frame.length > 0 && (
            <div>
              <dt className="muted">{text.review.frame}</dt>
              <dd lang="ja" className="frame">
                {row.frame.map(({ role, fillers }) => (
                  <span key={role}>
                    <span className="muted">{role}</span> {fillers}
                  </span>
                ))}
              </dd>
            </div>
          )}
        </dl>
        <Grounds row={row} />
      </div>
      {row.queue === "changes" ? <Revert row={row} /> : <Verdicts row={row} />}
    </section>
  );
}

function Passage({ row }: { readonly row: Row }) {
  const text = useText();
  const pane = useReveal("[data-subject]", row);
  const owners = { ...OWNERS[row.queue], both: "agreed" };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard.
    <section ref={pane} className="passage" data-pane lang="ja" tabIndex={0} aria-label={text.review.passage}>
      {row.passage.map((marks) => (
        <p key={marks[0].at}>
          {marks.map(({ at, text, role }) =>
            role === "subject" ? (
              <strong key={at} data-subject>
                {text}
              </strong>
            ) : (
              <span key={at} data-role={role && owners[role]}>
                {text}
              </span>
            ),
          )}
        </p>
      ))}
    </section>
  );
}

/** Why the item is listed. */
function Grounds({ row }: { readonly row: Row }) {
  const text = useText();
  const [fault, disagreement] = [faultOf(row), disagreementOf(row)];
  if (fault) return <p className="caution">{text.review.faults[fault.kind][1]}</p>;
  if (row.queue === "changes") {
    const { time, origin } = row.transaction;
    const when = moment(time, text.language);
    return <p className="muted">{`${when} · ${text.review.origins[origin]}`}</p>;
  }
  if (!disagreement) return null;
  const { confidence, strength, trainedOn } = disagreement;
  const byMargin = strength > 0 ? text.review.margin(strength.toFixed(2)) : text.review.unranked;
  return (
    <p className="muted">
      {confidence === undefined ? byMargin : text.review.odds(odds(text, strength))}{" "}
      {trainedOn && <span className="caution">{text.review.trainedOnThis}</span>}
    </p>
  );
}
