import { scaleLinear } from "d3-scale";
import { type CSSProperties, type UIEvent, useMemo } from "react";
import { SALIENCE_SLOTS } from "../../core/analysis/cascade/trace.ts";
import type { PhraseId } from "../../core/document/document.ts";
import { togglePreference, usePreferences } from "../../state/app/preferences.ts";
import { stepSalience, togglePlayback, usePlayback } from "../../state/document/playback.ts";
import { timelineOf } from "../../state/document/salience.ts";
import type { View } from "../../state/document/view.ts";
import { amend } from "../../state/route/navigation.ts";
import { Icon } from "../controls/Icon.tsx";
import { useReveal } from "../controls/reveal.ts";
import { placeBands } from "../figures/bands.ts";
import { useText } from "../text/useText.ts";
import type { Mark } from "./marks.ts";
import "./salience.css";

/** A longer text scrolls, rather than squeeze its nouns out of sight. */
const LEAST_PX_A_CHARACTER = 8;

const noteScroll = ({ currentTarget: pane }: UIEvent<HTMLElement>) =>
  pane.style.setProperty("--scrolled", `${pane.scrollLeft}px`);

interface Props {
  readonly view: View;
  readonly marks: ReadonlyMap<PhraseId, Mark>;
}

export function SalienceCard({ view, marks }: Props) {
  const text = useText();
  const open = usePreferences((preferences) => preferences[timelineOf(view.docIndex)]);
  const playing = usePlayback(({ timer }) => timer !== undefined) && view.step !== undefined;
  const { docIndex, step } = view;
  const entry = docIndex.overlay.salience[step ?? -1];
  const controls = [
    { icon: "previous", label: text.salience.previous, run: () => stepSalience(-1) },
    {
      icon: playing ? "pause" : "play",
      label: playing ? text.salience.pause : text.salience.play,
      run: togglePlayback,
    },
    { icon: "next", label: text.salience.next, run: () => stepSalience(1) },
  ] as const;
  return (
    <section className="card salience-card" aria-label={text.salience.timeline}>
      <header className="panel-head">
        <h2 title={text.help.glossary.salience[1]}>{text.salience.timeline}</h2>
        <p className="salience-caption" role="status">
          {entry &&
            (entry.replaces === undefined
              ? text.salience.enters(docIndex.distinctName(entry.phrase), entry.slot)
              : text.salience.overwrites(
                  docIndex.distinctName(entry.phrase),
                  entry.slot,
                  docIndex.distinctName(entry.replaces),
                ))}
        </p>
        {[...controls.entries()].map(([place, { icon, label, run }]) => (
          <button
            key={place}
            type="button"
            className="quiet-button"
            aria-label={label}
            title={label}
            disabled={docIndex.overlay.salience.length === 0}
            onClick={run}
          >
            <Icon name={icon} />
          </button>
        ))}
        <button
          type="button"
          className="quiet-button"
          aria-label={text.salience.show}
          aria-expanded={open}
          onClick={() => togglePreference(timelineOf(docIndex))}
        >
          <Icon name={open ? "down" : "up"} />
        </button>
      </header>
      {open && <Timeline view={view} marks={marks} />}
    </section>
  );
}

/** The text runs from left to right, with a track for each particle. */
function Timeline({ view: { docIndex, slot, step }, marks }: Props) {
  const { get } = docIndex.phrases;
  const { context = 0, end: pageEnd = Infinity } = docIndex.overlay.page ?? {};
  const all = docIndex.phrases.all.filter(({ sentence }) => context <= sentence && sentence < pageEnd);
  const [from, length] = [all[0].start, all[all.length - 1].end];
  const percent = scaleLinear([from, length], [0, 100]);
  const bands = useMemo(() => {
    const entries = docIndex.overlay.salience.map((entry, index) => ({
      ...entry,
      index,
      start: get(entry.phrase).start,
    }));
    return placeBands(entries, length);
  }, [docIndex, get, length]);
  const sentences = all.filter(({ index, sentence }) => index === 0 && /\d$/.test(docIndex.sentenceLabels[sentence]));
  const now = bands[step ?? -1]?.start ?? get(slot.predicate).start;
  const pane = useReveal(`[data-now="${now}"]`, docIndex);
  return (
    <div className="timeline">
      <div className="timeline-particles" lang="ja">
        {SALIENCE_SLOTS.map((particle) => (
          <span key={particle}>{particle}</span>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard. */}
      <div ref={pane} className="timeline-pane" data-pane tabIndex={0} onScroll={noteScroll}>
        <div className="timeline-tracks" style={{ minWidth: (length - from) * LEAST_PX_A_CHARACTER }}>
          {sentences.map(({ sentence, start }) => (
            <span key={sentence} className="timeline-sentence numeral" style={{ left: `${percent(start)}%` }}>
              {docIndex.sentenceLabels[sentence]}
            </span>
          ))}
          {bands.map(({ index, phrase, slot: particle, start, end }) => (
            <button
              key={index}
              type="button"
              lang="ja"
              className="band"
              tabIndex={-1}
              title={docIndex.distinctName(phrase)}
              data-role={marks.get(phrase) ?? ""}
              style={
                {
                  "--start": `${percent(start)}%`,
                  "--length": `${percent(end) - percent(start)}%`,
                  gridRow: SALIENCE_SLOTS.indexOf(particle) + 2,
                } as CSSProperties
              }
              onClick={() => amend({ step: index })}
            >
              <span className="clipped">{docIndex.distinctName(phrase)}</span>
            </button>
          ))}
          <span className="timeline-now" data-now={now} style={{ left: `${percent(now)}%` }} />
        </div>
      </div>
    </div>
  );
}
