import { COMMANDS } from "../../state/commands/table.ts";
import { type Corpus, useCorpus } from "../../state/corpora/corpora.ts";
import { useIsBlind } from "../../state/editing/blind.ts";
import { showQueue, useReview } from "../../state/review/queue.ts";
import { QUEUES } from "../../state/route/fields/review.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { Notice } from "../controls/Notice.tsx";
import { Switch } from "../controls/Switch.tsx";
import { BlindNotice } from "../editor/BlindNotice.tsx";
import { Opening } from "../opening/Opening.tsx";
import { useText } from "../text/useText.ts";
import { NoCorpus } from "../workspace/NoCorpus.tsx";
import { Adjudication } from "./Adjudication.tsx";
import { Changes } from "./Changes.tsx";
import { Doubts } from "./Doubts.tsx";
import { ReportMenu, ReportProblem } from "./ReportMenu.tsx";
import "./review.css";

/** Doubtful gold, two annotators' differences, and what has been changed. */
export function ReviewScreen() {
  const text = useText();
  const file = useRoute((route) => route.file);
  const queue = useRoute((route) => route.queue);
  const corpus = useCorpus();
  return (
    <main className="review">
      <Opening />
      {corpus ? (
        <>
          <div className="review-bar queues">
            <Switch
              label={text.review.queue}
              choices={QUEUES}
              names={text.review.queues}
              chosen={queue}
              onChoose={showQueue}
            />
            <ReportMenu corpus={corpus} />
          </div>
          <ReportProblem />
          <Queue corpus={corpus} />
        </>
      ) : (
        <NoCorpus file={file} />
      )}
    </main>
  );
}

function Queue({ corpus }: { readonly corpus: Corpus }) {
  const text = useText();
  const queue = useRoute((route) => route.queue);
  const isBlind = useIsBlind();
  const { page: latest, failure } = useReview(corpus);
  const page = latest?.source.corpus === corpus.serial && latest.source.queue === queue ? latest : undefined;
  if (failure) {
    return (
      <Notice failed title={text.review.failed}>
        <p>{failure}</p>
      </Notice>
    );
  }
  if (queue === "changes") return page && <Changes page={page} />;
  if (queue === "differences") return <Adjudication corpus={corpus} page={page} />;
  if (isBlind) return <BlindNotice />;
  if (corpus.annotated) return <Doubts corpus={corpus} page={page} />;
  return (
    <Notice title={text.errors.noGold} action={{ name: text.corpus.open, run: COMMANDS.open.run }}>
      <p>{text.review.noGoldNote}</p>
    </Notice>
  );
}
