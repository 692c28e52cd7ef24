import { targetText } from "../../core/document/relation.ts";
import { roleOf } from "../../core/edits/edit.ts";
import { relationsOf, rolesOf } from "../../core/edits/layout.ts";
import { actOnRelation } from "../../state/editing/change.ts";
import { JOINS, nearlyToggled } from "../../state/editing/filling.ts";
import { type Focus, fillersOf, selectRole } from "../../state/editing/focus.ts";
import { pickForRole, startPicking } from "../../state/editing/picking.ts";
import { Chip } from "../controls/Chip.tsx";
import { Icon } from "../controls/Icon.tsx";
import { distanceMark, proposalName } from "../document/tags.ts";
import { useText } from "../text/useText.ts";

/** The three main cases, whatever else the phrase has or is proposed, and the role in focus. */
export function Roles({ focus }: { readonly focus: Focus }) {
  const { worksheet, phrase, label } = focus;
  const proposed = worksheet.proposals.filter(({ at }) => at === phrase.at).map((proposal) => proposal.label);
  const roles = new Set(["ガ", "ヲ", "ニ", ...rolesOf(relationsOf(phrase)), ...proposed, roleOf(label)]);
  return (
    <ul>
      {[...roles].map((role) => (
        <Role key={role} focus={focus} role={role} />
      ))}
    </ul>
  );
}

interface Props {
  readonly focus: Focus;
  readonly role: string;
}

function Role({ focus, role }: Props) {
  const text = useText();
  const { view, worksheet, phrase } = focus;
  const fillers = fillersOf(phrase, role);
  const proposal = worksheet.proposals.find(({ at, label }) => at === phrase.at && label === role);
  const isAccepted = worksheet.accepted.some((each) => each.at === phrase.at && each.role === role);
  return (
    <li className="role" aria-label={role} aria-current={role === roleOf(focus.label)}>
      <button type="button" lang="ja" className="role-name clipped" onClick={() => selectRole(phrase.at, role)}>
        {role}
      </button>
      <div className="fillers">
        {fillers.map((filler) => (
          <Filler key={filler.index} focus={focus} role={role} filler={filler} isFirst={filler === fillers[0]} />
        ))}
        {isAccepted && <span className="muted">{text.editor.accepted}</span>}
        {proposal && (
          <Chip owner="model" label={text.editor.proposed}>
            <span lang="ja">{proposalName(view.docIndex, proposal)}</span>
          </Chip>
        )}
      </div>
      <button
        type="button"
        className="quiet-button"
        aria-label={text.editor.add(role)}
        onClick={() => pickForRole(role)}
      >
        <Icon name="plus" />
      </button>
    </li>
  );
}

function Filler({
  focus,
  role,
  filler: { index, label, mode, target },
  isFirst,
}: Props & { readonly filler: Focus["fillers"][number]; readonly isFirst: boolean }) {
  const text = useText();
  const { view, layout, phrase } = focus;
  const { at } = phrase;
  const name = targetText(target);
  const shown = target.kind === "phrase" ? view.docIndex.phraseAt(layout.get("phrase", target.phrase).at) : undefined;
  return (
    <div className="filler">
      {(mode || !isFirst) && (
        <select
          className="field"
          aria-label={text.editor.join(name)}
          value={mode ?? ""}
          onChange={(event) => actOnRelation(focus, { kind: "amend", at, index, mode: event.target.value || null })}
        >
          {[...new Set([...JOINS, mode ?? "", ""])].map((join) => (
            <option key={join}>{join}</option>
          ))}
        </select>
      )}
      <button
        type="button"
        className="clipped"
        aria-label={text.editor.repoint(name)}
        onClick={() => startPicking({ kind: "amend", index }, () => selectRole(at, role))}
      >
        <Chip owner="gold">
          <span lang="ja" className="clipped">
            {name}
          </span>
          <small>
            {target.kind === "dangling" ? "⚠" : distanceMark(view.docIndex, view.slot.predicate, shown?.phrase.id)}
          </small>
        </Chip>
      </button>
      <button
        type="button"
        className="quiet-button"
        aria-label={text.editor.nearly(name)}
        aria-pressed={label.endsWith("≒")}
        onClick={() => actOnRelation(focus, { kind: "amend", at, index, label: nearlyToggled(label) })}
      >
        ≒
      </button>
      <button
        type="button"
        className="quiet-button"
        aria-label={text.editor.remove(name)}
        onClick={() => actOnRelation(focus, { kind: "remove", at, index })}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
