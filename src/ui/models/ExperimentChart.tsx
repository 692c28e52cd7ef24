import { useRef } from "react";
import { excludesZero } from "../../core/evaluation/bootstrap.ts";
import { f1 } from "../../core/evaluation/scores.ts";
import { PUBLISHED, TYPES } from "../../core/experiment/published.ts";
import type { Experiment } from "../../core/experiment/stored.ts";
import { downloadStem, saveFile } from "../../state/app/downloads.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { exportExperiment, useExperiment } from "../../state/models/experiments.ts";
import { Menu } from "../controls/Menu.tsx";
import { Notice } from "../controls/Notice.tsx";
import { Intervals } from "../figures/Intervals.tsx";
import { IMAGE_FORMATS, imageOf } from "../figures/image.ts";
import { moment, signed } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";

export function ExperimentChart({ corpus }: { readonly corpus: Corpus }) {
  const text = useText();
  const stem = downloadStem(corpus.file);
  const { experiment, isStale } = useExperiment(corpus);
  const frame = useRef<HTMLElement>(null);
  if (!experiment) {
    return (
      <Notice title={text.table.idle}>
        <p>{text.table.idleNote}</p>
      </Notice>
    );
  }
  const { documents, history, seed, finished } = experiment;
  const rows = experiment.rows.map(({ name, scores, intervals }) => ({
    name,
    estimates: TYPES.map((type, i) => ({
      value: f1(scores[type]),
      ...intervals[type],
      published: PUBLISHED[name]?.[i],
    })),
  }));
  const formats = IMAGE_FORMATS.map((format) => ({
    name: text.save[format],
    async run() {
      const chart = frame.current?.querySelector<HTMLElement>("[data-figure]");
      if (chart) saveFile(`${stem}-table.${format}`, await imageOf(chart, format));
    },
  }));
  return (
    <>
      <section className="card stack" aria-label={text.table.chart} ref={frame}>
        <header className="panel-head">
          <h2>{text.table.chart}</h2>
          <button type="button" className="button" onClick={() => exportExperiment(stem, experiment)}>
            {text.table.csv}
          </button>
          <Menu items={formats}>{text.table.save}</Menu>
        </header>
        {isStale && <p className="caution">{text.table.stale}</p>}
        <Intervals columns={TYPES} rows={rows} names={text.table.names} />
        <p className="muted">
          {text.table.measured(documents, text.models.histories[history], seed, moment(finished, text.language))}{" "}
          {text.table.caveat}
        </p>
      </section>
      {experiment.comparisons.length > 0 && <Gains comparisons={experiment.comparisons} />}
    </>
  );
}

function Gains({ comparisons }: Pick<Experiment, "comparisons">) {
  const text = useText();
  return (
    <section className="card stack" aria-label={text.table.gains}>
      <header className="panel-head">
        <h2>{text.table.gains}</h2>
        <span className="muted">{text.table.gainsNote}</span>
      </header>
      <table className="listing numeral">
        <thead>
          <tr>
            <td />
            {TYPES.map((type) => (
              <th key={type}>{type}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {comparisons.map(({ row, against, differences }) => (
            <tr key={`${row} ${against}`}>
              <th scope="row">{text.table.over(row, against)}</th>
              {TYPES.map((type) => {
                const { gain, low, high } = differences[type];
                return (
                  <td key={type}>
                    {excludesZero({ low, high }) ? <strong>{signed(gain)}</strong> : signed(gain)}{" "}
                    <span className="muted">
                      [{signed(low)}, {signed(high)}]
                    </span>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
