import { roleOf } from "../../core/document/relation.ts";
import { fillerName } from "../../core/edits/describe.ts";
import { relationsOf, rolesOf } from "../../core/edits/layout.ts";
import { act } from "../../state/editing/change.ts";
import { JOINS } from "../../state/editing/filling.ts";
import { type Focus, fillersOf, selectRole } from "../../state/editing/focus.ts";
import { pickForRole, startPicking } from "../../state/editing/picking.ts";
import { Chip } from "../controls/Chip.tsx";
import { Icon } from "../controls/Icon.tsx";
import { distanceMark, proposalName } from "../document/fillers.ts";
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
  const { view, worksheet, layout, phrase } = focus;
  const fillers = fillersOf(layout, phrase, role);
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
  filler,
  isFirst,
}: Props & { readonly filler: Focus["fillers"][number]; readonly isFirst: boolean }) {
  const text = useText();
  const { view, layout, phrase } = focus;
  const { at } = phrase;
  const { label, mode, target } = filler;
  const name = fillerName(filler);
  const shown = target.kind === "phrase" ? view.docIndex.phraseAt(layout.at(target.phrase)) : undefined;
  return (
    <div className="filler">
      {(mode || !isFirst) && (
        <select
          className="field"
          aria-label={text.editor.join(name)}
          value={mode ?? ""}
          onChange={(event) => act(focus, { kind: "amend", at, filler, mode: event.target.value || null })}
        >
          {[...new Set([...JOINS, mode ?? "", ...(isFirst ? [""] : [])])].map((join) => (
            <option key={join}>{join}</option>
          ))}
        </select>
      )}
      <button
        type="button"
        className="clipped"
        aria-label={text.editor.repoint(name)}
        onClick={() => startPicking({ kind: "amend", filler }, () => selectRole(at, role))}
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
        onClick={() => act(focus, { kind: "amend", at, filler, nearly: !label.endsWith("≒") })}
      >
        ≒
      </button>
      <button
        type="button"
        className="quiet-button"
        aria-label={text.editor.remove(name)}
        onClick={() => act(focus, { kind: "remove", at, filler })}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
