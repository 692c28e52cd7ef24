import { useRoute } from "../../state/route/navigation.ts";
import { formatRoute } from "../../state/route/route.ts";
import { EXAMPLES, type Example, textOf } from "../../state/try/examples.ts";
import { showExample } from "../../state/try/typing.ts";
import { bestModelOf } from "../../state/try/upgrade.ts";
import { CopyButton } from "../controls/CopyButton.tsx";
import { Notice } from "../controls/Notice.tsx";
import { useText } from "../text/useText.ts";
import { Workspace } from "../workspace/Workspace.tsx";
import { AnsweredBy } from "./AnsweredBy.tsx";
import { Changes } from "./Changes.tsx";
import { Editor } from "./Editor.tsx";
import "./try.css";

/** The link names its text and its model, so that it outlives any change to the examples. */
function link(): string {
  const route = useRoute.getState();
  const model = bestModelOf(route);
  return new URL(formatRoute({ ...route, text: textOf(route), model, auto: "off" }), location.href).href;
}

export function TryScreen() {
  const text = useText();
  const present = useRoute(textOf);
  const sidebar = (
    <div className="try">
      <header>
        <h2>{text.try.title}</h2>
        <p>{text.try.lead}</p>
      </header>
      <div>
        <div className="panel-head">
          <h3>{text.try.field}</h3>
          <CopyButton className="quiet-button" name={text.try.link} outcomes={text.copy} text={link} />
        </div>
        <Editor />
      </div>
      <section aria-label={text.try.examples}>
        <header className="panel-head">
          <h3>{text.try.examples}</h3>
        </header>
        <div className="examples">
          {(Object.keys(EXAMPLES) as Example[]).map((example) => (
            <button
              key={example}
              type="button"
              aria-pressed={EXAMPLES[example] === present}
              onClick={() => showExample(example)}
            >
              {text.try.exampleNames[example]}
            </button>
          ))}
        </div>
        <p className="muted examples-note">{text.try.fallible}</p>
      </section>
      <Changes />
    </div>
  );
  const whenEmpty = (
    <Notice title={text.try.empty}>
      <p>{text.try.emptyNote}</p>
    </Notice>
  );
  return <Workspace sidebar={sidebar} banner={<AnsweredBy />} whenEmpty={whenEmpty} />;
}
