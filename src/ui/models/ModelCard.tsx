import { type FormEvent, useState } from "react";
import { GROUPS } from "../../core/analysis/features/groups.ts";
import { JUDGE_NAMES } from "../../core/analysis/model/recipe.ts";
import type { ModelId } from "../../core/resources.ts";
import { failureTextIfAny } from "../../state/app/failures.ts";
import { reanalyse } from "../../state/commands/shell.ts";
import { type Description, useDescription } from "../../state/models/descriptions.ts";
import { showPanel } from "../../state/models/panels.ts";
import {
  deleteModel,
  exportModel,
  modelIds,
  nameOfModel,
  renameModel,
  useStoredModels,
} from "../../state/models/stored.ts";
import { fieldsOf, showErrors } from "../../state/models/training.ts";
import { useRoute, visit } from "../../state/route/navigation.ts";
import { Chip } from "../controls/Chip.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Menu } from "../controls/Menu.tsx";
import { figure, moment, numeral } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { LearningCurve } from "./LearningCurve.tsx";

interface Props {
  readonly id: ModelId;
  readonly name: string;
  /** Absent for a shipped model. */
  readonly created?: number;
}

export function ModelCard({ id, name, created }: Props) {
  const text = useText();
  const stored = useStoredModels();
  const isInUse = useRoute((route) => route.model === id);
  const { data: description, error } = useDescription(id);
  const failure = failureTextIfAny(error);
  const [asking, setAsking] = useState<"rename" | "delete">();
  const others = modelIds(stored)
    .filter((other) => other !== id)
    .map((other) => ({ name: nameOfModel(other, stored), run: () => showErrors(id, other) }));
  const form = description && fieldsOf(description);
  const more = [
    { name: text.modelList.weights, run: () => showPanel("weights", { model: id, weight: undefined }) },
    ...(form
      ? [
          {
            name: text.modelList.reuse,
            note: form.isWhole ? undefined : text.modelList.startGone,
            run: () => visit(form.fields),
          },
        ]
      : []),
    { name: text.modelList.export, note: text.modelList.exportNote, run: () => exportModel(id) },
    ...(created === undefined ? [] : (["rename", "delete"] as const)).map((question) => ({
      name: text.modelList[question],
      run: () => setAsking(question),
    })),
  ];
  return (
    <article className="card model-card" aria-label={name}>
      <header>
        <h3 className="clipped">{name}</h3>
        <span className="muted">{created === undefined ? text.modelList.shipped : moment(created, text.language)}</span>
        <div className="actions">
          {isInUse ? (
            <Chip owner="agreed">{text.modelList.inUse}</Chip>
          ) : (
            <button type="button" className="button" onClick={() => reanalyse({ model: id })}>
              {text.modelList.use}
            </button>
          )}
          <button type="button" className="button" onClick={() => showErrors(id)}>
            {text.modelList.errors}
          </button>
          <Menu items={others}>{text.modelList.compare}</Menu>
          <Menu label={text.modelList.more(name)} items={more}>
            ⋯
          </Menu>
        </div>
      </header>
      {failure && <p className="caution">{failure}</p>}
      {description?.recipe.judge === "neural" && <p className="muted">{text.neural.card}</p>}
      {description && <Facts description={description} />}
      <LearningCurve points={description?.provenance?.curve ?? []} />
      {asking && <Question id={id} name={name} asking={asking} onClose={() => setAsking(undefined)} />}
    </article>
  );
}

function Facts({ description: { recipe, provenance, convention, documents } }: { readonly description: Description }) {
  const { modelList, models, language } = useText();
  const { from, crossValidated, curve = [], corrections } = provenance ?? {};
  const judge = JUDGE_NAMES[recipe.judge];
  const facts = {
    data: provenance ? `${provenance.corpus}: ${models.size(provenance)}` : modelList.documents(documents),
    corrections: corrections && numeral(corrections),
    how: modelList.how(judge, models.histories[recipe.history], recipe.seed, from?.name),
    cases: convention === "base-form" && modelList.baseForm,
    without: recipe.without.map((group) => GROUPS[group][language]).join(language === "ja" ? "、" : "; "),
    crossValidated: crossValidated && modelList.f1(figure(crossValidated.all), figure(crossValidated.zero)),
  };
  return (
    <div className="stack">
      <dl className="facts numeral">
        {(Object.keys(facts) as (keyof typeof facts)[])
          .filter((fact) => facts[fact])
          .map((fact) => (
            <div key={fact}>
              <dt className="muted">{modelList.facts[fact]}</dt>
              <dd>{facts[fact]}</dd>
            </div>
          ))}
      </dl>
      {from && from.seen > 0 && (crossValidated || curve.length > 0) && (
        <p className="caution">{modelList.seen(from.name, from.seen)}</p>
      )}
    </div>
  );
}

function Question({ id, name, asking, onClose }: Props & { readonly asking: "rename" | "delete"; onClose(): void }) {
  const text = useText();
  const [newName, setNewName] = useState(name);
  function submit(event: FormEvent) {
    event.preventDefault();
    if (asking === "delete") deleteModel(id);
    else if (newName.trim() !== name) renameModel(id, newName.trim());
    onClose();
  }
  return (
    <Dialog title={name} closeLabel={text.close} onClose={onClose}>
      <form className="labelled-row" onSubmit={submit}>
        {asking === "delete" ? (
          <p>{text.modelList.confirm}</p>
        ) : (
          <label className="labelled">
            {text.recipe.name}
            <input autoFocus value={newName} onChange={({ target }) => setNewName(target.value)} />
          </label>
        )}
        <button type="submit" className="button primary" disabled={newName.trim() === ""}>
          {text.modelList[asking]}
        </button>
      </form>
    </Dialog>
  );
}
