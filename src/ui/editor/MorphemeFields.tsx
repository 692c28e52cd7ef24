import { sum } from "d3-array";
import { EDITOR_FIELDS } from "../../state/commands/editing.ts";
import { COMMANDS } from "../../state/commands/table.ts";
import { act } from "../../state/editing/change.ts";
import type { Focus } from "../../state/editing/focus.ts";
import { withLabel } from "../../state/editing/labels.ts";
import { Field } from "../controls/Field.tsx";
import { useText } from "../text/useText.ts";
import { Part } from "./Part.tsx";

const FIELDS = ["reading", "lemma", "pos", "subpos", "conjugationType", "conjugationForm"] as const;

export function MorphemeFields({ focus }: { readonly focus: Focus }) {
  const text = useText();
  const { morphemes } = focus.phrase.phrases[0];

  function retag(at: number, name: (typeof FIELDS)[number], typed: string) {
    const set = (value: string) => act(focus, { kind: "retag", at, fields: { [name]: value } });
    return name === "reading" || name === "lemma" ? set(typed) : withLabel(focus, name, typed, set);
  }
  return (
    <Part title={text.editor.morphemes} keys={COMMANDS.retag.keys}>
      {morphemes.map((morpheme, place) => {
        const at = focus.phrase.at + sum(morphemes.slice(0, place), ({ surface }) => surface.length);
        return (
          <div key={at} className="morpheme-fields">
            <b lang="ja">{morpheme.surface}</b>
            {FIELDS.map((name) => (
              <Field
                key={name}
                id={place === 0 && name === FIELDS[0] ? EDITOR_FIELDS.morpheme : undefined}
                label={`${morpheme.surface} ${text.editor.fields[name]}`}
                placeholder={text.editor.fields[name]}
                list={name === "reading" || name === "lemma" ? undefined : `labels-${name}`}
                value={morpheme[name] ?? ""}
                onCommit={(typed) => retag(at, name, typed)}
              />
            ))}
          </div>
        );
      })}
    </Part>
  );
}
