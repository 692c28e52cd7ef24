import { roleOf } from "../../core/document/relation.ts";
import { EDITOR_FIELDS } from "../../state/commands/editing.ts";
import { act } from "../../state/editing/change.ts";
import { fillWith } from "../../state/editing/filling.ts";
import { type Focus, selectRole } from "../../state/editing/focus.ts";
import { withLabel } from "../../state/editing/labels.ts";
import { pickForRole } from "../../state/editing/picking.ts";
import { Field } from "../controls/Field.tsx";
import { useText } from "../text/useText.ts";

/** The labels and exophors that have no key of their own. */
export function RoleFields({ focus }: { readonly focus: Focus }) {
  const text = useText();
  const { phrase, fillers } = focus;

  function relabel(label: string) {
    act(focus, { kind: "relabel", at: phrase.at, role: focus.label, label });
    selectRole(phrase.at, roleOf(label));
  }
  const commandField = (label: string, kind: "role" | "exophor", use: (label: string) => void) => ({
    label,
    placeholder: label,
    value: "",
    needsEnter: true,
    list: `labels-${kind}`,
    onCommit: (typed: string) => withLabel(focus, kind, typed, use),
  });
  return (
    <div className="role-fields">
      <Field {...commandField(text.editor.otherLabel, "role", pickForRole)} id={EDITOR_FIELDS.label} />
      <Field {...commandField(text.editor.otherExophor, "exophor", fillWith)} id={EDITOR_FIELDS.exophor} />
      {fillers.length > 0 && <Field {...commandField(text.editor.relabel, "role", relabel)} />}
    </div>
  );
}
