import { create } from "zustand";
import type { LabelKind } from "../../core/edits/label-set.ts";
import type { Readings } from "../../core/edits/readings.ts";

/** What an edit must ask before it is made. It is dropped unless `answer` is called. */
export type Question =
  | { readonly about: "new label"; readonly kind: LabelKind; readonly label: string; answer(): void }
  | {
      readonly about: "readings";
      readonly halves: readonly [string, string];
      readonly guess: Readings;
      answer(readings: Readings): void;
    };

export const useQuestion = create<{ readonly question?: Question }>(() => ({}));

export const ask = (question: Question) => useQuestion.setState({ question });

export const closeQuestion = () => useQuestion.setState({ question: undefined });
