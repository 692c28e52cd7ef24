import { replaceFilter } from "../../state/errors/filters.ts";
import type { Report } from "../../state/errors/report.ts";
import { useText } from "../text/useText.ts";

/** Where to start: the cell of the score table with the most errors. */
export function Headline({ report: { costliest, query } }: { readonly report: Report }) {
  const { errors } = useText();
  if (!costliest) return null;
  const { row, column } = costliest;
  const show = () => replaceFilter({ kind: query.filter.kind, case: row, type: column, outcome: "error" });
  return (
    <p className="headline numeral">
      {errors.headline(row, column, errors.where[column], costliest.errors, costliest.of)}{" "}
      <button type="button" className="quiet-button" onClick={show}>
        {errors.readThem}
      </button>
    </p>
  );
}
