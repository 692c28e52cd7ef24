import type { CSSProperties } from "react";
import { ARGUMENT_TYPES, CASES } from "../../core/document/relation.ts";
import { type Counts, f1 } from "../../core/evaluation/scores.ts";
import type { Agreement } from "../../core/review/adjudication.ts";
import { showItems } from "../../state/review/queue.ts";
import { numeral } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import "./agreement.css";

const COLUMNS = [...ARGUMENT_TYPES, "all"] as const;
const LEADING: readonly string[] = ["all", ...CASES];

/** All labels together, then the cases that are analysed, then the rest by frequency. */
function rolesInOrder(agreement: Agreement): string[] {
  const size = (role: string) => agreement.get(role)?.get("all")?.gold ?? 0;
  const others = [...agreement.keys()].filter((role) => !LEADING.includes(role)).sort((a, b) => size(b) - size(a));
  return [...LEADING.filter((role) => agreement.has(role)), ...others];
}

/** A label's name lists its differences. */
export function AgreementCard({ agreement, topic }: { readonly agreement: Agreement; readonly topic?: string }) {
  const text = useText();
  const nameOf = (name: string) => (name === "all" ? text.review.anyTopic : name);
  return (
    <section className="agreement" aria-label={text.review.agreement}>
      <header className="panel-head">
        <h2>{text.review.agreement}</h2>
        <span className="muted clipped" title={text.review.agreementNote}>
          {text.review.agreementNote}
        </span>
      </header>
      <div className="agreement-pane">
        <table className="numeral">
          <thead>
            <tr>
              <td />
              {COLUMNS.map((column) => (
                <th key={column}>{nameOf(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rolesInOrder(agreement).map((role) => (
              <tr key={role}>
                <th scope="row">
                  <button
                    type="button"
                    className="quiet-button"
                    aria-pressed={role === (topic ?? "all")}
                    onClick={() => showItems({ topic: role === "all" ? undefined : role })}
                  >
                    {nameOf(role)}
                  </button>
                </th>
                {COLUMNS.map((column) => (
                  <Cell key={column} counts={agreement.get(role)?.get(column)} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Cell({ counts }: { readonly counts?: Counts }) {
  const text = useText();
  if (!counts) return <td className="muted">—</td>;
  const { correct, gold, predicted } = counts;
  const value = f1(counts) ?? 0;
  return (
    <td
      data-heat
      style={{ "--depth": value / 100 } as CSSProperties}
      title={text.review.agreed(correct, gold, predicted)}
    >
      <strong>{value.toFixed(1)}</strong>{" "}
      <small>
        {numeral(gold)} · {numeral(predicted)}
      </small>
    </td>
  );
}
