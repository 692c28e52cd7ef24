import { type FormEvent, useId, useState } from "react";
import { respell } from "../../core/analysis/positions/explore.ts";
import { type Exploration, useCompletions, useExplorations } from "../../state/models/questions.ts";
import { useRoute, visit } from "../../state/navigation.ts";
import { Distributions } from "../figures/Distributions.tsx";
import { numeral } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import "./positions.css";

/** The paper's Tables 1 and 2, for any position and in each source. */
export function PositionsPanel() {
  const text = useText();
  const position = useRoute((route) => route.position);
  const beside = useRoute((route) => route.beside);
  const explorations = useExplorations(position, beside);
  return (
    <>
      <div className="actions">
        <PositionField key={`position ${position}`} field="position" chosen={position} />
        <PositionField key={`beside ${beside}`} field="beside" chosen={beside} />
        {beside && (
          <>
            <button type="button" className="button" onClick={() => visit({ position: beside, beside: position })}>
              {text.positions.swap}
            </button>
            <button type="button" className="button" onClick={() => visit({ beside: undefined })}>
              {text.positions.clear}
            </button>
          </>
        )}
        <p className="muted">{text.positions.note}</p>
      </div>
      <div className="sources">
        {explorations?.map((exploration) => (
          <SourceCard key={exploration.source} exploration={exploration} position={position} beside={beside} />
        ))}
      </div>
    </>
  );
}

/** A predicate alone stands for its commonest position. */
function PositionField({ field, chosen = "" }: { readonly field: "position" | "beside"; readonly chosen?: string }) {
  const text = useText();
  const list = useId();
  const [typed, setTyped] = useState(chosen);
  const completions = useCompletions(respell(typed));
  function submit(event: FormEvent) {
    event.preventDefault();
    const wanted = respell(typed);
    if (wanted) visit({ [field]: completions.includes(wanted) ? wanted : (completions[0] ?? wanted) });
    else if (field === "beside") visit({ beside: undefined });
  }
  return (
    <form onSubmit={submit}>
      <label className="field">
        {text.positions[field]}
        <input
          lang="ja"
          list={list}
          value={typed}
          placeholder={text.positions.example}
          onChange={({ target: { value } }) => {
            setTyped(value);
            if (completions.includes(value)) visit({ [field]: value });
          }}
        />
      </label>
      <datalist id={list}>
        {completions.map((completion) => (
          <option key={completion} value={completion} />
        ))}
      </datalist>
    </form>
  );
}

interface SourceProps {
  readonly exploration: Exploration;
  readonly position: string;
  readonly beside?: string;
}

function SourceCard({ exploration: { source, portrait, pair }, position, beside }: SourceProps) {
  const text = useText();
  return (
    <section className="card stack" aria-label={text.positions.sources[source]}>
      <h2>{text.positions.sources[source]}</h2>
      {portrait ? (
        <div className="portrait numeral">
          <div>
            <h3 className="muted">{text.positions.nouns(portrait.fillings)}</h3>
            <ol>
              {portrait.nouns.map(({ noun, count, share }) => (
                <li key={noun}>
                  <span lang="ja" className="clipped">
                    {noun}
                  </span>
                  <span className="muted">{numeral(count)}</span>
                  <span>{(100 * share).toFixed(1)}%</span>
                </li>
              ))}
            </ol>
          </div>
          <div>
            <h3 className="muted">{text.positions.nearest}</h3>
            <ol>
              {portrait.nearest.map(({ position: near, similarity }) => (
                <li key={near}>
                  <button type="button" aria-pressed={near === beside} onClick={() => visit({ beside: near })}>
                    <span lang="ja" className="clipped">
                      {near}
                    </span>
                    <span>{similarity.toFixed(3)}</span>
                  </button>
                </li>
              ))}
            </ol>
          </div>
        </div>
      ) : (
        <p className="muted">
          {text.positions.uncounted(position)} {text.positions.spelling}
        </p>
      )}
      {portrait && !pair && (
        <p className="muted">{beside ? text.positions.uncounted(beside) : text.positions.nearestNote}</p>
      )}
      {pair && beside && (
        <figure className="stack">
          <figcaption>
            {text.positions.pair(pair.similarity?.toFixed(3) ?? "—", pair.chainPmi?.toFixed(2) ?? "—")}
          </figcaption>
          <Distributions positions={[position, beside]} nouns={pair.nouns} nounHeading={text.inspector.noun} />
        </figure>
      )}
    </section>
  );
}
