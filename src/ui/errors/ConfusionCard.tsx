import { max } from "d3-array";
import { type CSSProperties, useRef } from "react";
import { TYPES_OR_NONE } from "../../core/evaluation/filter.ts";
import { filtersOf } from "../../core/evaluation/study.ts";
import { exportName } from "../../state/errors/exporting.ts";
import { leaveConfusion, refine } from "../../state/errors/filters.ts";
import type { Report } from "../../state/errors/report.ts";
import { TableMenu } from "../tables/TableMenu.tsx";
import { numeral } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { labelOf } from "./labels.ts";
import { confusionTable } from "./tables.ts";

export function ConfusionCard({ report }: { readonly report: Report }) {
  const text = useText();
  const { confusion, query } = report;
  const chart = useRef<HTMLDivElement>(null);
  const nameOf = (type: string) => labelOf(text, "gold", type).name;
  const glossOf = (type: string) => labelOf(text, "gold", type).gloss;
  const largest = max(confusion.flatMap((counts, row) => counts.filter((_, column) => column !== row))) || 1;

  function cellButton(row: number, column: number) {
    const [gold, answer, slots] = [TYPES_OR_NONE[row], TYPES_OR_NONE[column], confusion[row][column]];
    const chosen = query.filter.gold === gold && query.filter.answer === answer;
    return (
      <button
        type="button"
        className="heat"
        data-tone={row === column ? undefined : "bad"}
        style={{ "--depth": slots / largest } as CSSProperties}
        aria-label={`${text.errors.columns.gold} ${nameOf(gold)}, ${text.errors.columns.answer} ${nameOf(answer)}: ${slots}`}
        aria-pressed={chosen}
        disabled={slots === 0 && !chosen}
        onClick={() =>
          chosen
            ? leaveConfusion({ gold: undefined })
            : refine({ gold, answer, type: undefined, outcome: undefined, cause: undefined, change: undefined })
        }
      >
        {slots === 0 ? "·" : numeral(slots)}
      </button>
    );
  }
  return (
    <section className="error-card" aria-label={text.errors.confusion}>
      <header className="panel-head">
        <h2>{text.errors.confusion}</h2>
        <TableMenu
          name={exportName(report, filtersOf(query.filter).confusion, "confusion")}
          title={text.errors.confusion}
          chart={chart}
          table={() => confusionTable(report, text)}
        />
      </header>
      <div ref={chart} className="heat-chart confusion">
        <table className="heat-table numeral">
          <thead>
            <tr>
              <td />
              {TYPES_OR_NONE.map((type) => (
                <th key={type} title={glossOf(type)}>
                  {nameOf(type)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {TYPES_OR_NONE.map((gold, row) => (
              <tr key={gold}>
                <th scope="row" title={glossOf(gold)}>
                  {nameOf(gold)}
                </th>
                {TYPES_OR_NONE.map((answer, column) => (
                  <td key={answer}>{cellButton(row, column)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="muted card-note">{text.errors.confusionNote}</p>
    </section>
  );
}
