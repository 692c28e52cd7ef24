import type { Corpus } from "../../state/corpora/corpora.ts";
import { modeOf } from "../../state/route/fields/editing.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { useShownRuns } from "../../state/runs/run-list.ts";
import { RunMenus, RunNotices } from "../runs/RunMenus.tsx";

/** Says whose answers the document shows, where the header's model does not say it all. */
export function ShownRuns({ corpus }: { readonly corpus: Corpus }) {
  const runs = useShownRuns(corpus);
  const isBlind = useRoute((route) => modeOf(route) === "blind");
  if (isBlind) return null;
  return (
    <>
      {(corpus.runs.length > 0 || runs.against) && (
        <div className="run-bar">
          <RunMenus corpus={corpus} runs={runs} />
        </div>
      )}
      <RunNotices missing={runs.missing} />
    </>
  );
}
