import { max } from "d3-array";
import { type ReactNode, useRef } from "react";
import { errorRate, type Loss, type Slice } from "../../core/evaluation/breakdown.ts";
import type { Facet } from "../../core/evaluation/filter.ts";
import { BREAKDOWNS, filtersOf } from "../../core/evaluation/study.ts";
import { exportName } from "../../state/errors/exporting.ts";
import { toggle } from "../../state/errors/filters.ts";
import type { Report } from "../../state/errors/report.ts";
import { useRoute, visit } from "../../state/route/navigation.ts";
import { nameOfRun, showRuns } from "../../state/runs/run-list.ts";
import { Switch } from "../controls/Switch.tsx";
import { TableMenu } from "../tables/TableMenu.tsx";
import { figure, numeral } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { labelOf } from "./labels.ts";
import { breakdownTable } from "./tables.ts";

export function BreakdownCard({ report }: { readonly report: Report }) {
  const text = useText();
  const chart = useRef<HTMLDivElement>(null);
  const { by, losses, slices = [], tagged, hasStages, query } = report;
  const model = useRoute((route) => route.model);
  const fromText = useRoute((route) => route.parse === "own" && route.run === undefined);
  const paired = report.otherScores !== undefined;
  const compareTrees = () => showRuns({ against: nameOfRun({ model, parse: "file" }) });

  function content() {
    if (losses) return <Losses losses={losses} paired={paired} />;
    if (slices.length === 0) return <p className="muted waiting">{text.errors[tagged ? "noTags" : "noSlices"]}</p>;
    return tagged ? <TagCounts slices={slices} tagged={tagged} /> : <Slices slices={slices} />;
  }
  return (
    <section className="error-card" aria-label={text.errors.breakdown}>
      <header className="panel-head">
        <h2>{text.corpus.errors(report.errors)}</h2>
        <Switch
          label={text.errors.breakdown}
          choices={BREAKDOWNS.filter((choice) => hasStages || choice !== "stages")}
          names={text.errors.breakdowns}
          chosen={by}
          onChoose={(choice) => visit({ by: choice })}
        />
        <TableMenu
          name={exportName(report, filtersOf(query.filter)[by], by)}
          title={text.errors.breakdowns[by]}
          chart={chart}
          table={() => breakdownTable(report, text)}
        />
      </header>
      <div ref={chart} className="bars">
        {content()}
      </div>
      {losses && fromText && !paired && (
        <button type="button" className="quiet-button card-note" onClick={compareTrees}>
          {text.errors.onGoldTrees}
        </button>
      )}
    </section>
  );
}

function Losses({ losses, paired }: { readonly losses: readonly Loss[]; readonly paired: boolean }) {
  const text = useText();
  const largest = max(losses, ({ errors }) => errors) || 1;
  return (
    <>
      <p className="bar-row muted">
        <span className="bar-heading">{paired && text.errors.rightInOther}</span>
        <span title={text.errors.ceilingNote}>{text.errors.ceiling}</span>
      </p>
      {losses.map(({ cause, errors, ceiling, rightInOther }) => (
        <BarRow key={cause} facet="cause" value={cause} share={errors / largest} amount={numeral(errors)}>
          <span>{paired && errors > 0 && numeral(rightInOther)}</span>
          <span>{errors > 0 && figure(ceiling)}</span>
        </BarRow>
      ))}
    </>
  );
}

function Slices({ slices }: { readonly slices: readonly Slice[] }) {
  const text = useText();
  return (
    <>
      <p className="bar-row muted">
        <span className="bar-heading">{text.errors.rate}</span>
        <span>{text.errors.rest}</span>
      </p>
      {slices.map((slice) => {
        const { facet, value, errors, slots, rest } = slice;
        const amount = `${numeral(errors)}/${numeral(slots)}`;
        return (
          <BarRow key={`${facet} ${value}`} facet={facet} value={value} share={errors / slots} amount={amount}>
            <span>{figure(errorRate(slice))}%</span>
            <span>{rest.slots > 0 && `${figure(errorRate(rest))}%`}</span>
          </BarRow>
        );
      })}
    </>
  );
}

function TagCounts({ slices, tagged }: { readonly slices: readonly Slice[] } & Required<Pick<Report, "tagged">>) {
  const { errors } = useText();
  return (
    <>
      <p className="bar-row muted">
        <span className="bar-heading">{errors.taggedOf(tagged.slots, tagged.of)}</span>
        <span>{errors.shareOfTagged}</span>
      </p>
      {slices.map(({ value, slots }) => (
        <BarRow key={value} facet="tag" value={value} share={slots / slices[0].slots} amount={numeral(slots)}>
          <span />
          <span>{figure((100 * slots) / tagged.slots)}%</span>
        </BarRow>
      ))}
    </>
  );
}

interface BarProps {
  readonly facet: Facet;
  readonly value: string;
  /** Of the bar's full length. */
  readonly share: number;
  readonly amount: string;
  readonly children: ReactNode;
}

const SELF_EXPLAINING: readonly Facet[] = ["cause", "phenomenon", "tag"];

function BarRow({ facet, value, share, amount, children }: BarProps) {
  const text = useText();
  const chosen = useRoute((route) => route[facet] === value);
  const { name, gloss } = labelOf(text, facet, value);
  return (
    <button
      type="button"
      className="bar-row numeral"
      data-rate={facet === "cause" || facet === "tag" ? undefined : true}
      title={gloss}
      aria-pressed={chosen}
      onClick={() =>
        toggle(facet, value, facet === "tag" ? { tagged: undefined } : { outcome: "error", change: undefined })
      }
    >
      <span className="clipped">
        {!SELF_EXPLAINING.includes(facet) && <span className="muted">{text.errors.facets[facet]} </span>}
        {name}
      </span>
      <span className="share error-share">
        <span style={{ width: `${100 * share}%` }} />
      </span>
      <strong>{amount}</strong>
      {children}
    </button>
  );
}
