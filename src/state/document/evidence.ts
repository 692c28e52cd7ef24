import { hashKey, skipToken, useQuery } from "@tanstack/react-query";
import { proxy } from "comlink";
import { create } from "zustand";
import type { Windows } from "../../worker/analysis/analyses.ts";
import { failureTextIfAny } from "../app/failures.ts";
import { worker } from "../app/worker.ts";
import type { View } from "./view.ts";

const MOST_PHRASES = 5;
/** A smaller effect would be shown as 0.00 or 0.01. */
const LEAST_EFFECT = 0.015;

/** The one match whose evidence has been asked for, and how many of the encoder's passes are done. */
const useRequest = create<{ readonly key?: string; readonly passes?: Windows }>(() => ({}));

function questionOf({ source, slot, inspection }: View) {
  if (typeof inspection === "string" || !inspection.explained) return undefined;
  const { winner, loser } = inspection.trace.matches[inspection.explained.index];
  return { source, match: { predicate: slot.predicate, case: slot.case, winner, loser } };
}

export const askForEvidence = (view: View) =>
  useRequest.setState({ key: hashKey([questionOf(view)]), passes: undefined });

export const hideEvidence = () => useRequest.setState({ key: undefined });

export const useEvidencePasses = () => useRequest(({ passes }) => passes);

/** The phrases whose masking moves the encoder's term in the explained match most. Leaving the match stops the search. */
export function useEvidence(view: View) {
  const question = questionOf(view);
  const isAsked = useRequest(({ key }) => key !== undefined && key === hashKey([question]));
  const { data, error } = useQuery({
    queryKey: ["evidence", isAsked && question],
    queryFn:
      isAsked && question
        ? async ({ signal }) => {
            const onProgress = proxy((passes: Windows) => {
              if (!signal.aborted) useRequest.setState({ passes });
              return !signal.aborted;
            });
            const effects = await worker.evidence(question.source, question.match, onProgress);
            return effects.filter(({ effect }) => Math.abs(effect) >= LEAST_EFFECT).slice(0, MOST_PHRASES);
          }
        : skipToken,
  });
  return { isAsked, match: question?.match, effects: data, failure: failureTextIfAny(error) };
}
