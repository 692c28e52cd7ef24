import type { Corpus } from "../../state/corpora/corpora.ts";
import { modeOf } from "../../state/route/fields/editing.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { useShownRuns } from "../../state/runs/run-list.ts";
import { RunMenus, RunNotices } from "../runs/RunMenus.tsx";
import { useText } from "../text/useText.ts";

/** Says whose answers the document shows, where the header's model does not say it all. */
export function ShownRuns({ corpus }: { readonly corpus: Corpus }) {
  const runs = useShownRuns(corpus);
  const isBlind = useRoute((route) => modeOf(route) === "blind");
  const isNamed = useRoute((route) => route.run !== undefined);
  const isWhole = useRoute((route) => route.whole === "on");
  const text = useText();
  if (isBlind) return null;
  return (
    <>
      {(corpus.runs.length > 0 || runs.against || isNamed) && (
        <div className="run-bar">
          <RunMenus corpus={corpus} runs={runs} />
        </div>
      )}
      {isWhole && <p className="banner">{text.runs.whole}</p>}
      <RunNotices missing={runs.missing} />
    </>
  );
}
