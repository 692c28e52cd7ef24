import { type FormEvent, useId, useState } from "react";
import { choosePosition, type Exploration, useCompletions, useExplorations } from "../../state/models/positions.ts";
import { useRoute, visit } from "../../state/route/navigation.ts";
import { Options } from "../controls/Options.tsx";
import { Distributions } from "../figures/Distributions.tsx";
import { numeral, signed } from "../text/numbers.ts";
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
        <PositionField field="position" />
        <PositionField field="beside" />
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

function PositionField({ field }: { readonly field: "position" | "beside" }) {
  const text = useText();
  const list = useId();
  const chosen = useRoute((route) => route[field] ?? "");
  const [draft, setDraft] = useState<string>();
  const completions = useCompletions(draft ?? chosen);
  async function choose(typed: string) {
    await choosePosition(field, typed);
    setDraft((latest) => (latest === typed ? undefined : latest));
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    choose(draft ?? chosen);
  }
  return (
    <form onSubmit={submit}>
      <label className="labelled">
        {text.positions[field]}
        <input
          lang="ja"
          list={list}
          value={draft ?? chosen}
          placeholder={text.positions.example}
          onChange={({ target: { value } }) => {
            setDraft(value);
            if (completions.includes(value)) choose(value);
          }}
        />
      </label>
      <Options id={list} values={completions} />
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
          <figcaption className="actions numeral">
            <strong>{text.positions.similarity(pair.similarity?.toFixed(3) ?? "—")}</strong>
            {pair.chainPmi !== undefined && (
              <span className="muted">{text.positions.chainPmi(signed(pair.chainPmi, 2))}</span>
            )}
          </figcaption>
          <Distributions positions={[position, beside]} nouns={pair.nouns} nounHeading={text.inspector.noun} />
        </figure>
      )}
    </section>
  );
}
