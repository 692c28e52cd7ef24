import { useCorpus } from "../../state/corpora/corpora.ts";
import { useIsLoaded } from "../../state/models/loading.ts";
import { showPanel } from "../../state/models/panels.ts";
import { PANELS } from "../../state/route/fields/models.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { Switch } from "../controls/Switch.tsx";
import { Opening } from "../opening/Opening.tsx";
import { useText } from "../text/useText.ts";
import { Loading } from "../workspace/Loading.tsx";
import { NoCorpus } from "../workspace/NoCorpus.tsx";
import { ExperimentChart } from "./ExperimentChart.tsx";
import { ExperimentForm } from "./ExperimentForm.tsx";
import { JobCard } from "./JobCard.tsx";
import { ModelList } from "./ModelList.tsx";
import { PositionsPanel } from "./PositionsPanel.tsx";
import { RecipeForm } from "./RecipeForm.tsx";
import { WeightsPanel } from "./WeightsPanel.tsx";
import "./models.css";

/** Train, cross-validate and ablate on the open corpus, and look inside the models and the counts. */
export function ModelsScreen() {
  const text = useText();
  const panel = useRoute((route) => route.panel);
  const file = useRoute((route) => route.file);
  const model = useRoute((route) => route.model);
  const corpus = useCorpus();
  const ready = useIsLoaded(model);

  function content() {
    if (panel === "positions") return ready ? <PositionsPanel /> : <Loading model={model} />;
    if (panel === "weights") {
      if (!corpus) return <NoCorpus file={file} />;
      return ready ? <WeightsPanel key={`${file} ${model}`} corpus={corpus} /> : <Loading model={model} />;
    }
    const Form = panel === "train" ? RecipeForm : ExperimentForm;
    return (
      <div className="bench">
        {corpus ? <Form corpus={corpus} /> : <NoCorpus file={file} />}
        <div className="stack">
          {!ready && model !== "default" && <Loading model={model} />}
          <JobCard />
          {panel === "train" ? <ModelList /> : corpus && <ExperimentChart corpus={corpus} />}
        </div>
      </div>
    );
  }
  return (
    <main className="models">
      <Opening />
      <Switch
        label={text.models.panel}
        choices={PANELS}
        names={text.models.panels}
        chosen={panel}
        onChoose={(choice) => showPanel(choice)}
      />
      {content()}
    </main>
  );
}
