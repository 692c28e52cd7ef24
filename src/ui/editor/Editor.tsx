import { EDITOR_FIELDS } from "../../state/commands/editing.ts";
import { COMMANDS } from "../../state/commands/table.ts";
import { act, withFocus } from "../../state/editing/change.ts";
import { candidatesOf, takeCandidate } from "../../state/editing/filling.ts";
import type { Focus } from "../../state/editing/focus.ts";
import { useLabelSet } from "../../state/editing/labels.ts";
import { Field } from "../controls/Field.tsx";
import { Options } from "../controls/Options.tsx";
import { Candidates } from "../inspector/Candidates.tsx";
import { useText } from "../text/useText.ts";
import { Boundaries } from "./Boundaries.tsx";
import { Heads } from "./Heads.tsx";
import { MorphemeFields } from "./MorphemeFields.tsx";
import { Part } from "./Part.tsx";
import { Proposals } from "./Proposals.tsx";
import { RoleFields } from "./RoleFields.tsx";
import { Roles } from "./Roles.tsx";

/** All that the scheme can say of the selected phrase. */
export function Editor({ focus }: { readonly focus: Focus }) {
  const text = useText();
  const { view, worksheet, phrase, label } = focus;
  const { at } = phrase;
  const labels = useLabelSet(focus);
  // What is half typed for one phrase must not be left in the fields of the next.
  const key = `${worksheet.corpus} ${worksheet.name} ${at}`;
  return (
    <>
      <header className="inspector-head">
        <h2 lang="ja" className="clipped">
          {phrase.span.text}
          <span> · {label}</span>
        </h2>
      </header>
      {view.mode === "blind" ? <p className="muted">{text.editor.blind}</p> : <Proposals focus={focus} />}
      <Part title={text.editor.relations} keys={[...COMMANDS.fill.keys, ...COMMANDS.addFiller.keys]}>
        <Roles focus={focus} />
        <RoleFields key={key} focus={focus} />
      </Part>
      {typeof view.inspection !== "string" && candidatesOf(focus).length > 0 && (
        <div className="editor-candidates" data-edits>
          <Candidates
            view={view}
            explanation={view.inspection}
            onChoose={(rank) => withFocus((present) => takeCandidate(present, rank))}
          />
        </div>
      )}
      <Heads focus={focus} />
      <Boundaries focus={focus} />
      <MorphemeFields key={`morphemes ${key}`} focus={focus} />
      <Part title={text.editor.memo} keys={COMMANDS.memo.keys}>
        <Field
          key={key}
          id={EDITOR_FIELDS.memo}
          label={text.editor.memo}
          value={phrase.phrases[0].memo ?? ""}
          onCommit={(memo) => act(focus, { kind: "memo", at, text: memo })}
        />
      </Part>
      {Object.entries(labels).map(([kind, values]) => (
        <Options key={kind} id={`labels-${kind}`} values={values} />
      ))}
    </>
  );
}
