import { sum } from "d3-array";
import { PARTS_OF_SPEECH } from "../../core/document/juman.ts";
import { CONJUGATION_FORMS, CONJUGATION_TYPES } from "../../core/formats/conjugation.ts";
import { EDITOR_FIELDS } from "../../state/commands/editing.ts";
import { COMMANDS } from "../../state/commands/table.ts";
import { act } from "../../state/editing/change.ts";
import type { Focus } from "../../state/editing/focus.ts";
import { Field } from "../controls/Field.tsx";
import { Options } from "../controls/Options.tsx";
import { useText } from "../text/useText.ts";
import { Part } from "./Part.tsx";

const FIELDS = ["reading", "lemma", "pos", "subpos", "conjugationType", "conjugationForm"] as const;

const OPTIONS = (
  <>
    <Options id="morpheme-pos" values={PARTS_OF_SPEECH.map(({ pos }) => pos)} />
    <Options id="morpheme-subpos" values={PARTS_OF_SPEECH.map(({ subpos }) => subpos)} />
    <Options id="morpheme-conjugationType" values={CONJUGATION_TYPES} />
    <Options id="morpheme-conjugationForm" values={CONJUGATION_FORMS} />
  </>
);

export function MorphemeFields({ focus }: { readonly focus: Focus }) {
  const text = useText();
  const { morphemes } = focus.phrase.phrases[0];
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
                list={name === "reading" || name === "lemma" ? undefined : `morpheme-${name}`}
                value={morpheme[name] ?? ""}
                onCommit={(value) => act(focus, { kind: "retag", at, fields: { [name]: value } })}
              />
            ))}
          </div>
        );
      })}
      {OPTIONS}
    </Part>
  );
}
