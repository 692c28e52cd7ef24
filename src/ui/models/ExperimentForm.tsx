import type { FormEvent } from "react";
import { GROUPS } from "../../core/analysis/features/groups.ts";
import { type Row, rowsUnder } from "../../core/experiment/design.ts";
import { shortfallOf } from "../../core/experiment/size.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { useSize } from "../../state/models/descriptions.ts";
import { chosenHistory, chosenRows, runRows } from "../../state/models/experiments.ts";
import { amend, useRoute } from "../../state/route/navigation.ts";
import { Check } from "../controls/Check.tsx";
import { corpusTitle } from "../text/titles.ts";
import { useText } from "../text/useText.ts";
import { HistoryField, listWith, SeedField, StartButton } from "./fields.tsx";

export function ExperimentForm({ corpus }: { readonly corpus: Corpus }) {
  const text = useText();
  const route = useRoute();
  const title = corpusTitle(text, corpus.file);
  const size = useSize(corpus);
  const rows = rowsUnder(chosenHistory(route));
  const chosen = chosenRows(route).map(({ name }) => name);
  const shortfall = size && shortfallOf(size, { isOnward: false, holdsOut: true });

  function glossOf({ name, adds }: Row): string {
    if (name === "BL" || name === "SC" || name === "ALL") return text.table.glosses[name];
    const base = rows.find((row) => row.name === name.split(/[+-]/)[0])?.adds ?? [];
    const changed = [...base, ...adds].filter((group) => base.includes(group) !== adds.includes(group));
    return changed.map((group) => `${adds.includes(group) ? "+" : "−"} ${GROUPS[group][text.language]}`).join(" ");
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    if (size) runRows(text.table.job, corpus, size, route);
  }
  return (
    <form className="card job-form" aria-label={text.table.job} onSubmit={submit}>
      <header>
        <h2>{text.table.title(title)}</h2>
        <p className="muted numeral">{size ? text.models.size(size) : "…"}</p>
      </header>
      <p className="muted">{text.table.note}</p>
      <HistoryField history={chosenHistory(route)} note={text.table.historyNotes[chosenHistory(route)]} />
      <fieldset className="choices table-rows" aria-label={text.table.rows}>
        <div className="panel-head">
          <h3>{text.table.rows}</h3>
          <button
            type="button"
            className="quiet-button"
            onClick={() => amend({ rows: rows.map(({ name }) => name).join() })}
          >
            {text.recipe.all}
          </button>
          <button type="button" className="quiet-button" onClick={() => amend({ rows: "" })}>
            {text.table.none}
          </button>
        </div>
        {rows.map((row) => (
          <Check
            key={row.name}
            checked={chosen.includes(row.name)}
            note={glossOf(row)}
            onChange={(checked) => amend({ rows: listWith(chosen, row.name, checked) })}
          >
            {row.name}
          </Check>
        ))}
      </fieldset>
      <SeedField />
      <StartButton
        name={text.table.run(chosen.length)}
        isReady={size !== undefined && chosen.length > 0}
        obstacle={shortfall && text.models.shortfalls[shortfall](size)}
      />
    </form>
  );
}
