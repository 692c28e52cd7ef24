import type { CSSProperties } from "react";
import { CASES } from "../../core/document/relation.ts";
import { f1 } from "../../core/evaluation/scores.ts";
import { AGREEMENT_TYPES, type Agreement, type AgreementCell, agreementTable } from "../../core/review/agreement.ts";
import type { Provenance } from "../../core/tables/table.ts";
import { showItems } from "../../state/review/queue.ts";
import { TableMenu } from "../tables/TableMenu.tsx";
import { numeral } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import "./agreement.css";

interface Props {
  readonly agreement: Agreement;
  readonly provenance: Provenance;
  readonly topic?: string;
}

/** A label's name lists its differences. */
export function AgreementCard({ agreement, provenance, topic }: Props) {
  const text = useText();
  const nameOf = (name: string) => (name === "all" ? text.review.anyTopic : name);
  return (
    <section className="agreement" aria-label={text.review.agreement}>
      <header className="panel-head">
        <h2>{text.review.agreement}</h2>
        <span className="muted clipped" title={text.review.kappaNote}>
          {text.review.agreementNote}
        </span>
        <TableMenu name="agreement" title={text.review.agreement} table={() => agreementTable(agreement, provenance)} />
      </header>
      <div className="agreement-pane">
        <table className="numeral">
          <thead>
            <tr>
              <td />
              {AGREEMENT_TYPES.map((column) => (
                <th key={column}>{nameOf(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...agreement.keys()].map((role) => (
              <tr key={role}>
                <th scope="row">
                  {role === "cases" ? (
                    <span className="pooled muted" title={CASES.join(" ")}>
                      {text.review.cases}
                    </span>
                  ) : (
                    <button
                      type="button"
                      className="quiet-button"
                      aria-pressed={role === (topic ?? "all")}
                      onClick={() => showItems({ topic: role === "all" ? undefined : role })}
                    >
                      {nameOf(role)}
                    </button>
                  )}
                </th>
                {AGREEMENT_TYPES.map((column) => (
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

function Cell({ counts }: { readonly counts?: AgreementCell }) {
  const text = useText();
  if (!counts) return <td className="muted">—</td>;
  const { correct, gold, predicted, kappa } = counts;
  const value = f1(counts) ?? 0;
  return (
    <td
      data-heat
      style={{ "--depth": value / 100 } as CSSProperties}
      title={text.review.agreed(correct, gold, predicted)}
    >
      <strong>{value.toFixed(1)}</strong> {kappa !== null && `κ ${kappa.toFixed(2)} `}
      <small>
        {numeral(gold)} · {numeral(predicted)}
      </small>
    </td>
  );
}
