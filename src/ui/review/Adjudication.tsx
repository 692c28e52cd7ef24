import { chooseFiles, chooseFolder } from "../../state/app/files.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { openSecond, type Page, useSecond } from "../../state/review/queue.ts";
import { Alert } from "../controls/Alert.tsx";
import { Menu } from "../controls/Menu.tsx";
import { Notice } from "../controls/Notice.tsx";
import { useText } from "../text/useText.ts";
import { Unpaired } from "../workspace/LeftOut.tsx";
import { AgreementCard } from "./AgreementCard.tsx";
import { Filters, QueueView } from "./QueueView.tsx";

/** The open corpus against a second annotator's files. */
export function Adjudication({ corpus, page }: { readonly corpus: Corpus; readonly page?: Page }) {
  const text = useText();
  const { reading, failure } = useSecond();
  const take = (files: readonly File[]) => openSecond(corpus, files);
  const ways = [
    { name: text.review.secondFiles, run: () => chooseFiles(take) },
    { name: text.review.secondFolder, run: () => chooseFolder(take) },
  ];

  function content() {
    if (reading || !page) return <p className="muted waiting">{reading && text.review.readingSecond}</p>;
    const { second } = page;
    if (!second) {
      return (
        <Notice title={text.review.noSecond}>
          <p>{text.review.noSecondNote}</p>
          <Menu items={ways}>{text.review.openSecond}</Menu>
        </Notice>
      );
    }
    const [path, ...others] = second.paths;
    const isPaired = second.compared > 0;
    const finished = (
      <Notice title={isPaired ? text.review.noDifferences : text.review.nonePaired}>
        <p>{isPaired ? text.review.noDifferencesNote : text.review.pairing}</p>
      </Notice>
    );
    const summary = second.agreement.size > 0 && (
      <AgreementCard
        agreement={second.agreement}
        provenance={{
          "first annotator": corpus.name,
          "second annotator": others.length > 0 ? `${path} +${others.length}` : path,
          documents: `${second.compared} paired`,
        }}
        topic={page.filter.topic}
      />
    );
    return (
      <>
        <div className="review-bar">
          <Menu items={ways}>
            <span className="muted">{text.review.second}</span> <span className="clipped">{path}</span>
            {others.length > 0 && ` +${others.length}`}
          </Menu>
          <Filters page={page} />
          <Unpaired
            note={text.review.pairing}
            documents={second.unpaired.map(({ document, reason }) => ({
              id: document,
              why: text.review.unpaired[reason],
            }))}
          />
          <div className="review-standing muted numeral">{text.errors.compared(second.compared)}</div>
        </div>
        {second.conventionsDiffer > 0 && (
          <p className="banner" data-warning>
            {text.opening.conventionsDiffer(second.conventionsDiffer)}
          </p>
        )}
        <QueueView page={page} summary={summary} whenEmpty={finished} />
      </>
    );
  }
  return (
    <>
      {failure && (
        <Alert closeLabel={text.close} onClose={() => useSecond.setState({ failure: undefined })}>
          <strong>{text.corpus.failed}</strong> {failure}
        </Alert>
      )}
      {content()}
    </>
  );
}
