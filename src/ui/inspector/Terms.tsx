import { group, max, sum } from "d3-array";
import { type ReactNode, useState } from "react";
import { GROUPS } from "../../core/analysis/groups.ts";
import type { Gloss, Term } from "../../core/analysis/trace.ts";
import { roleOf } from "../../state/sheet.ts";
import type { Account, View } from "../../state/view.ts";
import { Switch } from "../controls/Switch.tsx";
import { Bar } from "../figures/Bar.tsx";
import { useText } from "../text/useText.ts";
import { Positions } from "./Positions.tsx";
import { decimal, nameOf } from "./verdict.ts";
import "./terms.css";

const ARRANGEMENTS = ["strongest", "groups"] as const;
const STRONGEST = 6;
const GROUP_NAMES: Readonly<Record<string, Gloss | undefined>> = GROUPS;

const total = (terms: readonly Term[]) => sum(terms, ({ weight }) => weight);

/** The terms of one match. Those for the winner grow to the right, and either way they add up to its margin. */
export function Terms({ view: { sheet, slot }, account }: { readonly view: View; readonly account: Account }) {
  const text = useText();
  const [arrangement, setArrangement] = useState<(typeof ARRANGEMENTS)[number]>("strongest");
  if (!account.explained) return null;
  const { index, terms } = account.explained;
  const { stage, winner, loser, margin } = account.trace.matches[index];
  const strongest = terms.slice(0, STRONGEST).sort((a, b) => Math.sign(b.weight) - Math.sign(a.weight));
  const rest = terms.slice(STRONGEST);
  const groups = [...group(terms, (term) => term.group)].sort(([, a], [, b]) => total(b) - total(a));
  const sums = arrangement === "groups" ? groups.map(([, members]) => total(members)) : [total(rest)];
  const largest = max([margin, terms.at(0)?.weight ?? 0, ...sums], Math.abs) ?? 0;

  const line = (label: ReactNode, weight: number) => (
    <span className="term" data-weight={weight}>
      <span>{label}</span>
      <Bar value={weight} largest={largest} label={decimal(weight)} owner={roleOf(slot, weight < 0 ? loser : winner)} />
    </span>
  );
  const item = (term: Term) => (
    <li key={`${slot.predicate} ${slot.case} ${index} ${terms.indexOf(term)}`} title={term.template}>
      {term.similarity ? (
        <Positions similarity={term.similarity}>
          {(link) =>
            line(
              <>
                {term.gloss[text.language]} {link}
              </>,
              term.weight,
            )
          }
        </Positions>
      ) : (
        line(term.gloss[text.language], term.weight)
      )}
    </li>
  );
  return (
    <section className="terms" aria-label={text.inspector.why(stage)}>
      <header className="panel-head">
        <h3>{text.inspector.why(stage)}</h3>
        <Switch
          label={text.inspector.arrangement}
          choices={ARRANGEMENTS}
          chosen={arrangement}
          names={text.inspector.arrangements}
          onChoose={setArrangement}
        />
      </header>
      <div className="term-sides">
        <span className="clipped" data-role={roleOf(slot, loser) ?? ""}>
          ◂ {nameOf(sheet, loser, text)}
        </span>
        <span className="clipped" data-role={roleOf(slot, winner) ?? ""}>
          {nameOf(sheet, winner, text)} ▸
        </span>
      </div>
      <ul>
        {arrangement === "strongest" && strongest.map(item)}
        {arrangement === "strongest" && rest.length > 0 && (
          <li className="smaller-terms">{line(text.inspector.smaller(rest.length), total(rest))}</li>
        )}
        {arrangement === "groups" &&
          groups.map(([name, members]) => (
            <TermGroup
              key={name}
              summary={line(`${GROUP_NAMES[name]?.[text.language] ?? name} · ${members.length}`, total(members))}
            >
              {members.map(item)}
            </TermGroup>
          ))}
      </ul>
      <div className="term-total" title={text.help.glossary.margin[1]}>
        {line(text.inspector.margin, margin)}
      </div>
    </section>
  );
}

function TermGroup({ summary, children }: { readonly summary: ReactNode; readonly children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <li className="term-group">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {summary}
      </button>
      {open && <ul>{children}</ul>}
    </li>
  );
}
