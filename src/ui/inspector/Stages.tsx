import { useRef } from "react";
import { type Answer, POOLS, type Pool } from "../../core/analysis/cascade/trace.ts";
import { ownerOf } from "../../state/document/document-index.ts";
import { explainMatch } from "../../state/document/selection.ts";
import type { SlotExplanation, View } from "../../state/document/view.ts";
import { useReveal } from "../controls/reveal.ts";
import { SaveMenu } from "../document/SaveMenu.tsx";
import { BOX, HEIGHT, NODE_RADIUS, placeBracket } from "../figures/bracket.ts";
import { decimal } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { AnswerChip } from "./AnswerChip.tsx";
import { nameOf } from "./statements.ts";
import "./stages.css";

interface Props {
  readonly view: View;
  readonly explanation: SlotExplanation;
}

/** The bracket. Below it opens the tournament that the match being explained belongs to, if any. */
export function Stages({ view, explanation }: Props) {
  const text = useText();
  const section = useRef<HTMLElement>(null);
  const { docIndex, slot } = view;
  const stage = explanation.trace.matches[explanation.explained?.index ?? -1]?.stage;
  const opened = POOLS.find((pool) => pool === stage);
  return (
    <section ref={section} aria-label={text.inspector.bracket}>
      <header className="panel-head">
        <h3 title={text.help.glossary.stages[1]}>{text.inspector.bracket}</h3>
        <SaveMenu figure="bracket" within={section} name={`${docIndex.predicateName(slot.predicate)}-${slot.case}`} />
      </header>
      <div data-figure>
        <Bracket view={view} explanation={explanation} opened={opened} />
        {opened && <Tournament view={view} explanation={explanation} pool={opened} />}
      </div>
    </section>
  );
}

function Bracket({ view: { docIndex, slot }, explanation, opened }: Props & { readonly opened?: Pool }) {
  const text = useText();
  const { trace, blame, explained } = explanation;
  const { boxes, nodes, wires, end } = placeBracket(trace);
  const role = (answer?: Answer) => (answer !== undefined && ownerOf(slot, answer)) || "";
  const loss = blame?.kind === "lost" ? blame : undefined;
  return (
    <div className="bracket" style={{ height: HEIGHT, paddingLeft: end.x + 4 }}>
      <svg width={end.x} height={HEIGHT} aria-hidden="true">
        {wires.map(({ path, answer }) => (
          <path key={path} d={path} data-role={role(answer)} data-vacant={answer === undefined} />
        ))}
      </svg>
      {boxes.map(({ pool, top, answer }) => {
        const size = trace.candidates.filter((candidate) => candidate.pool === pool).length;
        const beatGold = loss?.match.stage === pool;
        const last = trace.matches.findLastIndex(({ stage }) => stage === pool);
        return (
          <button
            key={pool}
            type="button"
            className="finalist"
            title={text.help.glossary[pool][1]}
            style={{ top, width: BOX.width, height: BOX.height }}
            data-role={role(answer)}
            disabled={last < 0}
            aria-expanded={opened === pool}
            onClick={() =>
              explainMatch(
                opened === pool
                  ? nodes.findLast(({ match }) => match !== undefined)?.match
                  : beatGold
                    ? loss.index
                    : last,
              )
            }
          >
            <span className="finalist-pool">
              {text.help.glossary[pool][0]} · {text.inspector.pools[pool]}
            </span>
            <span className="finalist-name clipped">{answer === undefined ? "—" : nameOf(docIndex, answer, text)}</span>
            <span className="finalist-note" data-lost={beatGold}>
              {beatGold
                ? text.inspector.beatGold
                : size === 0
                  ? text.inspector.noCandidate
                  : text.inspector.bestOf(size)}
              {last >= 0 && <span className="screen-only">{opened === pool ? " ▾" : " ▸"}</span>}
            </span>
          </button>
        );
      })}
      {nodes.map(({ stage, x, y, match, answer }) => (
        <button
          key={stage}
          type="button"
          className="stage"
          style={{ left: x - NODE_RADIUS, top: y - NODE_RADIUS, width: 2 * NODE_RADIUS, height: 2 * NODE_RADIUS }}
          data-role={role(answer)}
          data-lost={match !== undefined && match === loss?.index}
          disabled={match === undefined}
          aria-pressed={match !== undefined && match === explained?.index}
          onClick={() => explainMatch(match)}
        >
          {stage}
          <span className="stage-margin numeral">
            {match === undefined ? answer !== undefined && text.inspector.bye : decimal(trace.matches[match].margin)}
          </span>
        </button>
      ))}
      <strong className="champion" data-role={role(trace.answer)} style={{ height: 2 * end.y }}>
        {nameOf(docIndex, trace.answer, text)}
      </strong>
    </div>
  );
}

function Tournament({ view, explanation: { trace, explained }, pool }: Props & { readonly pool: Pool }) {
  const text = useText();
  const pane = useReveal(`[data-match="${explained?.index}"]`, trace);
  const matches = [...trace.matches.entries()].filter(([, { stage }]) => stage === pool);
  return (
    <div ref={pane} className="tournament" data-pane>
      <ol aria-label={text.inspector.tournament(pool)}>
        {matches.map(([index, { winner, loser, margin }]) => (
          <li key={index}>
            <button
              type="button"
              data-match={index}
              aria-pressed={index === explained?.index}
              onClick={() => explainMatch(index)}
            >
              <AnswerChip view={view} answer={winner} />
              <span className="muted">{text.inspector.beat}</span>
              <AnswerChip view={view} answer={loser} />
              <span className="muted numeral">{decimal(margin)}</span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
