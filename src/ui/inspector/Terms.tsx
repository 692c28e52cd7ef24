import { greatest, group, max, sum } from "d3-array";
import { type ReactNode, useState } from "react";
import type { Gloss, Term } from "../../core/analysis/cascade/trace.ts";
import { GROUPS } from "../../core/analysis/features/groups.ts";
import { OFFSET_GROUPS } from "../../core/analysis/judges/neural.ts";
import { ownerOf } from "../../state/document/document-index.ts";
import type { SlotExplanation, View } from "../../state/document/view.ts";
import { Bar } from "../figures/Bar.tsx";
import { decimal } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { Evidence } from "./Evidence.tsx";
import { Positions } from "./Positions.tsx";
import { nameOf } from "./statements.ts";
import "./terms.css";

const GROUP_NAMES: Readonly<Record<string, Gloss | undefined>> = { ...GROUPS, ...OFFSET_GROUPS };

/** A match has a hundred small terms, so they are summed by group. The groups for the winner come first. */
function groupsOf(terms: readonly Term[]) {
  const groups = [...group(terms, (term) => term.group)]
    .map(([name, members]) => ({ name, members, weight: sum(members, ({ weight }) => weight) }))
    .sort((a, b) => b.weight - a.weight);
  // The two that did most for the winner, and the one that did most against, quote their strongest term.
  return groups.map((each, rank) => {
    const leads = each.weight > 0 ? rank < 2 : rank === groups.length - 1;
    return { ...each, quoted: leads ? greatest(each.members, ({ weight }) => weight * each.weight) : undefined };
  });
}

/** The terms of one match. Those for the winner grow to the right, and together they add up to its margin. */
export function Terms({ view, explanation }: { readonly view: View; readonly explanation: SlotExplanation }) {
  const text = useText();
  const { docIndex, slot } = view;
  const [opened, setOpened] = useState<string>();
  if (!explanation.explained) return null;
  const { index, terms } = explanation.explained;
  const { stage, winner, loser, margin } = explanation.trace.matches[index];
  const groups = groupsOf(terms);
  const largest = max([{ weight: margin }, ...groups, ...terms], ({ weight }) => Math.abs(weight)) ?? 0;
  const hundredths = (weight: number) => Math.round(100 * weight);
  const missesMargin = sum(groups, ({ weight }) => hundredths(weight)) !== hundredths(margin);
  const line = (label: ReactNode, weight: number) => (
    <span className="term" data-weight={weight}>
      <span>{label}</span>
      <Bar
        value={weight}
        largest={largest}
        label={decimal(weight)}
        owner={ownerOf(slot, weight < 0 ? loser : winner)}
      />
    </span>
  );
  const item = ([place, { template, group: name, gloss, weight, similarity }]: [number, Term]) => (
    <li key={place} title={template}>
      {line(gloss[text.language], weight)}
      {similarity && <Positions similarity={similarity} />}
      {name === "encoder" && <Evidence view={view} />}
    </li>
  );
  return (
    <section className="terms" aria-label={text.inspector.why(stage)}>
      <header className="panel-head">
        <h3>{text.inspector.why(stage)}</h3>
        <span className="term-side clipped" data-role={ownerOf(slot, loser) ?? ""}>
          ◂ {nameOf(docIndex, loser, text)}
        </span>
        <span className="term-side clipped" data-role={ownerOf(slot, winner) ?? ""}>
          {nameOf(docIndex, winner, text)} ▸
        </span>
      </header>
      <ul>
        {groups.map(({ name, members, weight, quoted }) => (
          <li key={name} className="term-group">
            <button
              type="button"
              aria-expanded={name === opened}
              onClick={() => setOpened(name === opened ? undefined : name)}
            >
              {line(GROUP_NAMES[name]?.[text.language] ?? name, weight)}
              {quoted && name !== opened && <span className="term-quote muted">{quoted.gloss[text.language]}</span>}
            </button>
            {name === opened && <ul>{[...members.entries()].map(item)}</ul>}
          </li>
        ))}
      </ul>
      <div className="term-total" title={text.help.glossary.margin[1]}>
        {line(text.inspector.margin(terms.length), margin)}
      </div>
      {missesMargin && <p className="muted">{text.inspector.rounded}</p>}
    </section>
  );
}
