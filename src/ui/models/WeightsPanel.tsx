import { max } from "d3-array";
import { STAGES, type Stage } from "../../core/analysis/cascade/trace.ts";
import { GROUP_NAMES, GROUPS } from "../../core/analysis/features/groups.ts";
import { CASES } from "../../core/document/relation.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { useModelName } from "../../state/models/stored.ts";
import { openOccurrence, useWeights, type Weight } from "../../state/models/weights.ts";
import { amend, useRoute, visit } from "../../state/route/navigation.ts";
import { Check } from "../controls/Check.tsx";
import { Menu } from "../controls/Menu.tsx";
import { Notice } from "../controls/Notice.tsx";
import { Bar } from "../figures/Bar.tsx";
import type { Catalogue } from "../text/catalogue.ts";
import { numeral, signed } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import "./fields.css";
import "./weights.css";

const stageName = (text: Catalogue, stage: Stage) =>
  stage.length === 1 ? `(${stage})` : text.weights.selection(stage);

/** In the paper's judge, a feature has a weight for each stage and each side of the match. */
function whereOf(text: Catalogue, { stage, side }: Weight): string | undefined {
  if (!stage || !side || stage === "c") return stage && stageName(text, stage);
  return `${stageName(text, stage)} · ${text.weights.sides[stage === "a" || stage === "b" ? stage : "selection"][side]}`;
}

export function WeightsPanel({ corpus }: { readonly corpus: Corpus }) {
  const text = useText();
  const route = useRoute();
  const nameOf = useModelName();
  const { strongest, failure } = useWeights(corpus, route);
  if (failure) {
    return (
      <Notice failed title={text.weights.failed}>
        <p>{failure}</p>
      </Notice>
    );
  }
  if (!strongest) return <p className="muted waiting">{text.loading.analysing}</p>;
  const { weights, done, total, hasStages, hasFolds, isLinearPart } = strongest;
  const title = text.weights.title(nameOf(route.model));
  return (
    <div className="weights">
      <section className="card stack" aria-label={title}>
        <header className="panel-head">
          <h2>{title}</h2>
          <span className="muted numeral">{text.weights.sampled(done, total)}</span>
        </header>
        {isLinearPart && <p className="muted">{text.weights.linearPart}</p>}
        <div className="actions">
          <Filter field="case" choices={CASES} nameOf={(name) => name} />
          <Filter field="group" choices={GROUP_NAMES} nameOf={(group) => GROUPS[group][text.language]} />
          {hasStages ? (
            <Filter
              field="stage"
              choices={STAGES.filter((stage) => stage !== "OUTSIDE")}
              nameOf={(stage) => stageName(text, stage)}
            />
          ) : (
            <span className="muted">{text.weights.oneWeight}</span>
          )}
          <Check checked={route.unmet === "on"} onChange={(checked) => visit({ unmet: checked ? "on" : "off" })}>
            {text.weights.unmet}
          </Check>
        </div>
        {weights.length > 0 && <WeightTable weights={weights} />}
        {weights.length === 0 && done === total && <p className="muted waiting">{text.weights.empty}</p>}
      </section>
      <Places weight={weights.find(({ key }) => key === route.weight)} hasFolds={hasFolds} />
    </div>
  );
}

interface FilterProps<Choice> {
  readonly field: "case" | "group" | "stage";
  readonly choices: readonly Choice[];
  nameOf(choice: Choice): string;
}

function Filter<Choice extends string>({ field, choices, nameOf }: FilterProps<Choice>) {
  const text = useText();
  const chosen = useRoute((route) => choices.find((choice) => choice === route[field]));
  const titleOf = (choice?: Choice) => (choice ? nameOf(choice) : text.weights.any);
  const items = [undefined, ...choices].map((choice) => ({
    name: titleOf(choice),
    chosen: choice === chosen,
    run: () => visit({ [field]: choice }),
  }));
  return (
    <Menu items={items}>
      <span className="muted">{text.weights[field]}</span> {titleOf(chosen)}
    </Menu>
  );
}

function WeightTable({ weights }: { readonly weights: readonly Weight[] }) {
  const text = useText();
  const chosen = useRoute((route) => route.weight);
  const largest = max(weights, ({ weight }) => Math.abs(weight)) ?? 1;
  return (
    <table className="listing weight-table">
      <thead>
        <tr>
          <th>{text.weights.case}</th>
          <th>{text.weights.columns.feature}</th>
          <th>{text.weights.columns.weight}</th>
          <th>{text.weights.columns.slots}</th>
        </tr>
      </thead>
      <tbody>
        {weights.map((each) => (
          <tr key={each.key} aria-current={each.key === chosen}>
            <td lang="ja">{each.case}</td>
            <td>
              <button type="button" title={each.feature} onClick={() => amend({ weight: each.key })}>
                {each.gloss[text.language]}
                <span className="muted">
                  {[GROUPS[each.group][text.language], whereOf(text, each)].filter(Boolean).join(" · ")}
                </span>
              </button>
            </td>
            <td>
              <Bar value={each.weight} largest={largest} label={signed(each.weight, 2)} owner="model" />
            </td>
            <td className="numeral">{numeral(each.slots)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Places({ weight, hasFolds }: { readonly weight?: Weight; readonly hasFolds: boolean }) {
  const text = useText();
  const { places = [], slots = 0 } = weight ?? {};
  return (
    <section className="card stack" aria-label={text.weights.places}>
      <header className="panel-head">
        <h2>{text.weights.places}</h2>
      </header>
      {weight ? <p>{weight.gloss[text.language]}</p> : <p className="muted waiting">{text.weights.idle}</p>}
      {weight && slots === 0 && <p className="muted">{text.weights.nowhere}</p>}
      <ol className="places">
        {places.map((place) => (
          <li key={`${place.document} ${place.at}`}>
            <button type="button" lang="ja" onClick={() => openOccurrence(place, hasFolds)}>
              <Pieces pieces={place.line.before} />
              <strong>{place.line.predicate}</strong>
              <Pieces pieces={place.line.after} />
              <span className="muted">{place.document}</span>
            </button>
          </li>
        ))}
      </ol>
      {slots > places.length && <p className="muted">{text.weights.first(places.length, slots)}</p>}
      {weight && hasFolds && <p className="muted">{text.weights.folds}</p>}
    </section>
  );
}

const Pieces = ({ pieces }: { readonly pieces: Weight["places"][number]["line"]["before"] }) =>
  [...pieces.entries()].map(([place, { text, role }]) => (role ? <mark key={place}>{text}</mark> : text));
