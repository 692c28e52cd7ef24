import type { ReactNode } from "react";
import { useCorpus } from "../../state/corpora/corpora.ts";
import { closeBanner, openWacDev, stopOpening, useOpening } from "../../state/corpora/opening.ts";
import { setUnreadable, useUnreadable } from "../../state/corpora/unreadable.ts";
import { useText } from "../text/useText.ts";
import { ReceiptBanner } from "./ReceiptBanner.tsx";
import { ReceiptDialog } from "./ReceiptDialog.tsx";
import { SplitChoice } from "./SplitChoice.tsx";
import { Stranded } from "./Stranded.tsx";
import { TextPreviewDialog } from "./TextPreviewDialog.tsx";
import "./opening.css";

/** The progress of opening files, or its outcome. The corpus on screen stays meanwhile. */
export function Opening() {
  const { opening: text, corpus: corpusText, retry } = useText();
  const underway = useOpening((opening) => opening.underway);

  switch (underway?.step) {
    case undefined:
      return <Outcome />;
    case "listing":
      return <Busy>{text.listing}</Busy>;
    case "fetching":
      return <Busy>{text.fetching(underway.done, underway.all)}</Busy>;
    case "reading":
      return <Busy>{corpusText.opening(underway.name, underway.documents)}</Busy>;
    case "choosing":
      return <SplitChoice choosing={underway} />;
    case "previewing":
      return <TextPreviewDialog previewing={underway} />;
    case "failed":
      return <Failed title={corpusText.failed} cause={underway.message} />;
    case "not fetched":
      return (
        <Failed title={text.notFetched} cause={text.fetchFailure(underway.path, underway.status)}>
          <button type="button" className="button" onClick={openWacDev}>
            {retry}
          </button>
        </Failed>
      );
  }
}

/** The last opening if it gave no corpus, and otherwise that of the corpus on screen. */
function Outcome() {
  const corpus = useCorpus();
  const { opened, showsReceipt } = useOpening();
  const { refusal: unreadable } = useUnreadable();
  if (unreadable) {
    return (
      <>
        <ReceiptBanner {...unreadable} onClose={() => setUnreadable(undefined)} />
        {showsReceipt && <ReceiptDialog {...unreadable} />}
      </>
    );
  }
  if (!corpus) return null;
  const { serial, file, receipt, stranded } = corpus;
  const { given, showsBanner } = opened[serial] ?? {};
  return (
    <>
      {receipt && showsBanner && <ReceiptBanner receipt={receipt} given={given} onClose={() => closeBanner(serial)} />}
      {receipt && showsReceipt && <ReceiptDialog name={file} receipt={receipt} given={given} />}
      <Stranded key={serial} transactions={stranded} />
    </>
  );
}

function Busy({ children }: { readonly children: string }) {
  const text = useText();
  return (
    <div className="banner">
      <p className="numeral">{children}</p>
      <button type="button" className="button" onClick={stopOpening}>
        {text.cancel}
      </button>
    </div>
  );
}

interface Failure {
  readonly title: string;
  readonly cause: string;
  /** A button that may mend it. */
  readonly children?: ReactNode;
}

function Failed({ title, cause, children }: Failure) {
  const text = useText();
  return (
    <div className="banner opening" role="alert">
      <p>
        <strong>{title}</strong> {cause}
      </p>
      {children}
      <button type="button" className="button" onClick={stopOpening}>
        {text.close}
      </button>
    </div>
  );
}
