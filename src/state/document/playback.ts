import { create } from "zustand";
import { usePreferences } from "../app/preferences.ts";
import { amend, useRoute } from "../route/navigation.ts";
import { entriesBefore, timelineOf } from "./salience.ts";
import { type Direction, presentSelection } from "./selection.ts";

const STEP_MS = 1400;

/** The timer that steps the salience list, while it plays. */
export const usePlayback = create<{ readonly timer?: ReturnType<typeof setInterval> }>(() => ({}));

function showStep(step: number): boolean {
  const docIndex = presentSelection()?.docIndex;
  if (!docIndex?.overlay.salience[step]) return false;
  usePreferences.setState({ [timelineOf(docIndex)]: true });
  amend({ step });
  return true;
}

function pause(): void {
  clearInterval(usePlayback.getState().timer);
  usePlayback.setState({ timer: undefined });
}

/** The first step is taken from the selected predicate. */
export function stepSalience(direction: Direction): void {
  pause();
  const selection = presentSelection();
  if (!selection) return;
  const { step } = useRoute.getState();
  const before = entriesBefore(selection.docIndex, selection.slot.predicate);
  if (step !== undefined) showStep(step + direction);
  else if (direction < 0 || !showStep(before)) showStep(before - 1);
}

/** Plays on from the present step, or else from the start. Selecting anything clears the step, and so ends the play. */
export function togglePlayback(): void {
  const advance = () => {
    const { step } = useRoute.getState();
    return step !== undefined && showStep(step + 1);
  };
  // A play that was ended by a selection keeps its timer until the next tick.
  const wasPlaying = usePlayback.getState().timer !== undefined && useRoute.getState().step !== undefined;
  pause();
  if (!wasPlaying && (advance() || showStep(0)))
    usePlayback.setState({ timer: setInterval(() => advance() || pause(), STEP_MS) });
}
