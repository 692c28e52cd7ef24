import { useEffect, useState } from "react";
import { messageOf } from "../../core/errors.ts";
import type { Occurrence, Weight } from "../../worker/api/weights.ts";
import { worker } from "../../worker/client.ts";
import { type Corpus, settingOf } from "../corpora/corpora.ts";
import { showInCorpus } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";

export type { Occurrence, Weight };

const REPORT_EVERY_MS = 500;

type Findings = Awaited<ReturnType<typeof worker.weights>>;

/** Surveys the corpus for as long as the list is on screen, and gives the strongest weights met so far. */
export function useWeights(corpus: Corpus, { model, parse, case: name, stage, group, unmet }: Route) {
  const [state, setState] = useState<{ findings?: Findings; failure?: string }>({});
  useEffect(() => {
    const setting = settingOf(corpus, { model, parse });
    let wanted = true;
    async function survey() {
      while (wanted) {
        const findings = await worker.weights(setting, { case: name, stage, group, unmet: unmet === "on" });
        if (wanted) setState({ findings });
        if (findings.done === findings.total) return;
        const end = performance.now() + REPORT_EVERY_MS;
        while (wanted && performance.now() < end && (await worker.surveySlice(setting)));
      }
    }
    survey().catch((error) => wanted && setState({ failure: messageOf(error) }));
    return () => {
      wanted = false;
    };
  }, [corpus, model, parse, name, stage, group, unmet]);
  return state;
}

/** Shows the match in which a weight counted. Back returns to the weight. */
export const openOccurrence = ({ document, at, case: name, match }: Occurrence) =>
  showInCorpus({ doc: document, at, case: name, match });
