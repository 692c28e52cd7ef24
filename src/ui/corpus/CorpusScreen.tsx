import { COMMANDS } from "../../state/commands.ts";
import { corpusOf, dismissFailure, indexOfDocument, openSample, stopOpening, useCorpora } from "../../state/corpora.ts";
import { useRoute } from "../../state/navigation.ts";
import { SAMPLE } from "../../state/route.ts";
import { Notice } from "../controls/Notice.tsx";
import { useText } from "../text/useText.ts";
import { Workspace } from "../workspace/Workspace.tsx";
import { DocumentList } from "./DocumentList.tsx";
import { RunSummary } from "./RunSummary.tsx";
import { Warnings } from "./Warnings.tsx";
import "./corpus.css";

export function CorpusScreen() {
  const text = useText();
  const file = useRoute((route) => route.file);
  const doc = useRoute((route) => route.doc);
  const corpus = useCorpora((corpora) => corpusOf(corpora, file));
  const index = corpus ? indexOfDocument(corpus, doc) : -1;
  const sidebar = corpus && (
    <>
      <DocumentList key={corpus.serial} corpus={corpus} present={index} />
      <RunSummary corpus={corpus} />
    </>
  );
  const banner = (
    <>
      <Opening />
      <Warnings warnings={corpus?.documents[index]?.warnings ?? []} inline />
    </>
  );
  const missing = corpus ? <Notice title={text.corpus.noSuchDocument(doc ?? "")} /> : <NoCorpus file={file} />;
  return (
    <Workspace
      sidebar={sidebar}
      banner={banner}
      instead={index < 0 && missing}
      whenEmpty={<Notice title={text.corpus.empty} />}
    />
  );
}

function NoCorpus({ file }: { readonly file: string }) {
  const text = useText();
  const sample = useCorpora((corpora) => corpora.sample);
  if (file !== SAMPLE) {
    return (
      <Notice title={text.corpus.notOpen(file)} action={{ name: text.corpus.open, run: COMMANDS.open.run }}>
        <p>{text.corpus.notOpenNote}</p>
      </Notice>
    );
  }
  if (typeof sample !== "object") return <p className="muted waiting">{text.corpus.sampleLoading}</p>;
  return (
    <Notice failed title={text.corpus.sampleFailed} action={{ name: text.retry, run: openSample }}>
      <p>{sample.failure}</p>
    </Notice>
  );
}

/** A file on its way in, or the reason it did not open. The corpus on screen stays meanwhile. */
function Opening() {
  const text = useText();
  const { opening, failure } = useCorpora();
  if (opening) {
    return (
      <div className="banner">
        <p className="numeral">{text.corpus.opening(opening.file, opening.documents)}</p>
        <button type="button" className="button" onClick={stopOpening}>
          {text.cancel}
        </button>
      </div>
    );
  }
  return (
    failure && (
      <div className="banner" role="alert">
        <p>
          <strong>{text.corpus.failed}</strong> {failure}
        </p>
        <button type="button" className="button" onClick={dismissFailure}>
          {text.close}
        </button>
      </div>
    )
  );
}
