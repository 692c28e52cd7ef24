import { Fragment, useEffect, useRef } from "react";
import { documentText } from "../../core/document/document.ts";
import { endOf } from "../../core/edits/layout.ts";
import { COMMANDS } from "../../state/commands/table.ts";
import { boundaryAt, gapsOf, isCut, recutting } from "../../state/editing/boundaries.ts";
import { act } from "../../state/editing/change.ts";
import type { Focus } from "../../state/editing/focus.ts";
import { GRAINS, useGrain, useHint, usePicking } from "../../state/editing/purpose.ts";
import { Switch } from "../controls/Switch.tsx";
import { useText } from "../text/useText.ts";
import { Part } from "./Part.tsx";

/** The phrase between its neighbours, with a button in each gap that splits or merges there. */
export function Boundaries({ focus }: { readonly focus: Focus }) {
  const text = useText();
  const grain = useGrain(({ grain }) => grain);
  const isPicking = usePicking(({ purpose }) => purpose?.kind === "boundary");
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isPicking) strip.current?.scrollIntoView({ block: "nearest" });
  }, [isPicking]);
  const { layout, phrase } = focus;
  const whole = documentText(layout.doc);
  const gaps = gapsOf(layout, phrase);
  const [start, end] = [phrase.at, endOf(phrase)];
  const neighbour = (at: number) => <span className="neighbour">{layout.holding("phrase", at).span.text}</span>;
  const keys = [COMMANDS.cutBunsetsu, COMMANDS.cutPhrase, COMMANDS.cutMorpheme].map((command) => command.keys[0]);
  return (
    <Part title={text.editor.boundaries} keys={keys}>
      <Switch
        label={text.editor.grain}
        choices={GRAINS}
        chosen={grain}
        names={text.editor.grains}
        onChoose={(choice) => useGrain.setState({ grain: choice })}
      />
      <div ref={strip} className="gaps" lang="ja">
        {gaps[0] === start ? neighbour(start - 1) : whole.slice(start, gaps[0] ?? end)}
        {gaps.map((at, i) => (
          <Fragment key={at}>
            <Gap focus={focus} at={at} around={`${whole.slice(Math.max(0, at - 3), at)}|${whole.slice(at, at + 3)}`} />
            {at === end ? neighbour(end) : whole.slice(at, gaps[i + 1] ?? end)}
          </Fragment>
        ))}
      </div>
    </Part>
  );
}

function Gap({ focus, at, around }: { readonly focus: Focus; readonly at: number; readonly around: string }) {
  const text = useText();
  const grain = useGrain(({ grain }) => grain);
  const { layout } = focus;
  const name = text.editor[isCut(layout, at, grain) ? "merge" : "split"](around);
  return (
    <button
      type="button"
      className="gap"
      title={name}
      aria-label={name}
      data-boundary={boundaryAt(layout, at)}
      data-hint={useHint(at, "gap")}
      onClick={() => act(focus, ...recutting(layout, at, grain))}
    />
  );
}
