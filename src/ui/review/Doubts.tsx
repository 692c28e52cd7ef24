import { RULES } from "../../core/review/queues.ts";
import { useAwaitedModel } from "../../state/app/needs.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { type Page, showItems } from "../../state/review/queue.ts";
import { SAMPLE } from "../../state/route/fields/corpus.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { runsOver, useShownRuns } from "../../state/runs/run-list.ts";
import { setStopped, summaryOf, useRun } from "../../state/runs/runs.ts";
import { Menu } from "../controls/Menu.tsx";
import { Notice } from "../controls/Notice.tsx";
import { missingRunText } from "../runs/RunMenus.tsx";
import { useRunTitle } from "../text/titles.ts";
import { useText } from "../text/useText.ts";
import { Loading } from "../workspace/Loading.tsx";
import { Filters, QueueView } from "./QueueView.tsx";

/** Where a run disagrees with gold, surest first, and then where gold breaks a rule. */
export function Doubts({ corpus, page: latest }: { readonly corpus: Corpus; readonly page?: Page }) {
  const text = useText();
  const route = useRoute();
  const { run: named, missing } = useShownRuns(corpus);
  const run = useRun(named.id);
  const awaited = useAwaitedModel();
  const [done, all] = [run.results.size, corpus.documents.length];
  const { scored, trainedOn, conventionsDiffer, refused } = summaryOf(run);
  const source = latest?.source.queue === "doubts" ? latest.source : undefined;
  const isOfRun = latest?.reached === done && JSON.stringify(source?.run) === JSON.stringify(named.id);
  const page = isOfRun && (run.stopped || done === all) ? latest : undefined;
  const brokenRules = page?.topics.get(RULES);

  const titleOf = useRunTitle();
  const runs = runsOver(corpus).map((each) => ({
    name: titleOf(each),
    chosen: each.name === named.name,
    run: () => showItems({ ...each.made, run: each.made ? undefined : each.name }),
  }));
  const cautions = [
    missing && missingRunText(text, missing),
    trainedOn > 0 && text.review.trainedOn(trainedOn),
    conventionsDiffer > 0 && text.opening.conventionsDiffer(conventionsDiffer),
    refused > 0 && text.corpus.refused(refused),
    run.failure?.[text.language],
  ].filter(Boolean);

  function content() {
    if (awaited) return <Loading model={awaited} />;
    if (!page) {
      return (
        <Notice title={text.review.ranking} action={{ name: text.corpus.stop, run: () => setStopped(named.id, true) }}>
          <p>{text.review.rankingNote}</p>
          <progress value={done} max={all} aria-label={text.corpus.progress(done, all)} />
          <p className="muted numeral">{text.corpus.progress(done, all)}</p>
        </Notice>
      );
    }
    const finished = (
      <Notice title={text.review.noDoubts}>
        <p>{text.review.noDoubtsNote}</p>
      </Notice>
    );
    return <QueueView page={page} whenEmpty={finished} />;
  }
  return (
    <>
      <div className="review-bar">
        <Menu items={runs}>
          <span className="muted">{text.runs.run}</span> <span className="clipped">{titleOf(named)}</span>
        </Menu>
        {page && <Filters page={page} />}
        {brokenRules && route.topic !== RULES && (
          <button type="button" className="button caution" onClick={() => showItems({ topic: RULES })}>
            ⚠ {text.review.brokenRules(brokenRules)}
          </button>
        )}
        <div className="review-standing muted numeral">
          {page && <span>{done < all ? text.corpus.progress(done, all) : text.review.searched(scored)}</span>}
          {page && done < all && (
            <button type="button" className="quiet-button" onClick={() => setStopped(named.id, false)}>
              {text.corpus.resume}
            </button>
          )}
          {corpus.file === SAMPLE && <span className="caution">{text.review.sampleNote}</span>}
        </div>
      </div>
      {cautions.length > 0 && (
        <p className="banner" data-warning>
          {cautions.join(" ")}
        </p>
      )}
      {content()}
    </>
  );
}
