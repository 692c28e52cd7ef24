import { max } from "d3-array";
import type { CSSProperties } from "react";
import { TYPES_OR_NONE } from "../../core/evaluation/filter.ts";
import { refine } from "../../state/errors/filters.ts";
import type { Report } from "../../state/errors/report.ts";
import { numeral } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { labelOf } from "./labels.ts";

export function ConfusionCard({ report: { confusion, query } }: { readonly report: Report }) {
  const text = useText();
  const nameOf = (type: string) => labelOf(text, "gold", type).name;
  const shortName = (type: string) => nameOf(type).replace("INTRA_", "");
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
          refine(
            chosen ? { answer: undefined } : { gold, answer, outcome: undefined, cause: undefined, change: undefined },
          )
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
      </header>
      <table className="heat-table numeral">
        <thead>
          <tr>
            <td />
            {TYPES_OR_NONE.map((type) => (
              <th key={type}>{shortName(type)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {TYPES_OR_NONE.map((gold, row) => (
            <tr key={gold}>
              <th scope="row">{shortName(gold)}</th>
              {TYPES_OR_NONE.map((answer, column) => (
                <td key={answer}>{cellButton(row, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted card-note">{text.errors.confusionNote}</p>
    </section>
  );
}
