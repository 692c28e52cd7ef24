import { LINKS } from "../../core/document/document.ts";
import type { Piece } from "../../core/edits/layout.ts";
import { COMMANDS } from "../../state/commands/table.ts";
import { act } from "../../state/editing/change.ts";
import type { Focus } from "../../state/editing/focus.ts";
import { startPicking } from "../../state/editing/picking.ts";
import { Switch } from "../controls/Switch.tsx";
import { useText } from "../text/useText.ts";
import { Part } from "./Part.tsx";

export function Heads({ focus }: { readonly focus: Focus }) {
  const text = useText();
  const { layout, phrase } = focus;
  return (
    <Part title={text.editor.heads} keys={[...COMMANDS.head.keys, ...COMMANDS.link.keys]}>
      <Head focus={focus} piece={phrase} />
      <Head focus={focus} piece={layout.holding("bunsetsu", phrase.at)} />
    </Part>
  );
}

function Head({ focus, piece }: { readonly focus: Focus; readonly piece: Piece }) {
  const text = useText();
  const { unit, at, sentence, link } = piece;
  const head = focus.layout.attachment(piece).head?.text;
  const isLast = focus.layout.pieces[unit].findLast((each) => each.sentence === sentence) === piece;
  const grain = text.editor.grains[unit];
  return (
    <div className="head-line">
      <span className="muted">{grain}</span>
      <button
        type="button"
        className="button"
        aria-label={text.editor.headOf(grain, head ?? text.editor.root)}
        disabled={isLast}
        onClick={() => startPicking({ kind: "head", unit })}
      >
        <span className="clipped" lang={head && "ja"}>
          {head ? `→ ${head}` : text.editor.root}
        </span>
      </button>
      {isLast && head ? (
        <button type="button" className="button" onClick={() => act(focus, { kind: "attach", at, unit, head: null })}>
          {text.editor.makeRoot}
        </button>
      ) : (
        <Switch
          label={text.editor.linkOf(grain)}
          choices={LINKS}
          chosen={link}
          onChoose={(choice) => act(focus, { kind: "attach", at, unit, link: choice })}
        />
      )}
    </div>
  );
}
