import { MODEL_NAMES } from "../../core/resources.ts";
import { COMMANDS } from "../../state/commands/table.ts";
import { discardModel, keepModel, saveModel, useModelProblems, useStoredModels } from "../../state/models/stored.ts";
import { Alert } from "../controls/Alert.tsx";
import { useText } from "../text/useText.ts";
import { ModelCard } from "./ModelCard.tsx";

/** The newest model first, and the shipped ones last. */
export function ModelList() {
  const text = useText();
  const stored = useStoredModels();
  const { failure, unstored } = useModelProblems();
  return (
    <section className="stack" aria-label={text.modelList.title}>
      <header className="panel-head">
        <h2>{text.modelList.title}</h2>
        <button type="button" className="button" onClick={COMMANDS.importModel.run}>
          {text.modelList.import}
        </button>
      </header>
      {failure && (
        <Alert closeLabel={text.close} onClose={() => useModelProblems.setState({ failure: undefined })}>
          {failure}
        </Alert>
      )}
      {[...unstored.entries()].map(([place, { name, bytes, failure: cause }]) => (
        <div key={place} className="banner" role="alert">
          <p>
            <strong>{text.modelList.unstored(name)}</strong> {cause}
          </p>
          <div className="actions">
            <button type="button" className="button" onClick={() => saveModel(name, bytes)}>
              {text.modelList.export}
            </button>
            <button type="button" className="button" onClick={() => keepModel(name, bytes)}>
              {text.retry}
            </button>
            <button type="button" className="button" onClick={() => discardModel(bytes)}>
              {text.modelList.discard}
            </button>
          </div>
        </div>
      ))}
      {stored.length === 0 && <p className="muted">{text.modelList.empty}</p>}
      {stored.toReversed().map(({ id, name, created }) => (
        <ModelCard key={id} id={id} name={name} created={created} />
      ))}
      {MODEL_NAMES.map((name) => (
        <ModelCard key={name} id={name} name={name} />
      ))}
    </section>
  );
}
