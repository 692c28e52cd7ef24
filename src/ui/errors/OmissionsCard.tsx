import { useRef } from "react";
import { COUNTED_CASES, countedFilter, GROUPINGS, type Omissions } from "../../core/evaluation/usage.ts";
import { exportName } from "../../state/errors/exporting.ts";
import { refine } from "../../state/errors/filters.ts";
import type { Report } from "../../state/errors/report.ts";
import { visit } from "../../state/route/navigation.ts";
import { Switch } from "../controls/Switch.tsx";
import { TableMenu } from "../tables/TableMenu.tsx";
import { figure, numeral } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { labelOf } from "./labels.ts";
import { omissionsTable, omissionsTitle } from "./tables.ts";
import "./omissions.css";

/** The rest are in the exported table. */
const MOST_ROWS = 40;

/** How often each case is omitted. A bar leads to its rows in the concordance. */
export function OmissionsCard({ report }: { readonly report: Report }) {
  const text = useText();
  const chart = useRef<HTMLDivElement>(null);
  const { omissions, query, hasSpeakers } = report;
  if (!omissions) return null;
  const { per, all, rows } = omissions;
  const { filter } = query;

  function row(value: string | undefined, counts: readonly Omissions[]) {
    const name = value === undefined ? text.errors.values.all : labelOf(text, per, value).name;
    return (
      <tr key={value ?? ""}>
        <th scope="row" lang="ja" className="clipped">
          {name}
        </th>
        {COUNTED_CASES.map((each, i) => {
          const { omitted, of } = counts[i];
          const isChosen = filter[per] === value && filter.case === each && filter.type === "zero";
          const choose = () =>
            refine(
              isChosen
                ? { [per]: undefined, case: undefined, type: undefined }
                : { [per]: value, case: each, type: "zero" },
            );
          return (
            <td key={each}>
              {of > 0 && (
                <button
                  type="button"
                  className="numeral"
                  aria-label={text.usage.omitted(`${name} ${each}`, omitted, of)}
                  aria-pressed={isChosen}
                  onClick={choose}
                >
                  <span className="share">
                    <span style={{ width: `${(100 * omitted) / of}%` }} />
                  </span>
                  <strong>{figure((100 * omitted) / of)}%</strong>
                  <span className="muted">
                    {numeral(omitted)}/{numeral(of)}
                  </span>
                </button>
              )}
            </td>
          );
        })}
      </tr>
    );
  }
  return (
    <section className="error-card omissions" data-annotator={report.annotator} aria-label={text.usage.omissions}>
      <header className="panel-head">
        <h2>{omissionsTitle(report, text)}</h2>
        <Switch
          label={text.usage.per}
          choices={GROUPINGS.filter((choice) => hasSpeakers || choice !== "speaker")}
          names={text.usage.groupings}
          chosen={per}
          onChoose={(choice) => visit({ per: choice })}
        />
        <TableMenu
          name={exportName(report, countedFilter(filter, per), `omissions-by-${per}`)}
          title={text.usage.omissions}
          chart={chart}
          table={() => omissionsTable(report, text)}
        />
      </header>
      <div ref={chart} className="omission-chart">
        <table>
          <thead>
            <tr>
              <td />
              {COUNTED_CASES.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {row(undefined, all)}
            {rows.slice(0, MOST_ROWS).map(({ value, counts }) => row(value, counts))}
          </tbody>
        </table>
      </div>
      <p className="muted card-note">
        {text.usage.note} {rows.length > MOST_ROWS && text.usage.commonest(MOST_ROWS, rows.length)}
      </p>
    </section>
  );
}
