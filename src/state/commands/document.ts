import { togglePreference } from "../app/preferences.ts";
import { isFilled } from "../document/document-index.ts";
import { stepSalience, togglePlayback } from "../document/playback.ts";
import { timelineOf } from "../document/salience.ts";
import { stepCandidate, stepCase, stepPhrase, stepSlot } from "../document/selection.ts";
import { presentDocument } from "../document/view.ts";
import { NO_SLOT_DETAIL, TREE_VIEWS } from "../route/fields/document.ts";
import { amend, useRoute } from "../route/navigation.ts";
import { after, type Commands, FIELDS, focus } from "./command.ts";

const screens = ["try", "corpus"] as const;

export const documentCommands = {
  zeroPronoun: {
    keys: ["Z", "Shift+Z"],
    screens,
    run: (direction) => stepSlot(direction, (slot, docIndex) => docIndex.hasZeroPronoun(slot)),
  },
  slot: { keys: ["N", "Shift+N"], screens, run: (direction) => stepSlot(direction, isFilled) },
  phrase: { keys: ["ArrowDown", "ArrowUp"], screens, run: stepPhrase },
  case: { keys: ["ArrowRight", "ArrowLeft"], screens, run: stepCase },
  candidate: { keys: ["C", "Shift+C"], screens, run: stepCandidate },
  whyNot: { keys: ["Q"], screens, run: focus(FIELDS.rival) },
  salience: { keys: ["S", "Shift+S"], screens, run: stepSalience },
  play: { keys: ["A"], screens, run: togglePlayback },
  timeline: { keys: ["L"], screens, run: () => togglePreference(timelineOf(presentDocument())) },
  view: { keys: ["V"], screens, run: () => amend({ view: after(TREE_VIEWS, useRoute.getState().view) }) },
  morphemes: { keys: ["Y"], screens, run: () => togglePreference("morphemes") },
  leave: { keys: ["Escape"], screens, run: () => amend(NO_SLOT_DETAIL) },
} as const satisfies Commands;
