import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { KYOTO_SCHEME, type LabelKind, type LabelSet, spellingIn } from "../../core/edits/label-set.ts";
import { attempt } from "../../core/edits/refusal.ts";
import { writable } from "../../core/edits/writable.ts";
import { enqueue, enqueueAsync } from "../app/input-queue.ts";
import { worker } from "../app/worker.ts";
import { corpusWithId } from "../corpora/corpora.ts";
import type { Focus } from "./focus.ts";
import { ask } from "./questions.ts";

async function labelSetOf({ worksheet }: Focus): Promise<LabelSet> {
  const corpus = corpusWithId(worksheet.corpus);
  return corpus ? worker.labelSet(corpus.serial, worksheet.name) : KYOTO_SCHEME;
}

/** What typing completes from. It is asked for once a document, so it may lack the very latest labels. */
export function useLabelSet(focus: Focus): LabelSet {
  const { corpus, name } = focus.worksheet;
  const query = { queryKey: ["label set", corpus, name], queryFn: () => labelSetOf(focus), gcTime: 0 };
  return useQuery({ ...query, placeholderData: keepPreviousData }).data ?? KYOTO_SCHEME;
}

/** Hands on a typed label as the corpus spells it. One that is new to the corpus is confirmed first. */
export function withLabel(focus: Focus, kind: LabelKind, typed: string, use: (label: string) => unknown): void {
  // `use` takes its turn before any key that is pressed while the worker is asked.
  let label: string | undefined;
  enqueueAsync(async () => {
    // What no file could hold needs no question, since the edit will refuse it.
    label = !attempt(() => writable("exophor", typed)).ok ? typed : spellingIn(await labelSetOf(focus), kind, typed);
    if (label === undefined) ask({ about: "new label", kind, label: typed, answer: () => use(typed) });
  });
  enqueue(() => label !== undefined && use(label));
}
