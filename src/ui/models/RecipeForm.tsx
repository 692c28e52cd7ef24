import { type FormEvent, useState } from "react";
import { GROUP_NAMES, GROUPS, HISTORY_GROUPS } from "../../core/analysis/features/groups.ts";
import type { Recipe } from "../../core/analysis/model/recipe.ts";
import { shortfallOf } from "../../core/experiment/size.ts";
import { isShipped, MODEL_NAMES } from "../../core/resources.ts";
import { failureText } from "../../state/app/failures.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { useDescription, useSize } from "../../state/models/descriptions.ts";
import { modelIds, nameOfModel, useStoredModels } from "../../state/models/stored.ts";
import { needsOf, recipeOf, startOf, suggestName, train } from "../../state/models/training.ts";
import { amend, useRoute } from "../../state/route/navigation.ts";
import { Check } from "../controls/Check.tsx";
import { Menu } from "../controls/Menu.tsx";
import { Switch } from "../controls/Switch.tsx";
import { corpusTitle } from "../text/titles.ts";
import { useText } from "../text/useText.ts";
import { HistoryField, listWith, SeedField, StartButton } from "./fields.tsx";

/** In arguments. Under this, the shipped weights are worth more than all that the corpus teaches. */
const SMALL = 5000;

export function RecipeForm({ corpus }: { readonly corpus: Corpus }) {
  const text = useText();
  const route = useRoute();
  const title = corpusTitle(text, corpus.file);
  const size = useSize(corpus);
  const [name, setName] = useState("");
  const recipe = recipeOf(route);
  const start = useDescription(startOf(route) ?? "default");
  const suggestion = suggestName(corpus.file, route);

  function obstacle() {
    const shortfall = size && shortfallOf(size, needsOf(route));
    if (shortfall) return text.models.shortfalls[shortfall](size);
    if (startOf(route) && start.error) return failureText(start.error);
    if (startOf(route) && start.data && start.data.recipe.judge !== recipe.judge)
      return text.recipe.notOnward(route.judge);
    const hasNoFeatures = GROUP_NAMES.every(
      (group) => HISTORY_GROUPS.includes(group) || recipe.without.includes(group),
    );
    return hasNoFeatures ? text.recipe.noGroups : undefined;
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    train(name.trim() || suggestion, corpus, title, route);
    setName("");
  }
  return (
    <form className="card job-form" aria-label={text.models.panels.train} onSubmit={submit}>
      <header>
        <h2>{text.recipe.title(title)}</h2>
        <p className="muted numeral">{size ? text.models.size(size) : "…"}</p>
      </header>
      <div className="labelled">
        {text.recipe.judge}
        <Switch
          label={text.recipe.judge}
          choices={MODEL_NAMES}
          chosen={route.judge}
          onChoose={(judge) => amend({ judge, from: undefined, without: undefined })}
        />
        <p className="muted">{text.shell.models[route.judge]}</p>
      </div>
      {route.judge !== "paper" && <StartField isSmall={size !== undefined && size.arguments < SMALL} />}
      <Groups without={recipe.without} />
      <HistoryField history={recipe.history} note={text.recipe.historyNotes[recipe.history]} />
      {(["folds", "curve"] as const).map((trial) => (
        <Check
          key={trial}
          checked={route[trial] === "on"}
          note={text.recipe[`${trial}Note`]}
          onChange={(checked) => amend({ [trial]: checked ? "on" : "off" })}
        >
          {text.recipe[trial]}
        </Check>
      ))}
      <div className="labelled-row">
        <label className="labelled">
          {text.recipe.name}
          <input value={name} placeholder={suggestion} onChange={({ target }) => setName(target.value)} />
        </label>
        <SeedField />
      </div>
      <StartButton name={text.recipe.train} isReady={size !== undefined} obstacle={obstacle()} />
    </form>
  );
}

function StartField({ isSmall }: { readonly isSmall: boolean }) {
  const text = useText();
  const stored = useStoredModels();
  const from = useRoute(startOf);
  const nameOf = (id?: string) => (id ? nameOfModel(id, stored) : text.recipe.nothing);
  const judge = useRoute((route) => route.judge);
  const starts = modelIds(stored).filter((id) => id === judge || !isShipped(id));
  const items = (judge === "neural" ? starts : [undefined, ...starts]).map((id) => ({
    name: nameOf(id),
    chosen: id === from,
    run: () => amend({ from: id }),
  }));
  return (
    <div className="labelled">
      {text.recipe.from}
      <Menu label={`${text.recipe.from} ${nameOf(from)}`} items={items}>
        <span className="corpus-name clipped">{nameOf(from)}</span>
      </Menu>
      {judge === "neural" && <p className="muted">{text.recipe.linearPart}</p>}
      {isSmall && !from && <p className="muted">{text.recipe.small}</p>}
    </div>
  );
}

function Groups({ without }: Pick<Recipe, "without">) {
  const text = useText();
  return (
    <fieldset className="choices" aria-label={text.recipe.groups}>
      <div className="panel-head">
        <h3>{text.recipe.groups}</h3>
        <button type="button" className="quiet-button" onClick={() => amend({ without: "" })}>
          {text.recipe.all}
        </button>
        <button type="button" className="quiet-button" onClick={() => amend({ without: HISTORY_GROUPS.join() })}>
          {text.recipe.noHistory}
        </button>
      </div>
      {GROUP_NAMES.map((group) => (
        <Check
          key={group}
          checked={!without.includes(group)}
          onChange={(checked) => amend({ without: listWith(without, group, !checked) })}
        >
          {GROUPS[group][text.language]}
        </Check>
      ))}
    </fieldset>
  );
}
