import { COMMANDS } from "../../state/commands/table.ts";
import { reopenAgain, useReopening } from "../../state/corpora/reopening.ts";
import { SAMPLE } from "../../state/route/fields/corpus.ts";
import { Notice } from "../controls/Notice.tsx";
import { useText } from "../text/useText.ts";

/** Stands in for a corpus that the route names, until it has been reopened. */
export function NoCorpus({ file }: { readonly file: string }) {
  const text = useText();
  const state = useReopening(file);
  const isSample = file === SAMPLE;
  if (typeof state === "number") {
    return <p className="muted waiting">{isSample ? text.corpus.sampleLoading : text.corpus.opening(file, state)}</p>;
  }
  if (state === "not stored") {
    return (
      <Notice title={text.corpus.notOpen(file)} action={{ name: text.corpus.open, run: COMMANDS.open.run }}>
        <p>{text.corpus.notOpenNote}</p>
      </Notice>
    );
  }
  const title = isSample ? text.corpus.sampleFailed : text.corpus.notOpen(file);
  return (
    <Notice failed title={title} action={{ name: text.retry, run: () => reopenAgain(file) }}>
      <p>{state.failure}</p>
    </Notice>
  );
}
