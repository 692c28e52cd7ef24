import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { Gloss } from "../../core/analysis/cascade/trace.ts";
import { SAMPLE } from "../route/fields/corpus.ts";

export type Language = keyof Gloss;
export const THEMES = ["system", "light", "dark"] as const;

interface Preferences {
  readonly language: Language;
  readonly theme: (typeof THEMES)[number];
  /** Whether the tree shows readings and parts of speech. */
  readonly morphemes: boolean;
  readonly timeline: boolean;
  /** The same beside a long text, which needs the room more. */
  readonly longTimeline: boolean;
  /** Whether Try shows the tree, the salience list and the inspector. */
  readonly details: boolean;
  /** Whether Corpus explains its marks above the text. */
  readonly legend: boolean;
  /** Whether Try may load `neural` unasked. Cancelling that, or choosing `default` there, turns it off. */
  readonly upgrades: boolean;
  /** Whether plain text is shown as it was cut, before it is stored. */
  readonly previewsText: boolean;
  /** Whether the model's answers are hidden, for annotating without them. */
  readonly isBlind: boolean;
  /** The `file` of the corpus that was last on screen. */
  readonly lastCorpus: string;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      language: navigator.language.startsWith("ja") ? "ja" : "en",
      theme: "system",
      morphemes: false,
      // On a low screen the tree needs the room more.
      timeline: innerHeight >= 760,
      longTimeline: false,
      details: false,
      legend: true,
      upgrades: true,
      previewsText: true,
      isBlind: false,
      lastCorpus: SAMPLE,
    }),
    { name: "darega.preferences" },
  ),
);

export const togglePreference = (name: "morphemes" | "timeline" | "longTimeline" | "previewsText") =>
  usePreferences.setState((preferences) => ({ [name]: !preferences[name] }));

/** For a corpus that has been renamed, or has gone. */
export function replaceLastCorpus(file: string, by: string): void {
  if (usePreferences.getState().lastCorpus === file) usePreferences.setState({ lastCorpus: by });
}
