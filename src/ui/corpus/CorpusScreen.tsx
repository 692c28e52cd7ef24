import { indexOfDocument, useCorpus } from "../../state/corpora/corpora.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { Notice } from "../controls/Notice.tsx";
import { Panel } from "../editor/Panel.tsx";
import { Opening } from "../opening/Opening.tsx";
import { useText } from "../text/useText.ts";
import { NoCorpus } from "../workspace/NoCorpus.tsx";
import { Workspace } from "../workspace/Workspace.tsx";
import { DocumentList } from "./DocumentList.tsx";
import { Legend } from "./Legend.tsx";
import { NewText } from "./NewText.tsx";
import { RunSummary } from "./RunSummary.tsx";
import { ShownRuns } from "./ShownRuns.tsx";
import { Warnings } from "./Warnings.tsx";
import "./corpus.css";

export function CorpusScreen() {
  const text = useText();
  const file = useRoute((route) => route.file);
  const doc = useRoute((route) => route.doc);
  const corpus = useCorpus();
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
      <Legend />
      {corpus && <ShownRuns corpus={corpus} />}
      <NewText />
      <Warnings warnings={corpus?.documents[index]?.warnings ?? []} inline />
    </>
  );
  const missing = corpus ? <Notice title={text.corpus.noSuchDocument(doc ?? "")} /> : <NoCorpus file={file} />;
  return (
    <Workspace
      sidebar={sidebar}
      banner={banner}
      Panel={Panel}
      instead={index < 0 && missing}
      whenEmpty={<Notice title={text.corpus.empty} />}
    />
  );
}
