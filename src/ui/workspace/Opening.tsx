import { COMMANDS } from "../../state/commands.ts";
import { dismissFailure, openSample, stopOpening, useCorpora } from "../../state/corpora.ts";
import { SAMPLE } from "../../state/fields/corpus.ts";
import { Notice } from "../controls/Notice.tsx";
import { useText } from "../text/useText.ts";

export function NoCorpus({ file }: { readonly file: string }) {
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
export function Opening() {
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
