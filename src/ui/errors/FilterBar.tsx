import { sort } from "d3-array";
import { useState } from "react";
import type { Slice } from "../../core/evaluation/breakdown.ts";
import { CHOICES, FACET_NAMES, type Facet } from "../../core/evaluation/filter.ts";
import { USAGE_FACETS } from "../../core/evaluation/usage.ts";
import { FIELDS } from "../../state/commands/command.ts";
import { clearFilter, leaveConfusion, refine, toggle } from "../../state/errors/filters.ts";
import { choicesOf, type Report } from "../../state/errors/report.ts";
import { amend, useRoute } from "../../state/route/navigation.ts";
import { Icon } from "../controls/Icon.tsx";
import { Menu } from "../controls/Menu.tsx";
import { figure, numeral } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { labelOf } from "./labels.ts";
import { RowsMenu } from "./RowsMenu.tsx";
import { SampleMenu } from "./SampleMenu.tsx";
import { SavedFilters } from "./SavedFilters.tsx";

/** A longer menu of predicates is narrowed by searching. */
const MOST_CHOICES = 60;

const OF_ANTECEDENT: readonly Facet[] = ["particle", "distance", "salience"];

export function FilterBar({ report }: { readonly report: Report }) {
  const text = useText();
  const search = useRoute((route) => route.search);
  const { query, matches, population, changes, hasStages, hasConfidence } = report;
  const { filter } = query;
  const hasTags = query.subject.tags.length > 0;
  const paired = query.subject.against !== undefined;
  const offered: Partial<Record<Facet, boolean>> = {
    kind: false,
    type: false,
    cause: hasStages,
    confidence: hasConfidence,
    tag: hasTags,
    tagged: hasTags,
    change: paired,
    voice: false,
    speaker: false,
  };
  const inUsage: Partial<Record<Facet, boolean>> = { speaker: report.hasSpeakers, confidence: hasConfidence };
  const facets = report.annotator
    ? USAGE_FACETS.filter((facet) => (inUsage[facet] ?? true) || filter[facet] !== undefined)
    : FACET_NAMES.filter((facet) => (offered[facet] ?? true) || filter[facet] !== undefined);
  const scope = [filter.kind, filter.case, filter.type, filter.gold].flatMap((value) =>
    value ? labelOf(text, "gold", value).name : [],
  );
  return (
    <section className="filter-bar" aria-label={text.errors.filters}>
      <div className="facets">
        {facets.map((facet) => (
          <FacetMenu key={facet} facet={facet} report={report} />
        ))}
      </div>
      <div className="filter-line">
        <p role="status" className="numeral">
          <strong>{numeral(matches)}</strong> {text.errors.matches(population, scope.join(" · "))}{" "}
          {population > 0 && !filter.sample && <span className="muted">{figure((100 * matches) / population)}%</span>}
        </p>
        {paired &&
          ["fixed", "broken"].map((change) => (
            <button
              key={change}
              type="button"
              className="button numeral"
              data-change={change}
              aria-pressed={filter.change === change}
              onClick={() => toggle("change", change, { outcome: undefined, cause: undefined })}
            >
              <strong>{numeral(changes.find(({ value }) => value === change)?.slots ?? 0)}</strong>{" "}
              {labelOf(text, "change", change).name}
            </button>
          ))}
        <input
          id={FIELDS.search}
          aria-label={text.errors.search}
          placeholder={text.errors.search}
          autoComplete="off"
          value={search}
          onChange={({ target }) => amend({ search: target.value, row: undefined })}
        />
        <button type="button" className="button" onClick={clearFilter}>
          {text.errors.clear}
        </button>
        <SampleMenu filter={filter} />
        <SavedFilters />
        <RowsMenu report={report} />
      </div>
    </section>
  );
}

/** Each choice says how many slots it would leave. */
function FacetMenu({ facet, report }: { readonly facet: Facet; readonly report: Report }) {
  const text = useText();
  const [choices, setChoices] = useState<readonly Slice[]>();
  const chosen = report.query.filter[facet];
  const fixed: Partial<Record<Facet, readonly string[]>> = CHOICES;
  const order = fixed[facet];
  const listed = order
    ? sort(choices?.filter(({ value }) => order.includes(value)) ?? [], ({ value }) => order.indexOf(value))
    : (choices?.slice(0, MOST_CHOICES) ?? []);
  const items = listed.map(({ value, slots }) => {
    const { name, gloss } = labelOf(text, facet, value);
    return { name, note: gloss, figure: numeral(slots), chosen: value === chosen, run: () => toggle(facet, value) };
  });
  const title = text.errors.facets[facet];
  const setting = chosen === undefined ? undefined : labelOf(text, facet, chosen).name;
  async function load() {
    setChoices(undefined);
    setChoices(await choicesOf(report, facet));
  }
  return (
    <span
      className="facet"
      data-set={setting !== undefined}
      title={OF_ANTECEDENT.includes(facet) && !report.annotator ? text.errors.ofAntecedent : undefined}
    >
      <Menu
        id={facet === "case" ? FIELDS.filter : undefined}
        items={items}
        empty={choices ? text.errors.noChoices : "…"}
        onOpen={load}
      >
        {title} {setting && <strong className="clipped">{setting}</strong>}
      </Menu>
      {setting !== undefined && (
        <button
          type="button"
          className="button"
          aria-label={text.errors.remove(`${title} ${setting}`)}
          onClick={() => (facet === "answer" ? leaveConfusion({}) : refine({ [facet]: undefined }))}
        >
          <Icon name="close" />
        </button>
      )}
    </span>
  );
}
