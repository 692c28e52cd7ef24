import { EXOPHORS } from "../../core/document/relation.ts";
import { roleOf } from "../../core/edits/edit.ts";
import { relationsOf } from "../../core/edits/layout.ts";
import { EDITOR_FIELDS } from "../../state/commands/editing.ts";
import { act } from "../../state/editing/change.ts";
import { fillWith } from "../../state/editing/filling.ts";
import { type Focus, selectRole } from "../../state/editing/focus.ts";
import { pickForRole } from "../../state/editing/picking.ts";
import { Field } from "../controls/Field.tsx";
import { Options } from "../controls/Options.tsx";
import { useText } from "../text/useText.ts";

/** Offered as the user types. Any other label may be typed too. */
const LABELS = `ガ ヲ ニ ガ２ 判ガ ト デ カラ ヨリ ヘ マデ 時間 外の関係 ノ ノ？ 修飾 トイウ = =構 =役
  トシテ ニツイテ ニヨッテ ニオイテ ニタイシテ ニトッテ ニカンシテ ヲツウジテ`.split(/\s+/);

/** The labels and exophors that have no key of their own. */
export function RoleFields({ focus }: { readonly focus: Focus }) {
  const text = useText();
  const { layout, phrase, fillers } = focus;
  const relations = layout.pieces.phrase.flatMap(relationsOf);
  const referents = relations.flatMap(({ target }) => (target.kind === "exophor" ? target.referent : []));

  function relabel(label: string) {
    const relabelled = (old: string) => (old.endsWith("≒") ? `${roleOf(label)}≒` : label);
    act(
      focus,
      ...fillers.map(({ index, label: old }) => ({
        kind: "amend" as const,
        at: phrase.at,
        index,
        label: relabelled(old),
      })),
    );
    selectRole(phrase.at, roleOf(label));
  }
  const order = (label: string) => ({ label, placeholder: label, value: "", needsEnter: true });
  return (
    <div className="role-fields">
      <Field {...order(text.editor.otherLabel)} id={EDITOR_FIELDS.label} list="labels" onCommit={pickForRole} />
      <Field {...order(text.editor.otherExophor)} id={EDITOR_FIELDS.exophor} list="exophors" onCommit={fillWith} />
      {fillers.length > 0 && <Field {...order(text.editor.relabel)} list="labels" onCommit={relabel} />}
      <Options id="labels" values={[...LABELS, ...relations.map(({ label }) => roleOf(label))]} />
      <Options id="exophors" values={[...referents, ...EXOPHORS, "不特定:状況", "不特定:人１", "不特定:物１"]} />
    </div>
  );
}
