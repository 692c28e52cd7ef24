import type { ReactNode } from "react";
import { useCorpus } from "../../state/corpora/corpora.ts";
import { openWacDev, stopOpening, useOpening } from "../../state/corpora/opening.ts";
import { useText } from "../text/useText.ts";
import { Arrived } from "./Arrived.tsx";
import { EncodingMenu } from "./EncodingMenu.tsx";
import { SplitChoice } from "./SplitChoice.tsx";
import "./opening.css";

/** Files on their way in, or what became of them. The corpus on screen stays meanwhile. */
export function Opening() {
  const { opening: text, corpus: corpusText, retry } = useText();
  const corpus = useCorpus();
  const { underway, arrivals } = useOpening();
  const arrival = corpus && arrivals[corpus.serial];

  switch (underway?.step) {
    case undefined:
      return arrival && <Arrived corpus={corpus} arrival={arrival} />;
    case "listing":
      return <Busy>{text.listing}</Busy>;
    case "fetching":
      return <Busy>{text.fetching(underway.done, underway.all)}</Busy>;
    case "reading":
      return <Busy>{corpusText.opening(underway.name, underway.documents)}</Busy>;
    case "choosing":
      return <SplitChoice choosing={underway} />;
    case "failed":
      return (
        <Failed title={corpusText.failed} cause={underway.message}>
          {underway.given && <EncodingMenu given={underway.given} />}
        </Failed>
      );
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
  /** A way out. */
  readonly children: ReactNode;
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
